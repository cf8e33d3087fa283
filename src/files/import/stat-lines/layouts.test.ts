import { describe, expect, test } from 'vitest';
import { combatantsIn, importText } from '../importers.ts';

const lines = (...all) => all.join('\n');
const imported = (text) => importText(text, { ac: 'descending' });
const read = (text) => combatantsIn(imported(text));
const brief = ({ name, level, ac, weapon }) => [name, level, ac, weapon?.damage].join('|');
const said = (remarks) => remarks.map(({ text }) => text).join('\n');

test.each([
  ['a closed heading', lines('### Well Eel ###', '', 'AC: 15 HD: 3 Attacks: bite d8')],
  ['a link', '[Well Eel](eels.html): HD 3; AC 15; Dmg 1d8'],
  ['square brackets', 'Well Eel [AL N, AC 4 [15], HD 3, #AT 1, DG 1d8]'],
  ['bars', 'Well Eel | HD 3 | AC 15 | Atk bite (1d8) | Ml 8'],
  ['dashes', 'Well Eel - HD 3 - AC 4 - bite (1d8) - ML 8'],
  ['slashes', 'Well Eel / HD 3 / AC 15 / bite 1d8'],
  ['braces', 'Well Eel {AC 4, HD 3, Dmg 1d8}'],
  ['HTML', '<li><b>Well Eel</b>: <i>HD</i> 3, <i>AC</i> 15, bite (1d8)</li>'],
  ['a class inside the bracket', 'Well Eel (C3, AC 4, hp 14, mace 1d8)'],
  ['a wiki heading', lines('=== Well Eel ===', 'AC 4, HD 3+1 hp, Dmg 1d8')],
  ['a byline', lines('Well Eel', 'Posted on March 3, 2011', 'HD: 3', 'AC: 15', 'Attack: touch (1d8)')],
  ['frequency and alignment', lines('Well Eel', 'Rare', 'Chaotic (CE), Low Wits; Gang (1d4)', 'HD 3 AC 4 Dmg 1d8')],
  [
    'longer labels',
    lines('Well Eel', 'Size/Type: Large Beast', 'Kill XP: 50', 'Total Hit Dice: 3', 'AC: 15', 'Damage: 1d8'),
  ],
  ['figures first', 'Well Eel(15AC, 13HP(3HD), D8 damage)'],
  ['armor by name', 'Well Eel: 3 Hit Dice, AC as chain + shield, bite 1d8, Morale 8'],
  ['the attack first', 'Well Eel: bite +3 (1d8), HD 3, Armor 15'],
  ['a kind after the name', 'Well Eel: CR 2; Medium beast; HD 3d8; AC 15, touch 11; Atk bite +3 melee (1d8)'],
  ['a line of size and kind', lines('Well Eel', 'Large Undead, Chaotic Evil', 'HD 3, AC 15, bite (1d8)')],
  [
    'a heading over the stats',
    lines('## Well Eel', '', 'It lies in wells.', '', '### Statistics', 'HD 3, AC 15, D 1-8'),
  ],
  ['a word before the stats', lines('Well Eel', 'Stats: HD 3, AC 15, bite 1d8')],
  ['front matter', lines('---', 'title: Well Eel', 'tags: [fish]', '---', '- HD: 3', '- AC: 15', '- Damage: 1d8')],
  ['a quotation', lines('> ## Well Eel', '> - **Armor Class** 15', '> - **Hit Dice** 3', '> - **Attacks** Bite (1d8)')],
  ['table rows', lines('| Well Eel | |', '|---|---|', '| Armor Class | 4 |', '| Hit Dice | 3* |', '| Damage | 1d8 |')],
  ['a table of one row', lines('## Well Eel', '', '| AC | HD | Att |', '|---|---|---|', '| 4 [15] | 3 | bite (1d8) |')],
  ['values on their own lines', ['Well Eel', 'Armor Class', '4', 'Hit Dice', '3', 'Damage', '1d8'].join('\n\n')],
  [
    'unknown labels',
    lines('Well Eel', 'Smell: Foul', 'Armor Class: 4', 'Temper: Mild', 'Hit Dice: 3', 'Damage: 1d8', 'Voice: None'),
  ],
  [
    'unknown labels with no colons',
    lines(
      'Well Eel',
      'Haunts Old Mills',
      'Appearing 1-8',
      'Armor Class 4',
      'Smell Foul',
      'Hit Dice 3',
      'Damage 1d8',
      'Loot Small Coins',
      'Morale 7',
    ),
  ],
  [
    'a wrapped value',
    lines(
      'WELL EEL',
      'ARMOR CLASS: 4',
      'HIT DICE: 3',
      'DAMAGE/ATTACK: 1-8',
      'SPECIAL DEFENSES: Only iron',
      'weapons can hit',
      'SIZE: M',
    ),
  ],
])('%s', (_, text) => {
  const other = text.replace(/well eel/i, 'Mud Cat');
  expect(read(text).map(brief).join().toLowerCase()).toBe('well eel|3|15|1d8');
  expect(read(`${text}\n\n${other}`).map(brief).join().toLowerCase()).toBe('well eel|3|15|1d8,mud cat|3|15|1d8');
});

test('a name that could be either of two lines is told, and a group heading gives way to its member', () => {
  const block = (...titles) => lines(...titles, 'Armor Class 4', 'Hit Dice 3');
  expect(said(imported(block('Well Eel', 'Haunts Old Mills')).assumed)).toContain('and not “Haunts Old Mills”');
  expect(read(block('Eels', 'Well Eel'))[0].name).toBe('Well Eel');
});

