import { expect, test } from 'vitest';
import { fight, guard, ilsa } from '../../../tests/support/table.ts';
import { lostTurn } from './lost-turns.ts';

const held = { conditions: [{ name: 'Held', losesTurns: true }] };
const next = (combatants, step) => {
  const { rules, state } = fight(combatants);
  return lostTurn(rules, state, [step]);
};

test('a lost turn is passed after an action, but never after keeping the books', () => {
  expect(next([ilsa(held), guard('Guard')], { do: 'start' })).toEqual({ do: 'pass', by: '#1' });
  expect(next([ilsa(held), guard('Guard')], { do: 'edit' })).toBeNull();
  expect(next([ilsa(), guard('Guard')], { do: 'start' })).toBeNull();
});

test('with nobody free to act, nothing passes by itself', () => {
  expect(
    next([ilsa(held), guard('Guard', undefined, held), guard('Corpse', undefined, { hp: 0 })], { do: 'start' }),
  ).toBeNull();
});
