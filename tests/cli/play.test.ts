import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ironwill, json, scratchFolder } from '../support/cli.ts';
import { near } from '../support/near.ts';
import { attack, grub, ilsa } from '../support/table.ts';

const folder = scratchFolder();
const rolled = {
  combatants: [ilsa({ weapon: { damage: '1d6', speed: 1 } }), grub({ abilities: 0 })],
  script: [attack('Psychic Crush', undefined)],
};

test('the example runs from the first roll to the next morning', () => {
  const { stdout } = ironwill(['play', 'examples/cult.yaml'], '', { env: { ...process.env, NO_COLOR: '1' } });
  expect(stdout).toMatch(/Round 1[\s\S]*Tove falls into a coma[\s\S]*night's sleep[\s\S]*Tove wakes[\s\S]*Seed \d+/);
  expect(stdout).not.toContain('\x1b');
});

test('the seed that is printed repeats the game', () => {
  const first = json(['play'], rolled);
  expect(json(['play', '--seed', first.seed], rolled)).toEqual(first);
});

test('a saved game replays under any seed, and replaces no file unasked', () => {
  const file = join(folder, 'saved.yaml');
  const { combatants, turn } = json(['play', '--seed', 1, '--save', file], rolled);
  expect(json(['play', file, '--seed', 2])).toMatchObject({ combatants, turn });
  const before = readFileSync(file, 'utf8');
  expect(ironwill(['play', '--save', file], rolled).stderr).toContain('already exists');
  expect(readFileSync(file, 'utf8')).toBe(before);
});

test('a saved game replays a new side tying with the dice that opened the fight', () => {
  const file = join(folder, 'tied.yaml');
  const [{ face }] = json(['play', '--seed', 1], rolled).events[1].rolls.toSorted((a, b) => b.face - a.face);
  const script = [{ do: 'add', combatants: [grub({ name: 'Wolf', side: 'Wolves' })], dice: [face, 6, 1] }];
  const { order } = json(['play', '--seed', 1, '--save', file], { ...rolled, script });
  expect(json(['play', file, '--seed', 2]).order).toEqual(order);
});

test('--rules reaches every command that has rules', () => {
  const rules = join(folder, 'rules.yaml');
  writeFileSync(rules, '\ufeffbasePsionicAC: 12\npsionicDC: 1', 'utf16le');
  expect(json(['play', '--rules', rules], rolled).combatants[1].psionicAC).toBe(13);
  expect(json(['odds', '--rules', rules], rolled).psionicAC).toBe(13);
  expect(json(['career', '--rules', rules]).psionic).toBe(1);
  expect(json(['character', '--mind', 10, '--rules', rules]).maxAbilities).toBeGreaterThan(1);
  expect(ironwill(['rules', '--rules', rules]).stdout).toContain('basePsionicAC: 12 [house rule; 10 by posts]');
});

test('a character is rolled from typed dice, and pastes into a scenario', () => {
  const args = [
    'character',
    '--name',
    'Zoë: "the Odd"',
    '--mind',
    16,
    '--cha',
    9,
    '--level',
    2,
    '--dice',
    '4 18 3 4 11 2 5 1',
  ];
  const expected = {
    name: 'Zoë: "the Odd"',
    level: 2,
    hp: 9,
    maxAbilities: 7,
    abilities: ['Telepathy'],
    experienceBase: 32,
  };
  expect(json(args)).toMatchObject(expected);
  expect(json(['play'], `combatants:\n${ironwill([...args, '--combatant']).stdout}`).combatants).toMatchObject([
    expected,
  ]);
});

test('the barrow shows a routine, a paralysing touch, a breath and a spell', () => {
  expect(ironwill(['play', 'examples/barrow.yaml']).stdout).toMatch(
    /uses Fireball[\s\S]*uses Frost breath[\s\S]*Brann is paralysed for 2 turns[\s\S]*Then Bite[\s\S]*Note: /,
  );
});

test('a mode that a house rule adds is marked by every command that names it', () => {
  const rules = ['--rules', 'examples/new-modes.yaml'];
  const pair = { ...rolled, script: [attack('Brain Lock', undefined)] };
  for (const args of [['play'], ['odds'], ['career'], ['character', '--psionic', '--level', 20, '--seed', 1]]) {
    const { stdout } = ironwill([...args, ...rules], pair);
    expect(stdout, args[0]).toContain('Brain Lock (house rule)');
    expect(stdout, args[0]).not.toMatch(/Brain\sLock(?!\s+\(house\s+rule\))/);
  }
  const lockers = { combatants: [ilsa({ hp: 9, tactic: { attack: 'Brain Lock' } }), grub({ hp: 9 })] };
  for (const args of [
    ['duel', '--advice'],
    ['simulate', '--trials', 100],
  ])
    expect(ironwill([...args, ...rules], lockers).stdout, args[0]).toMatch(/Brain Lock \(house rule\) \d/);
  expect(ironwill(['rules', ...rules]).stdout).toMatch(/Brain Lock +2 +3 +house rule +1d4 psionic/);
});

test('the odds cover every action, with its range, conditions and modifiers', () => {
  const args = ['odds', 'examples/barrow.yaml', '--by', 'Ghoul', '--target', 'Brann', '--modifier', '+2'];
  // Each of three blows hits AC 16 on 12 or more, and Brann then fails his FORT save on 11 or less.
  const { weapon } = json([...args, '--save-modifier', '-1']);
  expect(weapon).toMatchObject({ range: 10, beyond: 10, hit: near(1 - 0.55 ** 3) });
  expect(weapon.inflicts).toEqual([{ name: 'Paralysed', chance: near(1 - (1 - 0.45 * 0.6) ** 2) }]);
  expect(ironwill(args).stdout).toMatch(/Claw .* FORT 45% +paralysed 43.4% +Out of range/);
});

test('a note cannot pass for an event, or write over one', () => {
  const script = [{ do: 'note', text: 'Look:\rGrub is down.\nGrub wakes.' }];
  const { stdout } = ironwill(['play'], { ...rolled, title: 'A\rB', script });
  expect(stdout).toContain('Note: Look:\n    | Grub is down.\n    | Grub wakes.');
  expect(stdout).not.toContain('\r');
});

test('the rules give all 38, and say whose the ability table is', () => {
  const { chapters, abilities, notice } = json(['rules']);
  expect([chapters.flatMap(({ rules }) => rules).length, abilities.length]).toEqual([38, 20]);
  expect(notice).toContain("not Randall Stukey's");
});

test.each([
  [['play', 'missing.yaml'], '', 'missing.yaml: It cannot be read: no such file'],
  [['play', 'examples'], '', 'examples: It cannot be read'],
  [
    ['play'],
    { ...rolled, script: [attack('Ego Wip', [1])] },
    'standard input: step 1 (attack): There is no attack mode called "Ego Wip"',
  ],
  [['play'], ' '.repeat(2_000_001), 'limit of 2,000,000 bytes'],
  [['play', '--seed', 'x'], '', 'whole number'],
  [['play', 'examples/duel.yaml', '-i'], '', 'a terminal'],
  [['character', '--level', 101], '', 'from 1 to 100'],
  [['simulate'], { combatants: [ilsa()] }, 'two sides'],
  [['duel', 'examples/skirmish.yaml'], '', 'Use simulate'],
  [['simulat'], '', 'Did you mean simulate'],
])('bad input %# gets a message, status 1 and no output', (args, input, message) => {
  const { status, stdout, stderr } = ironwill(args, input);
  expect({ status, stdout, stderr }).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/^\s+at /m);
});
