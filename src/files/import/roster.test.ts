import { describe, expect, test } from 'vitest';
import { limits } from '../../base/limits.ts';
import { decodeText } from '../decode.ts';
import { loadScenario } from '../scenario/scenario.ts';
import { combatantsIn, importText } from './importers.ts';

const party = [
  { name: 'Wren, the Younger', side: 'Party', level: 7, hp: 34, ac: 12, mind: 16 },
  { name: 'Noël', side: 'Cult', level: 3, hp: 18, ac: 11, mind: 14 },
];
const plain = 'name,side,level,hp,ac,mind\n"Wren, the Younger",Party,7,34,12,16\nNoël,Cult,3,18,11,14\n';
const said = (remarks) => remarks.map(({ place, text }) => `${place}: ${text}`);

test.each([
  ['commas', plain],
  ['a code fence', `\`\`\`csv\n${plain}\`\`\``],
  ['exponents', plain.replace('34', '3.4E+01')],
  ['old Mac line ends', plain.replaceAll('\n', '\r')],
  ['UTF-16', decodeText(Buffer.from(`\ufeff${plain}`, 'utf16le'))],
  ['Windows-1252', decodeText(Buffer.from(plain, 'latin1'))],
  [
    'copied cells',
    'Lvl\tCharacter\tTeam\tH.P.\tArmour Class\tMind\n7\tWren, the Younger\tParty\t34\t12\t16\n3\tNoël\tCult\t18\t11\t14',
  ],
  [
    'semicolons, a title, empty rows and a total',
    'sep=;\r\nVault crew;;\r\n;;\r\n;NAME ;Side;Level; Hit Points;AC;MIND;\r\n;Wren, the Younger ;Party;7;34,0;12;16;\r\n;;;\r\n;Noël;Cult;3;18;11;14;\r\n;Total;;;52;;;\r\n',
  ],
  [
    'a Markdown table',
    '| Name | Side | Level | HP | AC | MIND |\n|---|:--|--:|---|---|---|\n| Wren, the Younger | Party | 7 | 34 | 12 | 16 (+3) |\n| **Noël** | Cult | 3 | 18 | 11 | 14 |',
  ],
])('%s', (_, text) => {
  const imported = importText(text);
  expect(imported.unread).toEqual([]);
  expect(combatantsIn(imported)).toEqual(party);
});

test('cells take the notation of stat lines', () => {
  const [first, second] = combatantsIn(importText('Monster,Qty,HD,AC,Attack,Int\nNewt,2,2+1,7 [12],bite +3 (1d4),8'));
  expect(first).toMatchObject({ name: 'Newt 1', level: 2, hp: 10, ac: 12, mind: 8 });
  expect(second.weapon).toEqual({ name: 'bite', bonus: 3, damage: '1d4' });
});

test('titles, unused columns and missing stats are told', () => {
  const { ignored, assumed } = importText('Crew\nName,Player,HP,AC\nWren,Jo,9,\nThe rest');
  expect(said(ignored)).toEqual([
    'line 1: “Crew” is not a row of the table.',
    'line 4: “The rest” is not a row of the table.',
    'line 2: Column 2, "Player", is not used.',
  ]);
  expect(said(assumed)).toContain('line 3: No AC is given, so it is 10.');
});

test('a low AC is asked about unless its column or heading settles it', () => {
  const acs = (text, options) => combatantsIn(importText(text, options)).map(({ ac }) => ac);
  expect(importText('Name,HP,AC\nA,1,9\nB,1,5').questions).toHaveLength(2);
  expect(acs('Name,HP,AC\nA,1,9\nB,1,15')).toEqual([9, 15]);
  expect(acs('Name,HP,AC\nA,1,9\nB,1,15', { ac: 'descending' })).toEqual([10, 15]);
  expect(acs('Name,HP,Descending AC\nA,1,5')).toEqual([14]);
});

test.each([
  ['Wren, the Younger,9,2,12', 'It has 5 cells under 4 headings'],
  ['Wren,9.5,2,12', 'The hit points "9.5"'],
  ['Wren,9,2-Jan,12', '"2-Jan", under HD, looks like a date'],
  ['Wren,9,2,#REF!', 'The AC "#REF!"'],
  [',9,2,12', 'It has no name'],
  ['"Wren,9,2,12', 'quotation mark'],
])('the row %s is refused by its line in the file', (row, cause) => {
  const { unread, entries } = importText(`Name,HP,HD,AC\n"Long\nTom",5,1,11\n${row}`);
  expect(unread).toEqual([{ place: 'line 4', text: expect.stringContaining(cause) }]);
  expect(entries.map(({ name }) => name)).toEqual(['Long Tom']);
});

