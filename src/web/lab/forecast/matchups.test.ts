import { expect, test } from 'vitest';
import { apply, loadScenario } from '../../../index.ts';
import { stateAgainst } from './matchups.ts';

test('a party at full strength can be healed of all that it loses, whatever it had spent on spells', () => {
  const { rules, state } = loadScenario({ combatants: [{ name: 'Odo', hp: 8, maxHp: 20, unhealable: 12 }] });
  const rested = stateAgainst(rules, state, { id: 'crypt', name: 'Crypt', notes: '', combatants: [] }, true);
  const hurt = apply(rules, rested, { do: 'damage', target: 'Odo', amount: 5 }).state;
  expect(apply(rules, hurt, { do: 'heal', target: 'Odo', amount: 5 }).state.combatants[0].hp).toBe(20);
});
