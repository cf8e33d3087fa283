import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../base/input-error.ts';
import { loadScenario } from '../../scenario/scenario.ts';
import { combatantsIn, importText } from '../importers.ts';
import { withNamesakesNumbered } from '../numbering.ts';

const brief = ({ name, level, hp, ac, weapon }) =>
  [name, level, hp, ac, ...(weapon ? [`${weapon.name ?? '?'} ${weapon.bonus} ${weapon.damage}`] : [])].join('|');
const read = (text, options) => {
  const imported = importText(text, options);
  expect([...imported.unread, ...imported.questions]).toEqual([]);
  return combatantsIn(imported).map(brief);
};
const said = (remarks) => remarks.map(({ place, text }) => `${place}: ${text}`).join('\n');

// Each answer is name|level|hp|AC|weapon, bonus and damage.
const spellings = {
  Microlite20: [
    ['Reed Stalker: HD 3d8+6 (19 HP), AC 13, Claw +6 (1d4+4) or bite +1 (1d6+2)', 'Reed Stalker|3|19|13|Claw 6 1d4+4'],
    ['* __Ash Imp:__ HD 1/2d8 (2 hp), AC 15, Sting –1 (1d3–1)', 'Ash Imp|1|2|15|Sting -1 1d3-1'],
    ['Slag Ogre, HD 4d8+11 (29 hp), AC 16, 2 slams +8/+3 (2d8+7)', 'Slag Ogre|4|29|16|slams 8 2d8+7'],
    ['Moth King: HD 2d8, AC 16/11/15, bite +4 melee (1d4 plus dust)', 'Moth King|2|9|16|bite 4 1d4'],
  ],
  'Swords & Wizardry': [
    ['Tar Ape: HD 4+1; hp 19; AC 7[12]; Atk 2 fists (1d3), bite (1d6); Move 9; Save 13', 'Tar Ape|4|19|12|fists 4 1d3'],
    ['Osk (Ftr3): HP 22; AC –1[20]; Atk +1 longsword (1d8+1); CL/XP 3/60.', 'Osk (Ftr3)|3|22|20|+1 longsword 3 1d8+1'],
    ['Pin Bat: HD 1d4 hp; AC 10[9]; Atk bite (1 hp); Special: drains (2 hp)', 'Pin Bat|1|2|9|bite 1 1'],
    ['Toll Man: HD 1; AC 7 [12]; Atk shortbow x2 (1d6); AL N', 'Toll Man|1|4|12|shortbow 1 1d6'],
  ],
  'Old-School Essentials': [
    [
      'Ditch Sneak: AC 6 [13], HD 1–1 (3hp), Att 1 × club (1d6 or by weapon), THAC0 19 [0]',
      'Ditch Sneak|1|3|13|club 0 1d6',
    ],
    [
      'Sky Eel: AC 2 [17], HD 7** (31hp), Att [2 × claw (1d4), 1 × bite (3d8)] or breath, THAC0 13 [+6], SV D 8 W 9',
      'Sky Eel|7|31|17|claw 6 1d4',
    ],
    ['Mite: AC 7 [12], HD ½ (2hp), Att 1 x pin (1d4-1), THAC0 20 [–1], NA 2d4 (6d10)', 'Mite|1|2|12|pin -1 1d4-1'],
  ],
  'Basic Fantasy': [
    ["Hill Brute: AC 15 (11), HD 1, #At 1 spear, Dam 1d6 or by weapon, Mv 20', Sv F1", 'Hill Brute|1|4|15|spear 1 1d6'],
    ['Gloom*: AC 13 ‡, HD 2*, #At 1 touch, Dam 1d4 + 1 point Strength loss', 'Gloom|2|9|13|touch 2 1d4'],
    ['Sump Rat: AC 13, HD 1 Hit Point, #At 1 bite, Dam 1d4 + 5% chance of fever', 'Sump Rat|1|1|13|bite 1 1d4'],
    ['Crag Cat: AC 16, HD 9 (+8), #At 2 claws/1 bite, Dam 1d6+1/1d6+1/2d6', 'Crag Cat|9|40|16|claws 8 1d6+1'],
    ['Wail Cap: AC 13, HD 3, #At Special, Dam None, Ml 12', 'Wail Cap|3|13|13'],
  ],
  'first edition': [
    ['Drain Biter: AC 7 [12]; MV 12"; HD 1/2; hp 3; #AT 1; D 1-3', 'Drain Biter|1|3|12|? 1 1d3'],
    ['Bone Ox (AC 5 [14]; HD 5; hp 20; #AT 2; D 2-8/2-8; SA charge; THAC0 15)', 'Bone Ox|5|20|14|? 4 2d4'],
    ['Sael: AC 9 [10]; MV 12; MU 3; hp 9; #AT 1; Dmg 2-7', 'Sael|3|9|10|? 3 1d6+1'],
    ['Fen Giant: AC 4 [15]; HD 8+1-2; #AT 1; D 2-16', 'Fen Giant|8|37|15|? 8 2d8'],
    ['Abel, 3rd level cleric: AC 15; hp 14; S 12, I 10, W 16, D 9, C 11, Ch 13; D 1-6', 'Abel|3|14|15|? 3 1d6'],
    ['Cade: AC 15; hp 14; S 12, I 10, W 16, D 9, C 11, Ch 13', 'Cade|1|14|15'],
    ['GRUB AC7[12] HD2 HP9 #AT1 D1-6', 'GRUB|2|9|12|? 2 1d6'],
  ],
  'notes of a GM': [
    ['Ogre (4 HD, AC 15, 19 hp)', 'Ogre|4|19|15'],
    ['Level 3 Cultist: hp 9; AC 12', 'Level 3 Cultist|1|9|12'],
    ['Mind Eater — HD: 8, HP: 40, AC: 15', 'Mind Eater|8|40|15'],
    ['Living Weapon: HD 2; AC 14', 'Living Weapon|2|9|14'],
    ['Attack Dog: HD 2; AC 14', 'Attack Dog|2|9|14'],
    ['Gnat Swarm (2 HD): AC 13, HD 2', 'Gnat Swarm (2 HD)|2|9|13'],
    ['4. One Eye: lvl 2, hp 7, AAC 9', 'One Eye|2|7|9'],
    ['St. Orm: hp 30 (6d8+3), AC 7 (descending)', 'St. Orm|6|30|12'],
    ['Wisp: HD 1; AC 7 (12)', 'Wisp|1|4|12'],
    ['Wisp:\u00a0HD\u00a01;\tAC\u200912 [7]', 'Wisp|1|4|12'],
  ],
};

