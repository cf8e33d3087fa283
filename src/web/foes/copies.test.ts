import { expect, test } from 'vitest';
import { seededDice } from '../../dice/roller.ts';
import { defaultRules, rulesetOf } from '../../rules/data/ruleset.ts';
import { combatantOf, shelved, standingOf } from '../sheet/sheets.ts';
import { bestiary } from './bestiary.ts';
import { numbered, rollCopy } from './copies.ts';

test.each([
  [['Abbot'], [], ['Abbot']],
  [['Abbot'], ['Abbot'], ['Abbot 2']],
  [['Cultist', 'Abbot', 'Cultist'], [], ['Cultist 1', 'Abbot', 'Cultist 2']],
  [['Cultist'], ['Cultist 3'], ['Cultist 4']],
  [['Hound 1', 'Hound 2'], ['Hound 1'], ['Hound 3', 'Hound 2']],
  [['Hireling', 'Hireling 2'], [], ['Hireling', 'Hireling 2']],
  [['Hound', 'Hound 2', 'Hound'], [], ['Hound 3', 'Hound 2', 'Hound 4']],
])('%j joining %j are %j', (newcomers, inUse, names) => {
  expect(
    numbered(
      newcomers.map((name) => ({ name, hp: 1 })),
      inUse,
    ).map(({ name }) => name),
  ).toEqual(names);
});

test('a copy has at least one hit point, and is unhurt', () => {
  const copy = rollCopy({ id: 'a', hitDice: '1d2-5', sheet: { name: 'Rat', hp: 3, maxHp: 4 } }, seededDice(1));
  expect(copy).toMatchObject({ hp: 1, maxHp: 1 });
});

test('the starting foes keep their abilities and modes under another ability table', () => {
  const other = rulesetOf({ abilities: [{ name: 'Dowsing', dc: 10 }] });
  for (const { sheet } of bestiary) {
    const before = standingOf(defaultRules, sheet);
    const after = standingOf(other, shelved(defaultRules, combatantOf(defaultRules, sheet)));
    expect([after.abilities, after.attackModes]).toEqual([before.abilities, before.attackModes]);
  }
});
