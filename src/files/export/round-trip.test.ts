import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../base/input-error.ts';
import { findNamed } from '../../base/names.ts';
import { abilityTable } from '../../rules/data/ability-table.ts';
import { conditionEnds, saveKinds, saveShares } from '../../rules/data/action.ts';
import { allModes, defaultRules, rulesetOf } from '../../rules/data/ruleset.ts';
import { newCombatant } from '../../rules/state/sheet.ts';
import { emptyState } from '../../rules/state/state.ts';
import { combatantsIn, importText } from '../import/importers.ts';
import { rulesOf } from '../import/scenario.ts';
import { carriedOver } from '../import/within-rules.ts';
import { combatantSchema } from '../scenario/combatant-schema.ts';
import { abilityTableSchema } from '../scenario/house-rules-schema.ts';
import { loadScenario } from '../scenario/scenario.ts';
import { scenarioOf, writeScenario } from '../scenario/writer.ts';
import { validate } from '../validate.ts';
import { exportedSheet } from './cells.ts';
import { writeStatLine } from './stat-line.ts';
import { writeAbilityTable, writeRoster } from './tables.ts';

// biome-ignore format: a list of words
const awkward = [
  '=1+1', "'=A1", '@x', '-', '+2', '3 Rats', 'Rats (4)', 'AC 5', 'HD', 'hp 3;', 'Notes: ', 'Total', '# 1', 'none',
  'Name', '7', '7.0', '"', '\\', ',', ';', ':', '*', '_', '(', ')', '|', 'Zoë', 'Old', 'claw', 'poison', 'save',
  'breath', 'bow', 'Ego Whip', 'regenerates 3 hp/round', 'All', '/', '{', 'Mind', 'Special', 'and', 'An', 'or', 'x2',
  'd6', ' ',
];
const words = fc
  .array(
    fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...awkward) }, fc.string({ unit: 'grapheme', maxLength: 3 })),
    { minLength: 1, maxLength: 3 },
  )
  .chain((parts) => fc.constantFrom(parts.join(' ').trim(), parts.join('').trim()))
  .map((text) => text.replaceAll('\u00a0', ' '))
  .filter(Boolean);
