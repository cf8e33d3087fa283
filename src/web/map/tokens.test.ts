import { expect, test } from 'vitest';
import { defaultRules } from '../../rules/data/ruleset.ts';
import { Scene } from '../../rules/state/scene.ts';
import { emptyState } from '../../rules/state/state.ts';
import { standings } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { takeStep } from '../../rules/steps/take-step.ts';
import { initialsOf, tokensOf } from '../../seats/tokens.ts';
import { arrivalOf, layoutOf, spotsFor } from './placing.ts';

function tableAfter(...steps: Step[]) {
  const scene = new Scene(defaultRules, emptyState);
  for (const step of steps) takeStep(scene, step);
  return standings(defaultRules, scene.save());
}

test('initials tell numbered copies apart', () => {
  expect(initialsOf(['Ilsa', 'Pale Abbot', 'Cultist 12', '𝔅o', '???'])).toEqual(['Il', 'PA', 'C12', '𝔅o', '??']);
});

test('kinds that begin alike get initials of their own', () => {
  const names = ['Ilsa', 'Ilya', 'Goblin 1', 'Ghoul 1', 'Giant Rat 1', 'Goblin 2', 'Ghoul 2'];
  expect(initialsOf(names)).toEqual(['Il', 'Iy', 'G1', 'Gh1', 'GR1', 'G2', 'Gh2']);
});

test.each<[string, Step]>([
  ['falls', { do: 'damage', target: 'Ilsa', amount: 9 }],
  ['leaves', { do: 'edit', target: 'Ilsa', set: { absent: true } }],
  ['changes mode', { do: 'defend', by: 'Ilsa', mode: 'Mind Blank' }],
])('an aura is drawn until its user %s', (_, step) => {
  const raise: Step = {
    do: 'add',
    combatants: [{ name: 'Ilsa', hp: 9, abilities: 6, at: [0, 0], defense: 'Intellect Fortress' }],
  };
  const auras = (...steps: Step[]) => tokensOf(defaultRules, tableAfter(...steps)).flatMap(({ aura }) => aura ?? []);
  expect(auras(raise)).toEqual([{ mode: 'Intellect Fortress', radius: 10 }]);
  expect(auras(raise, step)).toEqual([]);
});

test('newcomers face each other across the gap, each on a spot of their own', () => {
  const combatants = Array.from({ length: 40 }, (_, n) => ({ name: `N${n}`, hp: 1, side: n % 2 ? 'Cult' : 'Party' }));
  const everyone = tableAfter({ do: 'add', combatants }).combatants;
  const spots = layoutOf(defaultRules, everyone).map(({ to }) => String(to));
  expect(spots.slice(0, 4)).toEqual(['0,0', '20,0', '0,6', '20,6']);
  expect(new Set(spots).size).toBe(40);
});

test('a prepared position is kept unless someone stands on it, and nobody else is put there', () => {
  const newcomers = [{ side: 'Cult' }, { side: 'Cult', at: [20, 0] }, { side: 'Cult', at: [0, 0] }] as const;
  expect(spotsFor(newcomers, [{ at: [0, 0] }], 20).map(String)).toEqual(['20,6', '20,0', '0,6']);
});

test('the hidden neither bring the map out nor push a newcomer aside', () => {
  const lurker = { name: 'Lurker', side: 'Cult', hp: 5, at: [20, 0], hidden: true } as const;
  const arrival = (there, sheets) =>
    arrivalOf({ rules: defaultRules, standings: tableAfter({ do: 'add', combatants: there }) }, sheets);
  expect(arrival([{ name: 'Ilsa', hp: 9 }], [lurker]).layout).toEqual([]);
  const { step } = arrival([{ name: 'Ilsa', hp: 9, at: [0, 0] }, lurker], [{ name: 'Rat', side: 'Cult', hp: 1 }]);
  expect(step.combatants[0].at).toEqual([20, 0]);
});

test('reinforcements arrive clear of the melee that their side has got into', () => {
  const melee = [{ at: [0, 0] }, { side: 'Cult', at: [5, 0] }] as const;
  expect(spotsFor([{ side: 'Cult' }, { side: 'Cult' }], melee, 20).map(String)).toEqual(['11,18', '11,-18']);
});
