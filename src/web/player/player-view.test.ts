import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDice } from '../../dice/roller.ts';
import { apply } from '../../files/scenario/apply.ts';
import { defaultRules, rulesetOf } from '../../rules/data/ruleset.ts';
import { emptyState } from '../../rules/state/state.ts';
import { choices } from '../../rules/steps/choices.ts';
import type { Step } from '../../rules/steps/steps.ts';
import type { Happening } from './player-log.ts';
import { playerView } from './player-view.ts';

const ilsa = { name: 'Ilsa', hp: 60, mind: 16, abilities: 6, at: [0, 0] } as const;
const abbot = { name: 'Abbot', side: 'Cult', hp: 77, abilities: 7, at: [8, 0], notes: 'SECRET' } as const;
const lurker = {
  name: 'SECRET',
  side: 'SECRET side',
  hp: 90,
  abilities: 9,
  at: [2, 0],
  hidden: true,
  weapon: { name: 'SECRET claw', damage: '1d4' },
} as const;

function game(steps: Step[], rules = defaultRules, seed = 1) {
  const roller = seededDice(seed);
  const table = {
    state: emptyState,
    actions: [] as Happening[],
    take(step: Step) {
      const outcome = apply(rules, table.state, step, roller);
      if (outcome.ok) {
        const hidden = [...table.state.combatants, ...outcome.state.combatants].flatMap((each) =>
          each.hidden ? each.id : [],
        );
        table.state = outcome.state;
        table.actions.push({ events: outcome.events, hidden });
      }
      return outcome.ok;
    },
    view: () => playerView(rules, table.state, table.actions),
    told: () => table.view().log.flatMap(({ sentences }) => sentences),
  };
  for (const step of steps) expect(table.take(step)).toBe(true);
  return table;
}

const opening = (...initiative: string[]): Step[] => [
  { do: 'add', combatants: [ilsa, abbot, lurker] },
  { do: 'start', initiative },
];

