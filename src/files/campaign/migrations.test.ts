import { expect, test } from 'vitest';
import { upgradeFrom } from './migrations.ts';

const chain = [
  {
    state: (state) => ({ ...state, clock: state.clock * 60 }),
    sheet: ({ weapon, ...sheet }) => ({ ...sheet, attacks: [weapon.name] }),
    event: (event) => (event.type === 'fell' ? [{ type: 'wound' }, { type: 'down' }] : event),
  },
  {
    rules: ({ dc }) => ({ saveDC: dc }),
    sheet: (sheet) => ({ ...sheet, attacks: sheet.attacks.map((name) => name.toUpperCase()) }),
    event: (event) => ({ ...event, seen: event.type.length }),
  },
];

const rat = { name: 'Rat', weapon: { name: 'Bite' } };
const newRat = { name: 'Rat', attacks: ['BITE'] };

test('every part goes through every migration that is due, in order', () => {
  const campaign = {
    name: 'Old',
    rules: { dc: 17 },
    state: { clock: 2 },
    foes: [{ id: 'a', sheet: rat }],
    encounters: [{ id: 'b', combatants: [rat, rat] }],
  };
  expect(upgradeFrom(1, chain).parts(campaign)).toStrictEqual({
    name: 'Old',
    rules: { saveDC: 17 },
    state: { clock: 120 },
    foes: [{ id: 'a', sheet: newRat }],
    encounters: [{ id: 'b', combatants: [newRat, newRat] }],
  });
  expect(upgradeFrom(2, chain).parts({ state: { clock: 2 }, rules: { dc: 9 } })).toStrictEqual({
    state: { clock: 2 },
    rules: { saveDC: 9 },
  });
  expect(upgradeFrom(3, chain).parts(campaign)).toBe(campaign);
});

test('a change is migrated both ways, in the stretches of lists that it holds', () => {
  const change = (sheet, clock) => ({
    undo: { foes: { at: 2, removes: 0, adds: [{ sheet }] }, state: { clock } },
    redo: { encounters: { at: 0, removes: 1, adds: [{ combatants: [sheet] }] } },
  });
  expect(upgradeFrom(1, chain).change(change(rat, 1))).toStrictEqual(change(newRat, 60));
});

test('a migration is not shown the places that stand for the unchanged in a patch', () => {
  const state = (older) => ({ combatants: older.combatants.map(({ name }) => ({ name: name.toUpperCase() })) });
  expect(upgradeFrom(1, [{ state }]).patch({ state: { combatants: [1, { name: 'Rat' }, 0] } })).toEqual({
    state: { combatants: [1, { name: 'RAT' }, 0] },
  });
});

test('an event may become several', () => {
  expect(upgradeFrom(1, chain).log([{ clock: 5, events: [{ type: 'fell' }] }])).toEqual([
    {
      clock: 5,
      events: [
        { type: 'wound', seen: 5 },
        { type: 'down', seen: 4 },
      ],
    },
  ]);
});

test('what is damaged stays as it is, and its neighbours are migrated', () => {
  const { parts, log } = upgradeFrom(1, chain);
  expect(parts({ state: null, foes: [7, { sheet: { weapon: null } }, { sheet: rat }], encounters: 'junk' })).toEqual({
    state: null,
    foes: [7, { sheet: { weapon: null } }, { sheet: newRat }],
    encounters: 'junk',
  });
  expect(log([null, { events: 'junk' }, { events: [{}, { type: 'woke' }] }])).toEqual([
    null,
    { events: 'junk' },
    { events: [{}, { type: 'woke', seen: 4 }] },
  ]);
  expect([parts('junk'), log(undefined)]).toEqual(['junk', undefined]);
});
