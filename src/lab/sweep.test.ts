import { expect, test } from 'vitest';
import { grub, guard, ilsa, mace } from '../../tests/support/table.ts';
import { duel, loadScenario, sweep } from '../index.ts';
import { parseAxis } from './variation.ts';

const duelists = { combatants: [ilsa({ hp: 12, maxHp: 12, mindBonus: 0 }), grub({ hp: 12 })] };
const swept = (scenario, ...axes) => sweep(scenario, axes.map(parseAxis), { trials: 2000 });

test('values are lists and ranges', () =>
  expect(parseAxis('a.b = 1..2, 10..30:10, 2d6').values).toEqual([1, 2, 10, 20, 30, '2d6']));

test('a duel is solved at each point, with the varied field winning over those that would mask it', () => {
  const rows = swept(duelists, 'ilsa.HP=10,20', 'Party.mind=18');
  const changed = { combatants: [ilsa({ hp: 20, mind: 18 }), grub({ hp: 12 })] };
  expect(rows[1]).toMatchObject({ values: [20, 18], trials: null, win: duel(loadScenario(changed)).win });
});

test('a rule can be varied', () => {
  const [cheap, dear] = swept(duelists, 'rules.attackModes.Psychic Crush.cost=0,11');
  expect(cheap.win.Party).toBeGreaterThan(dear.win.Party);
});

test('a head count makes copies that share any other change', () => {
  const scenario = { combatants: [ilsa(), guard('St. Odo', undefined, { weapon: mace })] };
  const [one, four] = swept(scenario, 'St. Odo.count=1,4', 'St. Odo.weapon.bonus=9');
  expect(Object.keys(four.tactics)).toHaveLength(5);
  expect(four.trials).toBe(2000);
  expect(four.win.Party).toBeLessThan(one.win.Party - 0.3);
});

test.each([
  ['Ilsa.hp', 'is not like'],
  ['Ilsa.hp=9..1', 'must rise'],
  ['Ilsa.hp=1..9:0', 'must rise'],
  ['Isla.hp=1', 'Did you mean "Ilsa"?'],
  ['Ilsa.mnid=1', 'Did you mean "mind"?'],
  ['Ilsa.level=1,0', 'With Ilsa.level=0'],
])('%s is refused', (axis, message) => expect(() => swept(duelists, axis)).toThrow(message));

test('one value cannot be varied twice', () =>
  expect(() => swept(duelists, 'Ilsa.hp=5,6', 'ilsa.HP=7')).toThrow('varied twice'));