test.each([
  ['Name,Level,AC\nWren,1,12', 'line 1: There is no column of hit points'],
  ['Who,HP,AC\nWren,1,12', 'line 1: There is no column of names'],
  ['Name,HP,hp\nWren,1,2', 'Two columns are headed'],
  ['Name,HP\n', 'nothing here to import'],
  ['  \n', 'It is empty'],
  ['PK\u0003\u0004\0\0', 'not plain text'],
  [`Name,HP\n${'A,1\n'.repeat(limits.importCombatants + 1)}`, 'limit of 20,000 combatants'],
  [`Name,HP,Qty\n${'A,1,500\n'.repeat(41)}`, 'limit of 20,000 combatants'],
  ['\n'.repeat(limits.importLines + 1), 'limit of 100,000 lines'],
  [`Imp: HD 1\n${'x'.repeat(limits.statLineLength + 1)}`, 'line 2: It is past the limit of 100,000 characters'],
  ['x'.repeat(limits.importBytes + 1), 'limit of 10,000,000 characters'],
])('a text of no use is refused whole (%#)', (text, cause) => expect(() => importText(text)).toThrow(cause));

test('a side with a full stop after it is the same side', () => {
  const combatants = combatantsIn(importText('Name,HP,Side\nA,1,Cult\nB,1,cult.'));
  expect(loadScenario({ combatants }).state.combatants.map(({ side }) => side)).toEqual(['Cult', 'Cult']);
});

describe('what a column settles', () => {
  const read = (text) => combatantsIn(importText(text));

  test('figures beside one with a sign are bonuses', () => {
    expect(read('Name,HP,STR,MIND\nWren,9,-1,3\nOsk,9,2,0')).toMatchObject([
      { strBonus: -1, mindBonus: 3 },
      { strBonus: 2, mindBonus: 0 },
    ]);
    const { assumed, entries } = importText('Name,HP,MIND\nWren,9,3');
    expect(entries[0].combatants[0].mind).toBe(3);
    expect(said(assumed).join()).toContain('are taken as scores');
  });

  test.each([
    ['Atk', '5', '1d8', { bonus: 5, damage: '1d8' }],
    ['Atk', '2', '1d4/1d4', { bonus: 1, damage: '1d4', times: 2 }],
    ['Attacks', '2', '1d8', { bonus: 1, damage: '1d8', times: 2 }],
  ])('under %s, %s with damage %s', (heading, figure, damage, weapon) => {
    expect(read(`Monster,HD,${heading},Dmg\nOrc,1,${figure},${damage}`)).toMatchObject([{ side: 'Foes', weapon }]);
  });

  test('"No." is a head count, unless it numbers the rows', () => {
    expect(read('No.,Name,HP\n2,Orc,4\n1,Ogre,19')).toHaveLength(3);
    expect(read('No.,Name,HP\n1,Orc,4\n2,Ogre,19')).toHaveLength(2);
  });
});

test('rosters and stat lines in one paste are read in order, each roster by its own headings', () => {
  const imported = importText(
    [
      'Wolf: HD 2; AC 13; bite (1d6)',
      'Name,HP,AC',
      'Wren,30,14',
      'Osk,lots,12',
      '',
      'Orc: HD 1, AC 13, Move 9',
      'Ogre',
      'Armor Class: 15',
      'Hit Dice: 4',
      'Damage: 1d10, 1d4',
      'Name\tAC\tHP',
      'Noël\t15\t20',
    ].join('\n'),
  );
  expect(imported.format).toBe('a roster and stat lines');
  expect(combatantsIn(imported).map(({ name, side, hp, ac }) => [name, side, hp, ac].join())).toEqual([
    'Wolf,Foes,9,13',
    'Wren,Party,30,14',
    'Orc,Foes,4,13',
    'Ogre,Foes,18,15',
    'Noël,Party,20,15',
  ]);
  expect(imported.unread).toMatchObject([{ place: 'line 4' }]);
});

test('a roster far down a page of stat lines is found', () => {
  const names = combatantsIn(importText(`${'Imp: HD 1; AC 14\n'.repeat(60)}Name;HP\nWren;9`)).map(({ name }) => name);
  expect([names.length, names.at(-1)]).toEqual([61, 'Wren']);
});

test.each([
  ['a list', (imp) => [imp]],
  ['one creature', (imp) => imp],
  ['a list under a key', (imp) => ({ version: 1, monsters: [imp] })],
  ['creatures under their names', ({ name, ...imp }) => ({ [name]: imp })],
  ['stats apart', ({ name, ...stats }) => [{ name, stats }]],
])('JSON with the headings of a roster: %s', (_, shape) => {
  const imp = {
    name: 'Imp',
    hit_dice: 2,
    armorClass: '7 [12]',
    attacks: ['2 claws (1d3)', 'sting (1d4)'],
    colour: 'red',
  };
  const imported = importText(JSON.stringify(shape(imp)));
  const weapon = { name: 'claws', bonus: 2, damage: '1d3', times: 2, and: [{ name: 'sting', damage: '1d4' }] };
  expect(combatantsIn(imported)).toEqual([{ name: 'Imp', side: 'Foes', level: 2, hp: 9, ac: 12, weapon }]);
  expect(said(imported.ignored)).toEqual([': The field "colour" is not used.']);
});

test('a psionic character with no cap is said to have reached it', () => {
  const warned = (cap) => JSON.stringify(importText(`Name,HP,Abilities,Max abilities\nIlsa,9,3,${cap}`).assumed);
  expect(warned('')).toContain('no more will manifest');
  expect(warned(8)).not.toContain('no more will manifest');
});
