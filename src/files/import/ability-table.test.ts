import { expect, test } from 'vitest';
import { importText } from './importers.ts';

const table = [
  { name: 'Far Hearing', dc: 12, range: '120 ft', upkeep: { hp: 1, minutes: 10 } },
  { name: 'Knit Flesh', dc: 15, effect: { kind: 'heal', dice: '2d4', self: true } },
];
const yaml = `- { name: Far Hearing, dc: 12, range: 120 ft, upkeep: { hp: 1, minutes: 10 } }
- { Name: Knit Flesh, DC: 15, effect: { kind: heal, dice: 2d4, self: yes } }`;

test.each([
  ['CSV', 'Name,DC,Range,Upkeep,Effect\nFar Hearing,12,120 ft,1 HP per 10 minutes,\nKnit Flesh,15,,—,heal 2d4 (self)'],
  [
    'copied cells',
    'd20\tPower\tDifficulty\tRange\tMaintenance\tEffect\n1\tFar Hearing\tDC 12\t120 ft\t1hp/turn\n2\tKnit Flesh\t15\t\tnone\tHeals 2d4, self',
  ],
  ['a YAML list', yaml],
  ['house rules', `roundSeconds: 6\nabilities:\n${yaml}`],
  ['JSON', JSON.stringify(table)],
])('%s', (_, text) => expect(importText(text)).toMatchObject({ abilities: table, unread: [], entries: [] }));

test.each([
  'Name: Asp\nHD: 2\nAC: 13\nSave DC: 12',
  '- Name: Asp\n- HD: 2\n- AC: 13\n- Save DC: 12',
  'Asp: HD 2; AC 13; Actions: "[ { name: Spit, damage: 1d4+0 } ]"; Notes: poison, DC: 12',
])('a monster with a DC is no table: %j', (text) =>
  expect(importText(text)).toMatchObject({ abilities: undefined, entries: [{ name: 'Asp' }] }),
);

test('an effect in words is kept for the GM', () => {
  const { abilities, assumed } = importText('Ability,DC,Effect\nHush,11,Nobody hears you.');
  expect(abilities).toEqual([{ name: 'Hush', dc: 11, description: 'Nobody hears you.' }]);
  expect(assumed).toHaveLength(1);
});

test('rows that cannot be read are named', () => {
  const { unread } = importText('Ability,DC,Upkeep\nHush,11,\nhush,12,\nGlow,hard,\nHum,9,2 HP');
  expect(unread).toEqual([
    { place: 'line 3', text: expect.stringContaining('An earlier row') },
    { place: 'line 4', text: expect.stringContaining('dc: It must be a whole number') },
    { place: 'line 5', text: expect.stringContaining('The upkeep "2 HP"') },
  ]);
});

test('a table with no DC is refused', () => {
  expect(() => importText('Ability,Range,Duration\nHush,Self,1 hour')).toThrow('no column headed "DC"');
});

test("a book's words under Save and Damage are kept for the GM, and what is exact is applied", () => {
  const { abilities } = importText(
    'Ability,DC,Save,Damage\nHush,11,Will,1d6\nHum,9,Spells negates,1d4 a level\nGlow,9,No,—',
  );
  expect(abilities).toEqual([
    { name: 'Hush', dc: 11, save: 'will', damage: '1d6' },
    { name: 'Hum', dc: 9, description: 'Damage: 1d4 a level. Save: Spells negates.' },
    { name: 'Glow', dc: 9 },
  ]);
});
