import fc from 'fast-check';
import { expect, test } from 'vitest';
import { carried, framing, gridFeet, toFeet, toScreen } from './camera.ts';
import { apart } from './points.ts';

const size = { width: 700, height: 400 };
const point = (most: number) => fc.tuple(fc.integer({ min: -most, max: most }), fc.integer({ min: -most, max: most }));
const seeded = { seed: 1 };

test('a framed view holds every point', () => {
  fc.assert(
    fc.property(fc.array(point(50_000), { minLength: 1 }), (points) => {
      const camera = framing(points, size);
      return points.map((each) => toScreen(camera, each)).every(([x, y]) => x > 0 && x < 700 && y > 0 && y < 400);
    }),
    seeded,
  );
});

test('the ground stays under the fingers through any pan or zoom', () => {
  const camera = framing([[3, 4]], size);
  fc.assert(
    fc.property(point(700), point(700), fc.double({ min: 0.01, max: 100, noNaN: true }), (from, to, factor) => {
      expect(apart(toFeet(carried(camera, from, to, factor), to), toFeet(camera, from))).toBeCloseTo(0);
    }),
    seeded,
  );
});

test('the grid thins out as the view draws back', () => {
  expect([10, 3, 1, 0.3].map((scale) => gridFeet({ ...size, centre: [0, 0], scale }))).toEqual([5, 10, 50, 100]);
});
