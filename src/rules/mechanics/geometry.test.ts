import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guard, ilsa, played } from '../../../tests/support/table.ts';
import { coneOdds } from '../../lab/odds.ts';

const point = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -40, max: 40 }));

function caught(coneAngle, [origin, aim, ...crowd]) {
  const combatants = [ilsa({ at: origin }), ...crowd.map((at, seat) => guard(`G${seat}`, at))];
  const { rules, state } = played({ rules: { coneAngle }, combatants });
  return coneOdds(rules, state, 'Ilsa', 'Psionic Blast', { aim }).map(({ target, band }) => `${target} ${band}`);
}

test.each([
  ['mirrored', ([x, y]) => [-x, y]],
  ['turned a quarter', ([x, y]) => [-y, x]],
  ['turned any way', ([x, y]) => [x * Math.cos(1) - y * Math.sin(1), x * Math.sin(1) + y * Math.cos(1)]],
  ['shifted', ([x, y]) => [x + 1000.1, y - 0.3]],
])('a cone catches the same when %s', (_, transform) => {
  const same = (angle, points) => void expect(caught(angle, points.map(transform))).toEqual(caught(angle, points));
  fc.assert(fc.property(fc.constantFrom(60, 90, 180, 360), fc.array(point, { minLength: 8 }), same), { seed: 1 });
});

test('both edges are inside', () => {
  expect(
    caught(90, [
      [0, 0],
      [1, 0],
      [9, 9],
      [9, -9],
      [9, 10],
    ]),
  ).toEqual(['G0 medium', 'G1 medium']);
});
