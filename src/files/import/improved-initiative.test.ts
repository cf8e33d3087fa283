import { expect, test } from 'vitest';
import { combatantsIn, importText } from './importers.ts';

const block = {
  Name: 'Lantern Maw',
  Player: '',
  Challenge: '3',
  HP: { Value: 39, Notes: '(6d8+12)' },
  AC: { Value: 9, Notes: '' },
  Abilities: { Str: 15, Int: 14, Cha: 6 },
  Traits: [{ Name: 'Glow', Content: 'It sheds light.' }],
  Actions: [
    { Name: 'Multiattack', Content: 'It bites twice.' },
    {
      Name: 'Bite',
      Content: 'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 9 (2d6 + 2) piercing damage.',
    },
  ],
};
const maw = {
  name: 'Lantern Maw',
  side: 'Foes',
  level: 6,
  hp: 39,
  ac: 9,
  str: 15,
  mind: 14,
  cha: 6,
  weapon: { name: 'Bite', bonus: 4, damage: '2d6+2', times: 2 },
};
const read = (document) => importText(JSON.stringify(document));

test.each([
  ['a stat block', block],
  ['a list', [block]],
  ['an export', { Creatures: ['a'], 'Creatures.a': block }],
  [
    'an older export',
    { 'ImprovedInitiative.Creatures': '["a"]', 'ImprovedInitiative.Creatures.a': JSON.stringify(block) },
  ],
  ['an encounter', { Name: 'Pit', Combatants: [{ Alias: '', CurrentHP: 39, StatBlock: block }] }],
  ['quoted numbers', { ...block, HP: { Value: '39', Notes: '6d8' }, AC: { Value: '9' } }],
  [
    'the newer wording',
    {
      ...block,
      Actions: [block.Actions[0], { Name: 'Bite', Content: '*Melee Attack Roll:* +4, reach 5 ft. *Hit:* 9 (2d6 + 2)' }],
    },
  ],
])('%s', (_, document) => expect(combatantsIn(read(document))).toEqual([maw]));

test('the mapping and what is left out are told', () => {
  const { assumed, ignored } = read({ 'Creatures.a': block, 'Spells.x': {}, 'Spells.y': {} });
  expect(assumed.map(({ text }) => text)).toContain('Improved Initiative has no MIND, so its Intelligence is used.');
  expect(ignored.map(({ text }) => text).join()).toMatch(/2 entries under "Spells".*Traits/);
});

test('a player character joins the party as they stand', () => {
  const sheet = { ...block, Player: 'player', HP: { Value: 20, Notes: '(1d1+0)' } };
  const [wren] = combatantsIn(read({ 'PersistentCharacters.p': { Name: 'Wren', CurrentHP: 7, StatBlock: sheet } }));
  expect(wren).toMatchObject({ name: 'Wren', side: 'Party', level: 3, hp: 7, maxHp: 20 });
});

test('a damaged entry is named, and the rest are read', () => {
  const { unread, entries } = read({
    'Creatures.a': '{"Name":',
    'Creatures.b': null,
    'Creatures.c': { ...block, HP: { Value: 'lots' } },
    'Creatures.d': block,
  });
  expect(unread.map(({ place }) => place)).toEqual(['Creatures.a', 'Creatures.b', 'Creatures.c']);
  expect(entries).toHaveLength(1);
});

test('a file that is cut short is refused with the place', () => {
  expect(() => importText(JSON.stringify(block).slice(0, 90))).toThrow(/line \d+, column \d+: This is not valid/);
});

test('speed, regeneration and further actions are kept', () => {
  const [kept] = combatantsIn(
    read({
      ...block,
      Speed: ['20 ft.', 'swim 40 ft.'],
      Traits: [{ Name: 'Regeneration', Content: 'It regains 5 hit points at the start of its turn.' }],
      Actions: [
        ...block.Actions,
        { Name: 'Barb', Content: 'Ranged Weapon Attack: +2 to hit, range 30/90 ft. Hit: 3 (1d6).' },
      ],
    }),
  );
  expect(kept).toMatchObject({
    move: 80,
    conditions: [{ name: 'Regenerating', eachRound: 5 }],
    actions: [{ name: 'Barb', bonus: 2, damage: '1d6', range: 30 }],
  });
});

test('an exported encounter keeps wounds and who is hidden, and tells what it drops', () => {
  const combatant = { CurrentHP: 30, TemporaryHP: 4, Hidden: true, Tags: [{ Text: 'Prone' }], StatBlock: block };
  const encounter = { SavedEncounters: ['e'], 'SavedEncounters.e': { Name: 'Pit', Combatants: [combatant] } };
  const imported = read(encounter);
  expect(combatantsIn(imported)).toEqual([{ ...maw, hp: 30, maxHp: 39, hidden: true }]);
  expect(imported.unapplied.map(({ text }) => text)).toEqual([
    'Its 4 temporary HP are dropped.',
    'The tag "Prone" is dropped.',
  ]);
  expect(combatantsIn(read({ ...encounter, 'Creatures.a': block }))).toEqual([maw]);
});

test('a character who is stored twice is one, with the levels of all their classes', () => {
  const sheet = { ...block, Player: 'player', Challenge: 'Fighter 3, Thief 2' };
  const both = { 'PlayerCharacters.p': sheet, 'PersistentCharacters.p': { Name: 'Wren', StatBlock: sheet } };
  expect(combatantsIn(read(both))).toMatchObject([{ name: 'Wren', level: 5 }]);
});