describe.each(Object.entries(spellings))('%s', (_, samples) => {
  test.each(samples)('%s', (line, expected) => expect(read(line)).toEqual([expected]));
});

const samples = Object.values(spellings).flat();

test('all the spellings read the same one after another', () => {
  for (const between of ['\n', '\r\n', '\n\n'])
    expect(read(samples.map(([line]) => line).join(between))).toEqual(samples.map(([, expected]) => expected));
});

test('stats read the same wherever a line is wrapped', () => {
  const [before, after] = ['Ahead: HD 1; AC 11', 'Behind: HD 1; AC 11'];
  const faults = [];
  for (const [line, expected] of samples) {
    const stats = line.search(/\b(AC|HD|HP|hp|lvl)\b[^:]*$|HD:/);
    for (const { index } of [...line.matchAll(/ /g)].filter(({ index }) => index > stats)) {
      const wrapped = `${before}\n${line.slice(0, index)}\n${line.slice(index + 1)}\n${after}`;
      const got = combatantsIn(importText(wrapped)).map(brief);
      if (got.join() !== `Ahead|1|4|11,${expected},Behind|1|4|11`) faults.push([wrapped, got.join()]);
    }
  }
  expect(faults).toEqual([]);
});

test('stats read the same in a column of any width', () => {
  const faults = [];
  for (let width = 32; width <= 80; width++) {
    const wrapped = (line) => line.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
    const got = combatantsIn(importText(samples.map(([line]) => wrapped(line)).join('\n'))).map(brief);
    faults.push(
      ...samples
        .filter(([, expected], index) => got[index] !== expected)
        .map(([line]) => wrapped(line))
        .slice(0, 1),
    );
  }
  expect(faults).toEqual([]);
});

