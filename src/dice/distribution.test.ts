import { expect, test } from 'vitest';
import { distributionOf, joined, mean, splitAt, sumOf } from './distribution.ts';
import { parseDice } from './notation.ts';

test('the same dice are worked out once', () => {
  const dice = parseDice('2d2+1');
  expect(distributionOf(dice)).toEqual({ least: 3, chances: [0.25, 0.5, 0.25] });
  expect(distributionOf(dice)).toBe(distributionOf(dice));
});

test('the largest dice keep their least chances, and add up as smaller handfuls do', () => {
  const [whole, half] = ['100d99', '50d99'].map((text) => distributionOf(parseDice(text)));
  const errors = sumOf(half, half).chances.map((chance, index) => Math.abs(whole.chances[index] / chance - 1));
  expect(Math.max(...errors)).toBeLessThan(1e-10);
  expect(whole.chances.at(-1) * 99 ** 100).toBeCloseTo(1, 10);
  expect(mean(whole)).toBeCloseTo(5000, 6);
});

test('a distribution splits into parts that join up again', () => {
  const d4 = distributionOf(parseDice('1d4'));
  expect(splitAt(d4, 1)).toEqual([
    { least: 1, chances: [0.25] },
    { least: 2, chances: [0.25, 0.25, 0.25] },
  ]);
  for (const most of [-3, 2, Infinity]) expect(joined(splitAt(d4, most))).toEqual(d4);
});
