import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { abilityTable } from '../../rules/data/ability-table.ts';
import { defaultRules } from '../../rules/data/ruleset.ts';
import { newCombatant } from '../../rules/state/sheet.ts';
import { combatantsIn, importText } from '../import/importers.ts';
import { writeStatLine } from './stat-line.ts';
import { writeAbilityTable, writeRoster } from './tables.ts';

const awkward = [
  '=1+1',
  "'=A1",
  '@x',
  '-',
  '+2',
  '3 Rats',
  'Rats (4)',
  'AC 5',
  'HD',
  'hp 3;',
  'Notes: ',
  'Total',
  '# 1',
  'none',
  'Name',
  '7',
  '7.0',
  '"',
  '\\',
  ',',
  ';',
  ':',
  '*',
  '_',
  '(',
  ')',
  '|',
  'Zoë',
  'Old',
  'claw',
  'Mind',
  'Special',
  'and',
  'An',
  'or',
  'x2',
  'd6',
  ' ',
];
const words = fc
  .array(
    fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...awkward) }, fc.string({ unit: 'grapheme', maxLength: 3 })),
    { minLength: 1, maxLength: 3 },
  )
  .chain((parts) => fc.constantFrom(parts.join(' ').trim(), parts.join('').trim()))
  .map((text) => text.replaceAll('\u00a0', ' '))
  .filter(Boolean);
const whole = (min, max) => fc.integer({ min, max });
const sheets = fc.record(
  {
    name: words,
    hp: whole(0, 200),
    maxHp: whole(200, 9999),
    side: words,
    level: whole(1, 100),
    ac: whole(-20, 40),
    mind: whole(0, 30),
    mindBonus: whole(-5, 9),
    cha: whole(0, 30),
    chaBonus: whole(-5, 9),
    abilities: fc.oneof(whole(0, 20), fc.subarray(abilityTable.map(({ name }) => name))),
    otherAbilities: fc.array(words, { maxLength: 1 }),
    maxAbilities: whole(21, 30),
    experienceBase: whole(1, 99),
    xp: whole(0, 5000),
    psionicDamage: whole(0, 50),
    willModifier: whole(-4, 4),
    mindless: fc.boolean(),
    hidden: fc.boolean(),
    stunned: whole(0, 3),
    at: fc.tuple(whole(-50, 50), whole(-50, 50)),
    tactic: fc.constantFrom('best', { attack: ['Ego Whip', 'Mind Thrust'], target: 'first' }),
    weapon: fc.record(
      {
        name: words,
        bonus: whole(-9, 20),
        damage: fc.constantFrom('1d6', '2d4-1', '3', '0', '1d8+1d6+2', 'D6 + 1', '2+1d4'),
        speed: whole(0, 12),
      },
      { requiredKeys: ['damage'] },
    ),
    class: words,
    notes: fc.array(words, { maxLength: 3 }).chain((parts) => fc.constantFrom(parts.join('\n'), parts.join('; '))),
  },
  { requiredKeys: ['name', 'hp'] },
);

const played = (combatants) => combatants.map((each) => newCombatant(defaultRules, '#1', each));
const readBack = (text) => {
  const imported = importText(text);
  expect([...imported.unread, ...imported.questions]).toEqual([]);
  return played(combatantsIn(imported));
};
const lists = fc.array(sheets, { minLength: 1, maxLength: 3 });

test('stat lines read back the same', () => {
  fc.assert(
    fc.property(
      lists,
      (all) => void expect(readBack(all.map((each) => writeStatLine(each)).join('\n'))).toEqual(played(all)),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('a roster reads back the same, and has no cell that a spreadsheet would run', () => {
  fc.assert(
    fc.property(lists, (all) => {
      const csv = writeRoster(all);
      expect(readBack(csv)).toEqual(played(all));
      const cells = Papa.parse(csv, { delimiter: ',' }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    }),
    { seed: 2, numRuns: 500 },
  );
});

test('an ordinary foe is written as a module would print it', () => {
  const prior = {
    name: 'Veiled Prior',
    side: 'Foes',
    level: 6,
    hp: 27,
    ac: 13,
    mind: 17,
    abilities: 5,
    weapon: { name: 'staff', bonus: 6, damage: '1d6' },
  };
  expect(writeStatLine(prior)).toBe('Veiled Prior: HD 6; hp 27; AC 13; Atk staff +6 (1d6); MIND 17; Abilities 5');
});

test.each(['3d8+2', '1d4'])('a foe whose hit points are rolled on %s keeps those dice', (hitDice) => {
  const [entry] = importText(writeStatLine({ name: 'Imp', level: 3, hp: 9 }, hitDice)).entries;
  expect(entry).toMatchObject({ hitDice, combatants: [{ level: 3 }] });
});

test('the ability table reads back the same', () => {
  expect(importText(writeAbilityTable(abilityTable)).abilities).toEqual(abilityTable);
});
