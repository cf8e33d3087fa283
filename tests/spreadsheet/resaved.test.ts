import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/files/decode.ts';
import { writeAbilityTable, writeRoster } from '../../src/files/export/tables.ts';
import { combatantsIn, importText } from '../../src/files/import/importers.ts';
import { FOLDER, ways } from './ways.ts';

const bytesOf = (way, file) => readFileSync(`${FOLDER}/${way}/${file}.csv`);
const read = (way, file) => importText(decodeText(bytesOf(way, file)));
const inColumns = Object.keys(ways).filter((way) => way !== 'one-column');

describe('what Calc was given', () => {
  test('holds text that it would change or run', () => {
    expect(combatantsIn(read('opened', 'roster')).slice(5)).toMatchObject([
      { name: 'Zoë', mindBonus: 3, strBonus: -1, xp: 12_500, at: [-10.5, 2.25], notes: 'Owes a mule; =1+1' },
      { name: '=1+1', notes: '+3', class: '@home' },
      { name: '007', notes: '1/2', race: 'true' },
      { name: 'April 2', notes: '1-6', class: '12:30' },
      { name: '1e3', notes: '50%', class: '(5)', race: '1.200' },
      { name: 'Total', notes: 'She said "no",\nand left.', class: '$5', race: '2 Dec' },
    ]);
    const hitDice = read('opened', 'library').entries.map((entry) => entry.hitDice);
    expect(hitDice).toEqual(['1d4', '1d8-1', '6d8+3', '8d8+1d2', '1']);
    expect(read('opened', 'abilities').abilities.at(-2)).toMatchObject({ range: '1/2', duration: '1-4', damage: '3' });
  });

  // If this fails, write the new export into the folder "opened", and run resave.ts.
  test.each(['roster', 'library', 'abilities'])('is the %s as it is exported today', (file) => {
    const imported = read('opened', file);
    const hitDice = imported.entries.map((entry) => entry.hitDice);
    const written = imported.abilities
      ? writeAbilityTable(imported.abilities)
      : writeRoster(combatantsIn(imported), hitDice);
    expect(written).toBe(String(bytesOf('opened', file)));
  });
});

test.each(inColumns)('every export reads the same after the %s Calc has saved it', (way) => {
  for (const file of ['roster', 'library', 'abilities']) expect(read(way, file)).toEqual(read('opened', file));
});

test('rows that Calc kept in one column are read, or refused if it has cut them at a semicolon', () => {
  expect(String(bytesOf('one-column', 'library'))).toMatch(/^"Hill Giant,.*"$/m);
  expect(read('one-column', 'library')).toEqual(read('opened', 'library'));
  for (const file of ['roster', 'abilities'])
    expect(read('one-column', file).unread[0].text).toContain('A quotation mark is not closed');
});

test.each([
  ['american', []],
  ['american-dates', ['Cave Newt', 'Bandit']],
  ['british', ['Cave Newt', 'Mire Goblin', 'Pike']],
  ['german', []],
  ['french', ['Cave Newt']],
  ['swedish', ['Cave Newt']],
])('of a roster typed by hand, the %s Calc spoils %j with a date, and the rest keep their signs', (way, spoilt) => {
  const [before, after] = [read('opened', 'typed'), read(way, 'typed')];
  expect(after.entries).toEqual(before.entries.filter(({ name }) => !spoilt.includes(name)));
  expect(after.entries.at(-1).combatants).toMatchObject([{ name: 'Ogre', mindBonus: -1, dexBonus: 0 }]);
  expect(after.unread.map(({ text }) => text)).toEqual(spoilt.map(() => expect.stringContaining('looks like a date')));
});

test.each(['1/2/2027', '02.01.27', '20-Dec', 'Jan-02'])('%s is a date too', (cell) => {
  expect(importText(`Name,HP\nRat,${cell}\nBat,2`).unread[0].text).toContain('under HP, looks like a date');
  expect(importText(`Ability,DC,Heals\nMend,9,${cell}\nSee,9,`).unread[0].text).toContain('under Heals, looks like');
});

test('hit points for a group are no date, and nor is a note', () => {
  const imported = importText('Name,Count,HP,Notes\nOrc,3,12/10/11,01/02/27\nRat,,3/4/5,');
  expect(combatantsIn(imported).map(({ hp }) => hp)).toEqual([12, 10, 11, 3, 4, 5]);
});

test('thousands may be marked as in any country', () => {
  const imported = importText('Name;HP;XP\nA;4;12.000\nB;4;12\u202f000\nC;4;12,000\nD;4;12000,00');
  expect(combatantsIn(imported).map(({ xp }) => xp)).toEqual([12_000, 12_000, 12_000, 12_000]);
});