describe('a creature that is only mentioned is not added, and that is told', () => {
  test.each([
    'Hag: HD 3; AC 12; Special: summons 1d6 rats (HD 1, AC 7); Move 9',
    '**hag** HD 3 AC 7 MV 9; can call up curs which come at a run: HD 1 AC 7 MV 18',
    'Hag: HD 3; AC 12; Move 9\n\nAn old one has HD 6, AC 15.',
    lines('Hag', 'Armor Class: 12', 'Hit Dice: 3', 'Move: 9', '', 'Her cats (HD 1, AC 8) keep close.'),
  ])('%j', (text) => {
    expect(read(text)).toMatchObject([{ name: 'Hag', level: 3, ac: 12, move: 90 }]);
    expect(said(imported(text).ignored)).toContain('only mentioned');
  });

  test('but two may share a line', () => {
    expect(read('Rat: HD 1; AC 12; bite (1d3). Cat: HD 2; AC 13').map(brief)).toEqual(['Rat|1|12|1d3', 'Cat|2|13|']);
  });
});

test.each(['5--7', '5 – 7', '2* to 4*', '6, 7 or 8', '3d8 to 5d8', '2\t4\t6', '7 or 9 (31/40hp)'])(
  'the several sizes of HD %s are refused',
  (sizes) => expect(said(imported(`Drake: AC 16; HD ${sizes}; D 2d6`).unread)).toContain('Give one size'),
);

test('the remains of a block that cannot be read are no creature', () => {
  const text = lines(
    'Hydra',
    'Hit Dice: 5-8',
    'Armor Class: 5',
    'Move: 9',
    'Each head: hp 8',
    'Young: AC 7, hp 20',
    '',
    'Ogre: HD 4; AC 15',
  );
  expect(read(text).map(({ name }) => name)).toEqual(['Ogre']);
  expect(imported(text).unread.map(({ place }) => place)).toEqual(['lines 1–4', 'line 5', 'line 6']);
});

test.each([
  ['AC 7 [12]; Move 9', 90],
  ['AC 7; MV 15"', 150],
  ["AC 7; MV 60' (20')", 60],
  ["AC 7; MV (40')", 120],
  ["AC 7; MV 60'", 60],
  ["AC 13; Mv 40' (10')", 120],
  ["AC 13; Move 150'", 150],
  ['AC 13; Speed 40 ft., climb 20 ft.', 160],
  ['AC 13; Move 0 (fly 18)', 180],
  ['AC 13; Move 6/24 (flying)', 60],
  ['AC 13; Move 5 (human 10)', 60],
  ["AC 13; MV 30'; SV Fort +2", 120],
  ["AC 13; MV 60'\nElk: HD 2; AC 12; MV 180'", 60],
  ['AC 13; MV near', undefined],
])('%s is a move of %s, and the scale is told', (stats, move) => {
  const text = `Imp: HD 1; ${stats}`;
  expect(read(text)[0].move).toBe(move);
  expect(said(imported(text).assumed)).toContain(move ? "unburdened human's" : 'No movement is given');
});

test.each([
  ['Str 18/76; Dex +2', { str: 18, dexBonus: 2 }],
  ['S 12, I 10, W 16, D 9, C 11, Ch 13', { str: 12, dex: 9, mind: 10, cha: 13 }],
  ['S +2, D -1, C +2, I +1, W +3, Ch +4', { strBonus: 2, dexBonus: -1, mindBonus: 1, chaBonus: 4 }],
  [
    'hp 4\nSTR DEX CON INT WIS CHA\n3 (-4) 14 (+2) 10 (+0) 11 (+0) 8 (-1) 18 (+4)',
    { str: 3, dex: 14, mind: 11, cha: 18 },
  ],
  ['Special: drains Str 1 a hit; AAC 16 (Dex +2)', {}],
  ['Special: regenerates 3 hp/round, flies', { conditions: [{ name: 'Regenerating', eachRound: 3 }] }],
  ['SQ fast healing 2', { conditions: [{ name: 'Regenerating', eachRound: 2 }] }],
  ['Psionics: ego whip, Mental Barrier', { modes: ['Ego Whip', 'Mental Barrier'] }],
  ['Attack/Defense Modes: A, C/FG', { modes: ['Psionic Blast', 'Ego Whip', 'Mind Blank', 'Thought Shield'] }],
  ['Atk Mind Thrust', { modes: ['Mind Thrust'] }],
  ['Special: immune to psionic blast', {}],
])('%j', (stats, fields) => {
  const [{ name, side, level, hp, ac, notes, ...others }] = read(`Imp: HD 1; AC 12; ${stats}`);
  expect([level, others]).toEqual([1, fields]);
});

test("a group's Hit Dice are kept for the library, and one creature's figure is its own", () => {
  const { entries } = imported(
    lines('3 Newts (AC 13; HD 2; hp 12, 7, 9)', 'Abbot: AC 13; HD 8; hp 36', 'Imp: AC 13; HD 1'),
  );
  expect(entries.map(({ hitDice, isFromDice }) => [hitDice, isFromDice])).toEqual([
    ['2d8', undefined],
    [undefined, undefined],
    ['1d8', true],
  ]);
});

test('groups with long notes are refused before their copies fill the memory', () => {
  const text = `500 Orcs: HD 1; AC 13; Notes: ${'x'.repeat(19_000)}\n`.repeat(40);
  expect(() => imported(text)).toThrow('line 3: With a copy for each head, its groups are past the limit');
});
