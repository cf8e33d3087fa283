import { expect, test } from 'vitest';
import { by, fight, grub, guard, ilsa, mace } from '../../tests/support/table.ts';
import { loadScenario, simulate } from '../index.ts';
import { drawUp, spotsAround } from './formation.ts';

const armed = (name, side, at?) => guard(name, at, { side, weapon: mace });
const band = (side, count) => Array.from({ length: count }, (_, index) => armed(`${side} ${index}`, side));

function drawn(combatants, distance?) {
  const { rules, state } = loadScenario({ combatants });
  const { formation } = drawUp(rules, state, distance);
  return { ...formation, spots: formation.positions.map(({ at }) => at) };
}

test('two with no position start the usual distance apart', () => {
  expect(drawn([ilsa(), grub()])).toMatchObject({
    spots: [
      [0, 0],
      [20, 0],
    ],
    note: 'The two start 20 ft apart.',
  });
});

test('sides are drawn up in ranks, with those who fight from afar behind', () => {
  const { spots, distance } = drawn([ilsa(), ...band('Party', 2), ...band('Cult', 1)]);
  expect([spots, distance]).toEqual([
    [
      [-10, 0],
      [0, 2.5],
      [0, -2.5],
      [20, 0],
    ],
    20,
  ]);
});

test.each([2, 3, 5])('%i large sides share no spot, and start no nearer than they should', (count) => {
  const { spots, distance } = drawn(Array.from({ length: count }, (_, side) => band(`S${side}`, 23)).flat());
  expect(new Set(spots.map(String)).size).toBe(23 * count);
  expect(distance).toBe(20);
});

test('those who are placed stay put, their friends join them, and a side with nobody placed stands off', () => {
  const { positions, spots } = drawn([armed('A', 'Party', [100, 50]), armed('B', 'Party'), armed('C', 'Cult')]);
  expect(spots).toEqual([
    [100, 50],
    [100, 45],
    [120, 47.5],
  ]);
  expect(positions.map(({ drawnUp }) => drawnUp)).toEqual([false, true, true]);
});

test.each([5, 30, 300])('the sides can be set %i ft apart, and keep their shape', (feet) => {
  const { spots, distance } = drawn(
    [armed('A', 'Party', [0, 0]), armed('B', 'Cult', [40, 30]), armed('C', 'Cult', [45, 50])],
    feet,
  );
  expect(distance).toBe(feet);
  expect([spots[2][0] - spots[1][0], spots[2][1] - spots[1][1]]).toEqual([expect.closeTo(5, 0), expect.closeTo(20, 0)]);
});

test('in a fight under way with no map, nobody has to advance', () => {
  const now = fight([...band('Party', 2), ...band('Cult', 2)], [by('Party 0', 'pass')]);
  const { combatants, notes } = simulate(now, { trials: 20 });
  expect(combatants.map(({ uses }) => Object.keys(uses))).toEqual(Array(4).fill(['Mace']));
  expect(notes).toEqual([expect.stringContaining('in reach')]);
});

test('sides that differ only in letter case are one side', () => {
  const { rules, state } = loadScenario({ combatants: [...band('Party', 1), ...band('Cult', 2)] });
  const combatants = state.combatants.with(2, { ...state.combatants[2], side: 'cult' });
  expect(Object.keys(simulate({ rules, state: { ...state, combatants } }, { trials: 1 }).win)).toEqual([
    'Party',
    'Cult',
  ]);
});

test('spots around a point pass over those that are taken', () => {
  expect(
    spotsAround(
      [0, 0],
      [
        [0, 0],
        [0, -5],
      ],
      3,
    ),
  ).toEqual([
    [0, 5],
    [-5, 0],
    [5, 0],
  ]);
});