test('whatever is played, nothing names a hidden foe', () => {
  const moves = fc.array(fc.tuple(fc.nat(), fc.nat(2)), { minLength: 10, maxLength: 40 });
  fc.assert(
    fc.property(moves, fc.nat(), fc.constantFrom('once', 'per-round'), (picks, seed, initiativeRoll) => {
      const rules = rulesetOf({ initiativeRoll });
      const table = game([{ do: 'add', combatants: [ilsa, abbot, lurker] }, { do: 'start' }], rules, seed);
      for (const [pick, victim] of picks) {
        const by = table.state.fight?.turn;
        if (!by) break;
        const open = choices(rules, table.state, by).filter(({ refusal }) => !refusal);
        const { do: action, name } = open[pick % open.length]!;
        const target = `#${victim + 1}`;
        const fields = {
          attack: { mode: name, target },
          strike: { target },
          use: { ability: name, target },
          defend: { mode: name },
        };
        table.take({ do: action, by, ...fields[action as keyof typeof fields] } as Step);
        expect(JSON.stringify(table.view())).not.toMatch(/SECRET|#3/);
      }
      table.take({ do: 'remove', target: '#3' });
      expect(JSON.stringify(table.view())).not.toMatch(/SECRET|#3/);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test.each([
  [['SECRET side', 'Party', 'Cult'], []],
  [['Party', 'SECRET side', 'Cult'], ['Ilsa']],
  [
    ['Party', 'Cult', 'SECRET side'],
    ['Ilsa', 'Abbot'],
  ],
])('on a hidden turn among %j, the view is that of a fight without them', (sides, before) => {
  const passes = before.map((by): Step => ({ do: 'pass', by }));
  const haunted = game([...opening(...sides), ...passes, { do: 'defend', by: '#3', mode: 'Tower of Iron Will' }]);
  const plain = game([
    { do: 'add', combatants: [ilsa, abbot] },
    { do: 'start', initiative: ['Party', 'Cult'] },
    ...passes,
  ]);
  expect(haunted.view()).toEqual(plain.view());
  expect(haunted.view().list.filter(({ acting }) => acting)).toHaveLength(1);
});

test('a blow from hiding is felt, and stays nameless once its dealer is revealed', () => {
  const table = game([
    ...opening('SECRET side', 'Party', 'Cult'),
    { do: 'attack', by: '#3', mode: 'Mind Thrust', target: 'Ilsa', dice: [20, 5] },
    { do: 'edit', target: '#3', set: { hidden: false } },
  ]);
  expect(table.told()).toEqual(['Round 1', 'Ilsa takes 5 psionic damage.']);
  expect(table.view().list.map(({ name }) => name)).toContain('SECRET');
});

test('hiding someone takes them out of the past too, and clearing them away in sight does not', () => {
  const steps: Step[] = [...opening('Cult', 'Party', 'SECRET side'), { do: 'pass', by: 'Abbot' }];
  const hide: Step = { do: 'edit', target: 'Abbot', set: { hidden: true } };
  const remove: Step = { do: 'remove', target: 'Abbot' };
  expect(game([...steps, hide]).told()).toEqual(['Round 1']);
  expect(game([...steps, hide, remove]).told()).toEqual(['Round 1']);
  expect(game([...steps, remove]).told()).toEqual(['Round 1', 'Abbot passes.']);
});

test("a foe's state is in words, and the party's in numbers", () => {
  const view = game([
    ...opening('Party', 'Cult', 'SECRET side'),
    { do: 'damage', target: 'Abbot', amount: 40 },
    { do: 'attack', by: 'Ilsa', mode: 'Mind Thrust', target: 'Abbot', dice: [20, 5] },
  ]).view();
  expect(view.list).toMatchObject([
    { name: 'Ilsa', numbers: { hp: 59 } },
    { name: 'Abbot', numbers: null, words: ['badly hurt', 'shaken'] },
  ]);
  expect(JSON.stringify(view)).not.toMatch(/77|37|32/);
});

test.each([
  [[2], ['Rat 1', 'Rat 2']],
  [[1, 2], ['Rat']],
])('with rats %j of three hidden, the players see %j', (hidden, names) => {
  const rats = [1, 2, 3].map((n) => ({ name: `Rat ${n}`, side: 'Rats', hp: 5, hidden: hidden.includes(n) }));
  const table = game([
    { do: 'add', combatants: rats },
    { do: 'damage', target: 'Rat 3', amount: 1 },
  ]);
  expect(table.view().list.map(({ name }) => name)).toEqual(names);
  expect(table.told()).toEqual([`${names.at(-1)} takes 1 damage.`]);
});

test("the players see blows and saves, but no note, free roll, secret save or mark of the GM's", () => {
  const claws = {
    name: 'Claw',
    bonus: 20,
    damage: '1',
    and: [{ name: 'Sting', save: 'fortitude', inflicts: { name: 'Sick' } }],
  } as const;
  const table = game([
    { do: 'add', combatants: [ilsa, { ...abbot, weapon: claws }] },
    { do: 'note', text: 'SECRET' },
    { do: 'roll', roll: '1d6', label: 'SECRET' },
    { do: 'save', target: 'Ilsa', save: 'will', dice: [1] },
    { do: 'affect', target: 'Abbot', inflicts: { name: 'SECRET disguise' } },
    { do: 'strike', by: 'Abbot', target: 'Ilsa', dice: [9, 9, 1] },
  ]);
  expect(JSON.stringify(table.view())).not.toMatch(/secret/i);
  table.take({ do: 'clear', target: 'Abbot', condition: 'SECRET disguise' });
  expect(table.told()).toEqual([
    'Abbot uses Claw on Ilsa.',
    'It hits Ilsa.',
    'Ilsa takes 1 damage.',
    'Then Sting on Ilsa.',
    'It hits Ilsa.',
    'Ilsa fails the save.',
    'Ilsa is sick.',
  ]);
  expect(table.view().tokens.map(({ conditions }) => conditions)).toEqual([['sick'], []]);
});