const RUNS = 100;
const whole = (min, max) => fc.integer({ min, max });
const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys, noNullPrototype: true });
/** Those that pass `check`, as it gives them back. */
const valid = (arbitrary, check) =>
  arbitrary
    .map((value) => {
      try {
        return check(value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return undefined;
      }
    })
    .filter(Boolean);

const names = fc.oneof(fc.constantFrom('Claw', 'Long Tail', 'Dazed', 'Stunned', 'Fire Bolt'), words);
const dice = fc.constantFrom('1d6', '2d4-1', '3', '0', '1d8+1d6+2', 'D6 + 1');
const traits = {
  name: names,
  attack: whole(-4, 4),
  ac: whole(-4, 4),
  psionicAC: whole(-4, 4),
  saves: whole(-4, 4),
  eachRound: whole(-3, 3),
  losesTurns: fc.constant(true),
  stopsHealing: fc.constant(true),
  endsWith: fc.constantFrom(...conditionEnds),
};
const lasting = (rounds) =>
  fc.oneof(some({ ...traits, rounds }, ['name']), some({ ...traits, minutes: whole(1, 90) }, ['name']));
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
const saving = fc.oneof(
  fc.constant({}),
  some({ save: fc.constantFrom(...saveKinds), onSave: fc.constantFrom(...saveShares) }, ['save']),
);
const harm = merged(
  some({ damage: dice, psionicDamage: dice, inflicts: lasting(fc.oneof(whole(1, 9), dice)) }),
  saving,
);
const blow = merged(harm, some({ name: names, bonus: whole(-9, 20), times: whole(1, 3) }));
const action = merged(
  fc.oneof(merged(blow, some({ and: fc.array(blow, { maxLength: 2 }) })), some({ heal: dice, psionicHeal: dice })),
  fc.oneof(some({ burst: whole(0, 30) }), some({ cone: fc.constant(true) })),
  some(
    {
      name: names,
      cost: whole(0, 9),
      speed: whole(0, 12),
      range: whole(0, 240),
      perDay: whole(1, 3),
      charges: whole(0, 3),
    },
    ['name'],
  ),
);

const ownAbilities = [
  { name: 'Far Hearing', dc: 12, upkeep: { hp: 1, minutes: 7 } },
  { name: 'Empathy II', dc: 9 },
  { name: 'Hush, then Sleep', dc: 14, upkeep: { hp: 2, minutes: 60 } },
];
const rulesets = some({
  abilities: fc.shuffledSubarray([...ownAbilities, ...abilityTable.slice(0, 6)], { minLength: 1 }),
  experienceBase: whole(1, 60),
  roundSeconds: fc.constantFrom(6, 10),
  statBonus: fc.constantFrom('microlite74', 'microlite20'),
  weaponSpeed: whole(0, 12),
  attackModes: fc.constant({ 'Brain Lock': { unlock: 2, cost: 3, damage: '1d4' } }),
  defenseModes: some({ 'Mind Blank': some({ unlock: whole(1, 6) }) }),
}).map(rulesetOf);

function combatantsUnder(rules) {
  const held = fc.shuffledSubarray(rules.abilities, { maxLength: Math.min(5, rules.abilities.length) });
  const psionics = fc
    .tuple(
      fc.oneof(
        held,
        whole(0, 4).map((rows) => rules.abilities.slice(0, rows)),
      ),
      fc.boolean(),
    )
    .map(([rows, maintains]) => ({
      abilities: rows.map(({ name }) => name),
      maintaining: rows.filter(({ upkeep }) => upkeep && maintains).map(({ name }) => name),
      ...(rows.length > 1 && { defense: 'Thought Shield' }),
    }));
  const sheet = some(
    {
      name: words,
      hp: whole(0, 200),
      maxHp: whole(200, 9999),
      unhealable: whole(0, 9),
      side: fc.oneof(words, fc.constantFrom('Party', 'Foes')),
      level: whole(1, 100),
      ac: whole(-20, 40),
      ...Object.fromEntries(
        ['str', 'dex', 'mind', 'cha'].flatMap((stat) => [
          [stat, whole(0, 30)],
          [`${stat}Bonus`, whole(0, 9)],
        ]),
      ),
      otherAbilities: fc.array(words, { maxLength: 1 }),
      maxAbilities: whole(6, 12),
      modes: fc.shuffledSubarray(
        allModes(rules).map(({ name }) => name),
        { maxLength: 3 },
      ),
      xp: whole(0, 5000),
      psionicDamage: whole(0, 50),
      ...Object.fromEntries(['fortitude', 'reflex', 'will', 'fear'].map((save) => [`${save}Modifier`, whole(-4, 4)])),
      mindless: fc.boolean(),
      hidden: fc.boolean(),
      absent: fc.boolean(),
      stunned: whole(0, 3),
      move: whole(0, 300),
      at: fc.tuple(whole(-50, 50), whole(-50, 50)),
      tactic: fc.constantFrom('best', { attack: rules.attackModes.slice(-2).map(({ name }) => name), target: 'first' }),
      weapon: action,
      actions: fc.array(action, { maxLength: 2 }),
      conditions: fc.array(lasting(whole(1, 9)), { maxLength: 2 }),
      usedToday: fc.array(names, { maxLength: 2 }),
      receivedToday: fc.array(names, { maxLength: 1 }),
      class: words,
      race: words,
      notes: fc.array(words, { maxLength: 3 }).chain((parts) => fc.constantFrom(parts.join('\n'), parts.join('; '))),
    },
    ['name', 'hp'],
  );
  const one = valid(merged(sheet, psionics), (input) => newCombatant(rules, '#1', validate(combatantSchema, input)));
  return fc.array(one, { minLength: 1, maxLength: 3 });
}

const tables = rulesets.chain((rules) => fc.tuple(fc.constant(rules), combatantsUnder(rules)));
const writers = {
  'stat lines': (rules, all) => all.map((each) => writeStatLine(exportedSheet(rules, each))).join('\n'),
  'a roster': (rules, all) => writeRoster(all.map((each) => exportedSheet(rules, each))),
};

function readBack(text, rules) {
  const imported = importText(text, { rules, side: 'Elsewhere', ac: 'descending' });
  expect(imported.unread).toEqual([]);
  return { ...imported, all: combatantsIn(imported).map((each) => newCombatant(rules, '#1', each)) };
}

/** Other rules may have no place for an upkeep or a mode. That must be told, and all else must be as it was. */
function expectCarriedOver(before, after, rules, told) {
  const essence = ({ abilities, maintaining, modes, tactic, ...rest }) => ({
    ...rest,
    abilities: abilities.toSorted(),
  });
  expect(essence(after)).toEqual(essence(before));
  const hasPlace = (name) => findNamed(rules.abilities, name)?.upkeep ?? findNamed(allModes(rules), name);
  const named = ({ maintaining, modes, tactic }) => [
    ...maintaining.map(({ ability }) => ability),
    ...modes,
    ...(tactic?.attack ?? []),
  ];
  expect(named(after)).toEqual(named(before).filter(hasPlace));
  for (const name of named(before).filter((each) => !hasPlace(each))) expect(told.join()).toContain(name);
}

describe.each(Object.entries(writers))('%s', (_, write) => {
  test('read back the same under the same house rules', () => {
    fc.assert(
      fc.property(tables, ([rules, all]) => void expect(readBack(write(rules, all), rules).all).toEqual(all)),
      { seed: 1, numRuns: RUNS },
    );
  });

  test('read back the same under other house rules', () => {
    fc.assert(
      fc.property(tables, rulesets, ([rules, all], others) => {
        const back = readBack(write(rules, all), others);
        expect(back.all).toHaveLength(all.length);
        const told = back.unapplied.map(({ text }) => text);
        for (const [at, before] of all.entries()) expectCarriedOver(before, back.all[at], others, told);
      }),
      { seed: 2, numRuns: RUNS },
    );
  });
});

test('a scenario brings the same combatants into a campaign with other house rules', () => {
  fc.assert(
    fc.property(tables, rulesets, ([rules, [first]], others) => {
      const before = { ...first, name: 'Wren' };
      const imported = importText(writeScenario(scenarioOf(rules, { ...emptyState, combatants: [before] })), {
        rules: others,
      });
      const told = imported.unapplied.map(({ text }) => text);
      const theirs = rulesOf(imported.scenario, others).rules;
      const sheet = carriedOver(combatantsIn(imported)[0], theirs, others, { leave: (text) => told.push(text) });
      expectCarriedOver(before, newCombatant(others, '#1', sheet), others, told);
    }),
    { seed: 3, numRuns: RUNS },
  );
});

test('a roster has no cell that a spreadsheet would run', () => {
  fc.assert(
    fc.property(tables, ([rules, all]) => {
      const cells = Papa.parse(writers['a roster'](rules, all), { delimiter: ',' }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
    }),
    { seed: 4, numRuns: 50 },
  );
});

test('a foe is written as a module would print it', () => {
  const troll = {
    name: 'Bog Troll',
    side: 'Foes',
    level: 6,
    hp: 30,
    ac: 15,
    str: 18,
    move: 90,
    modes: ['Psionic Blast'],
    conditions: [{ name: 'Regenerating', eachRound: 3 }],
    weapon: { name: 'Claw', bonus: 6, damage: '1d4', times: 2, and: [{ name: 'Bite', damage: '1d8' }] },
    actions: [
      { name: 'Rock', bonus: 6, damage: '2d6', range: 60, speed: 8 },
      { name: 'Shriek', cone: true, range: 40, psionicDamage: '1d6', save: 'will', onSave: 'none', perDay: 1 },
      { name: 'Glare', save: 'presence', inflicts: { name: 'Cowed', rounds: '1d4', ac: -2 } },
    ],
  };
  expect(writeStatLine(troll).split('; ')).toEqual([
    'Bog Troll: HD 6',
    'hp 30',
    'AC 15',
    'Move 90 (human 120)',
    'Atk 2 × Claw +6 (1d4) and Bite (1d8)',
    'Actions: Rock +6 (2d6, range 60 ft, speed 8) or Shriek (1d6 psionic, 40 ft cone, 1/day, will save for no damage) or Glare (no roll, presence save, inflicts: Cowed for 1d4 rounds (-2 AC))',
    'STR 18',
    'Modes: Psionic Blast',
    'Conditions: Regenerating (heals 3 a round)',
    'Side: Foes',
  ]);
});

describe.each(['3d8+2', '1d4', '8d8+1d2', '5'])('a foe whose hit points are rolled on %s', (hitDice) => {
  test.each([4, 15])('keeps those dice, and its own %i', (hp) => {
    const imp = { name: 'Imp', level: 3, hp };
    for (const text of [writeStatLine(imp, hitDice), writeRoster([imp], [hitDice])])
      expect(importText(text).entries).toMatchObject([{ hitDice, combatants: [imp] }]);
  });
});

test('an ability table reads back the same', () => {
  const row = merged(
    harm,
    some(
      {
        name: fc.constantFrom('Hush', '=1+1', 'Total'),
        dc: whole(0, 30),
        range: fc.constantFrom('60 ft', 'Touch'),
        upkeep: some({ hp: whole(1, 3), minutes: whole(1, 90) }, ['hp', 'minutes']),
        heal: dice,
        psionicHeal: dice,
        on: fc.constantFrom('self', 'other'),
        meanwhile: some(traits, ['name']),
        perDay: whole(1, 3),
        ...Object.fromEntries(['oncePerTarget', 'mindsOnly', 'upToOwnLevel'].map((field) => [field, fc.boolean()])),
        description: words,
      },
      ['name', 'dc'],
    ),
  );
  const table = fc.oneof(
    fc.constant(abilityTable),
    valid(row, (each) => validate(abilityTableSchema, [each])),
  );
  fc.assert(
    fc.property(table, (rows) => void expect(importText(writeAbilityTable(rows)).abilities).toEqual(rows)),
    { seed: 5, numRuns: 100 },
  );
});

test.each(['stat-lines.txt', 'roster.csv'])('the %s that release 1.0.0 exported are still read', (file) => {
  const read = (name) => readFileSync(`tests/fixtures/exports-v1/${name}`, 'utf8');
  const { combatants } = loadScenario(read('scenario.yaml')).state;
  const back = combatantsIn(importText(read(file))).map((each, at) =>
    newCombatant(defaultRules, combatants[at].id, each),
  );
  expect(back).toEqual(combatants);
});