describe('groups', () => {
  test.each([
    ['3 Rot Wolves (AC 13; HD 2; hp 12, 15, 13)', ['Rot Wolf 1|2|12|13', 'Rot Wolf 2|2|15|13', 'Rot Wolf 3|2|13|13']],
    ['Moss Men (2): AC 13; HD 1; hp 4 each', ['Moss Man 1|1|4|13', 'Moss Man 2|1|4|13']],
    ['Two priests of Ur: AC 13; HD 1; hp 5 and 3', ['Priest of Ur 1|1|5|13', 'Priest of Ur 2|1|3|13']],
    ['Newts, 2: AC 13; HD 1', ['Newt 1|1|4|13', 'Newt 2|1|4|13']],
    ['Newt x2: AC 13; HD 1; hp 4/6', ['Newt 1|1|4|13', 'Newt 2|1|6|13']],
    ['Newts: AC 13, HD 2 (7, 9 hp)', ['Newt 1|2|7|13', 'Newt 2|2|9|13']],
    ['Newt: AC 13, HD 2, hp 7, 2 claws +1 (1d4)', ['Newt|2|7|13|claws 1 1d4']],
  ])('%s', (line, expected) => expect(read(line)).toEqual(expected));

  test('a later group goes on from the last number', () => {
    const names = combatantsIn(importText('2 Newts: HD 1; AC 11\n2 Newts: HD 2; AC 11')).map(({ name }) => name);
    expect(names).toEqual(['Newt 1', 'Newt 2', 'Newt 3', 'Newt 4']);
  });

  test('rolled hit points follow the seed, and an answer about one creature rerolls no other', () => {
    const text = 'Slug: HD 6; AC 7\n8 Newts: HD 6; AC 11';
    const newts = (options) =>
      importText(text, options)
        .entries.at(-1)
        .combatants.map(({ hp }) => hp);
    expect(newts({ seed: 1, ac: 'descending' })).toEqual(newts({ seed: 1 }));
    expect(newts({ seed: 2 })).not.toEqual(newts({ seed: 1 }));
    expect(new Set(newts({ seed: 1 })).size).toBeGreaterThan(1);
  });
});

describe('pages', () => {
  test('a heading and a description above the stats', () => {
    const text =
      'Ditch Sneak\nSmall grey folk who live under\nbridges.\n\nAC 6 [13], HD 1 (4hp)\n▶ Shy: Flees.\n\n## Mite\nAC 7 [12], HD 2';
    expect(read(text)).toEqual(['Ditch Sneak|1|4|13', 'Mite|2|9|12']);
    expect(importText(text).ignored.map(({ place }) => place)).toEqual(['line 2', 'line 3', 'lines 1–6']);
  });

  test('tall blocks', () => {
    const block = (name, dice) =>
      `${name}\nFREQUENCY: Rare\nNO. APPEARING: 1-4\nARMOR CLASS: 5\nMOVE: 9"\nHIT DICE: ${dice}\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 3-12\nSPECIAL ATTACKS: Nil\nALIGNMENT: Neutral\n`;
    expect(read(block('BONE OX', 4) + block('SALT HAG', 2), { ac: 'descending' })).toEqual([
      'BONE OX|4|18|14|? 4 3d4',
      'SALT HAG|2|9|14|? 2 3d4',
    ]);
  });

  test('creatures in the middle of a paragraph', () => {
    const text =
      'The room is damp. Behind the vat lurk 2\ncave newts (AC 12; HD 1; hp 3, 4; D 1-4) and an ogre (AC 15; HD 4; hp 19). They are asleep.';
    expect(read(text)).toEqual(['Cave newt 1|1|3|12|? 1 1d4', 'Cave newt 2|1|4|12|? 1 1d4', 'Ogre|4|19|15']);
    expect(said(importText(text).ignored)).toMatch(
      /The room is damp[\s\S]*They are asleep|They are asleep[\s\S]*The room is damp/,
    );
  });

  test.each([
    'Hag: HD 3; AC 12; Special: sleep, up to HD 4',
    'Hag: HD 3; AC 12; Special: heals (8hp), regains 3 hp per round',
    'Hag: HD 3; AC 12\nSpecial: her cat has hp 2',
    'Hag: HD 3; AC 12\n\nThe trap beyond does damage 2d6, and its rope has hp 2.',
  ])('a stat that is only mentioned is not taken: %j', (text) => expect(read(text)).toEqual(['Hag|3|13|12']));

  test('a line that is not a stat line is named by number', () => {
    const { ignored } = importText('Hag: HD 3; AC 12\nask Jo about the map\nImp: HD 1; AC 14');
    expect(said(ignored)).toBe('line 2: “ask Jo about the map” is not a stat line.');
  });
});

test('psionics are read, and abilities of other kinds are not', () => {
  const [prior, bat] = combatantsIn(
    importText(
      'Prior: HD 6; AC 13; MIND 17; CHA +2; Abilities: empathy, Telepathy\nBat: HD 1; AC 13; Int 3; Abilities: sonar',
    ),
  );
  expect(prior).toMatchObject({ mind: 17, chaBonus: 2, abilities: ['empathy', 'Telepathy'] });
  expect(bat.mind).toBe(3);
  expect(bat.abilities).toBeUndefined();
});

test('every stat that is filled in is told', () => {
  const told = said(importText('Imp: hp 3; Atk bite (2-8)').assumed);
  for (const stat of ['level', 'AC', 'MIND', 'STR, DEX or CHA', 'movement', 'side', 'attack bonus', '2d4'])
    expect(told).toContain(stat);
});

test('a bare AC of 10 or less is held back until it is answered, each on its own', () => {
  const text = 'Biter: AC 7; HD 1\nOoze: HD 1, AC 3\nMonk: HD 1, AC 11';
  const { questions, entries } = importText(text);
  expect(entries.map(({ name }) => name)).toEqual(['Monk']);
  expect(questions[0]).toMatchObject({ place: 'line 1', name: 'Biter', gives: { ascending: 7, descending: 12 } });
  const answers = { [questions[1].id]: 'ascending' };
  expect(read(text, { ac: 'descending', answers })).toEqual(['Biter|1|4|12', 'Ooze|1|4|3', 'Monk|1|4|11']);
});

test.each([
  ['Mold: AC always hit, HD 2', 'The AC "always hit"'],
  ['Hydra: AC 14, HD 5-12', 'The Hit Dice "5-12"'],
  ['Hydra: AC 14, HD 5/6/7', 'The Hit Dice'],
  ['Hydra: AC 14, HD 5 to 8', 'The Hit Dice'],
  ['3 Rats: AC 12; hp 1, 2', 'counts 3 creatures but lists hit points for 2'],
  ['Titan: AC 20; hp 1,200', 'one number or two'],
  ['Rats: AC 12; hp 3x4', 'The hit points'],
  ['Rat: AC 12; Move 9', 'neither hit points nor Hit Dice'],
  ['9000 Rats: AC 12; HD 1', 'head count'],
  ['Seer: HD 1; AC 12; Abilities: Telepaty', 'Did you mean "Telepathy"'],
])('%s is refused by line, and the rest is read', (line, cause) => {
  const { unread, entries } = importText(`Imp: HD 1; AC 14\n${line}\nHag: HD 3; AC 12`);
  expect(unread).toEqual([{ place: 'line 2', text: expect.stringContaining(cause) }]);
  expect(entries.map(({ name }) => name)).toEqual(['Imp', 'Hag']);
});

describe('any text', () => {
  const pieces = samples.flatMap(([line]) => line.split(/(?=[ ;,()])/));
  const piece = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...pieces) },
    { weight: 2, arbitrary: fc.constantFrom('\n', '\n\n', ': ', '"', '; Notes: ', ' HD 2', ' AC 12') },
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const texts = fc.array(piece, { maxLength: 60, size: 'max' }).map((parts) => parts.join(''));

  test('gives combatants who can be played, or a clear refusal', () => {
    fc.assert(
      fc.property(texts, (text) => {
        let combatants = [];
        try {
          combatants = combatantsIn(importText(text, { ac: 'descending' }));
        } catch (error) {
          return error instanceof InputError;
        }
        const { state } = loadScenario({ combatants: withNamesakesNumbered(combatants).slice(0, 500) });
        return state.combatants.length === Math.min(500, combatants.length);
      }),
      { seed: 6, numRuns: 3000 },
    );
  });

  test('has every line with a word in it accounted for', () => {
    fc.assert(
      fc.property(texts, (tail) => {
        const text = `Imp: HD 1; AC 14\n${tail.replace(/[\r\0]/g, '')}`;
        const { entries, ignored, unread, questions } = importText(text);
        const spans = [...entries, ...ignored, ...unread, ...questions].map(({ place }) =>
          place.match(/\d+/g).map(Number),
        );
        const isNamed = (number) => spans.some((span) => span[0] <= number && number <= span.at(-1));
        return text.split('\n').every((line, index) => !/[a-z\d]/i.test(line) || isNamed(index + 1));
      }),
      { seed: 7, numRuns: 2000 },
    );
  });
});

test.each(['Malk, 5th level cleric', 'Malk (5th-level cleric)'])('%j is called only by name', (lead) => {
  const [malk] = combatantsIn(importText(`${lead}: AC 17; hp 24`));
  expect(malk).toMatchObject({ name: 'Malk', level: 5, class: 'cleric' });
});

test("a dwarf's or an elf's level is given by a letter", () => {
  expect(read('Dain: AC 15, D 4, hp 22, #AT 1, D 1-8\nLiss: AC 14; E3; hp 12')).toEqual([
    'Dain|4|22|15|? 4 1d8',
    'Liss|3|12|14',
  ]);
});
