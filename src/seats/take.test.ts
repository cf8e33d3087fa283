import { describe, expect, test } from 'vitest';
import { abbot, add, brann, edit, ilsa, lurker, pass, start, tableAfter } from '../../tests/support/seats.ts';
import { legalSteps } from '../lab/odds.ts';
import { defaultRules, rulesetOf } from '../rules/data/ruleset.ts';
import { describeEvent } from '../text/events.ts';
import { checkAsSeat } from './check.ts';
import { charactersOf } from './view-for.ts';

/** The app's own dice show 20, or 1 if they are no d20. */
const twenties = { roll: (_, sides) => (sides === 20 ? 20 : 1) };
const fight = (cast = [ilsa, brann, abbot, lurker], rules = defaultRules) =>
  tableAfter([add(...cast), start(...new Set(cast.map(({ side = 'Party' }) => side)))], rules, twenties);
const whip = { do: 'attack', mode: 'Ego Whip', target: 'Abbot' };
const blast = { do: 'attack', mode: 'Psionic Blast', aim: [0, 10] };
const choice = (table, who, name, options?) => table.view(who, options).you.choices.find((each) => each.name === name);

describe('a seat is refused', () => {
  test.each([
    ['Ilsa', { ...whip, target: 'lurk' }, 'There is no combatant called "lurk". The choices are Ilsa, Brann, Abbot.'],
    ['Ilsa', { ...whip, target: '#4' }, 'That combatant is no longer on the table.'],
    ['Ilsa', pass('Brann'), 'This seat acts only for Ilsa.'],
    ['Brann', { do: 'pass' }, "It is Ilsa's turn, not Brann's."],
    ['Abbot', { do: 'pass' }, 'This seat has no character to act for.'],
    [null, { do: 'pass' }, 'This seat has no character to act for.'],
    ['Ilsa', { do: 'heal', target: 'Ilsa', amount: 9 }, /The rest are the GM's/],
    ['Ilsa', { ...whip, modifier: 9 }, /Only the GM/],
    ['Ilsa', { ...whip, 'Save Modifier': -9 }, /Only the GM/],
    ['Ilsa', { ...blast, caught: [{ target: 'Abbot' }] }, /Only the GM/],
    ['Ilsa', { ...whip, dice: [21] }, /cannot show 21/],
    ['Ilsa', { ...whip, dice: [20, 6, 6, 1] }, 'Too many dice: it used 3 of the 4 given.'],
    ['Ilsa', 'pass', /It must be a step/],
  ])('for %s: %j', (seat, step, message) => {
    expect(fight().seat(seat, step).refusal.message).toMatch(message);
  });

  test('a step chosen before the game moved on', () => {
    const table = fight();
    const step = { do: 'defend', mode: 'Intellect Fortress', moment: table.view().moment };
    expect([table.seat('Ilsa', step).ok, table.seat('Ilsa', step).refusal.code]).toEqual([true, 'stale']);
  });

  test('a blow beyond its reach, unless a free move closes the gap', () => {
    const cast = [brann, { ...abbot, at: [24, 0], abilities: 0 }];
    const strike = { do: 'strike', target: 'Abbot' };
    const rooted = fight(cast, rulesetOf({ freeMove: 0 }));
    expect(choice(rooted, 'Brann', 'Axe').targets).toMatchObject([{ name: 'Abbot', feet: 20, tooFar: true }]);
    expect(rooted.seat('Brann', strike).refusal.code).toBe('outOfRange');
    expect(fight(cast, rulesetOf({ freeMove: 30 })).seat('Brann', strike).game.state.combatants[0].at).toEqual([19, 0]);
  });

  test('an attack outside a fight, where abilities are open', () => {
    const table = tableAfter([add(ilsa, abbot)], defaultRules, twenties);
    expect(table.seat('Ilsa', whip).refusal.message).toBe('Ego Whip must wait until the GM starts a fight.');
    expect(table.seat('Ilsa', choice(table, 'Ilsa', 'Levitation').step).ok).toBe(true);
    expect(table.seat('Ilsa', choice(table, 'Ilsa', 'Drop Levitation').step).told).toMatchObject([
      { sentences: ["Ilsa's Levitation ends: it is dropped."] },
    ]);
    expect(new Set(table.view('Ilsa').you.choices.map(({ step }) => step.do))).toEqual(new Set(['use', 'defend']));
  });

  test('anything while their character is out of the scene, though they keep their sheet', () => {
    const table = fight().gm(edit('Ilsa', { absent: true }), edit('Brann', { hidden: true }));
    expect(table.view('Ilsa').you).toMatchObject({ sheet: { name: 'Ilsa' }, choices: [] });
    expect(table.seat('Ilsa', { do: 'use', ability: 'Empathy' }).refusal.code).toBe('notAllowed');
    expect(charactersOf(table.game)).toEqual([{ id: '@1', name: 'Ilsa' }]);
  });
});

describe('typed dice', () => {
  test("are all asked for first, hit or miss, and a foe's save is not among them", () => {
    const table = fight();
    const wanted = (dice) => table.seat('Ilsa', { ...whip, dice }).refusal.details;
    expect(wanted([])).toEqual({ count: 1, sides: 20, purpose: 'attack', who: 'Ilsa' });
    expect([wanted([1]), wanted([20])]).toMatchObject(Array(2).fill({ count: 2, purpose: 'psionic damage' }));
    expect(table.seat('Ilsa', { ...whip, dice: [18, { total: 7 }] }).told[0].sentences.slice(1)).toEqual([
      '18 + 3 MIND + 6 abilities = 27: it hits Abbot.',
      'Psionic damage: 2d6 = 7.',
      'Abbot takes 7 psionic damage.',
      'Abbot makes the save.',
    ]);
  });

  test('of a blow that misses are passed over', () => {
    const table = fight([
      { ...brann, weapon: { ...brann.weapon, times: 2 } },
      { ...abbot, abilities: 0 },
    ]);
    table.seat('Brann', { do: 'strike', target: 'Abbot', dice: [1, 9, 15, 4] });
    expect(table.game.state.combatants[1].hp).toBe(73);
  });
});

test('a cone that catches someone hidden hurts them, and tells what an empty one does', () => {
  const [haunted, empty] = [fight(), fight([ilsa, brann, abbot])];
  const step = { ...blast, dice: [20, 6] };
  expect(checkAsSeat(haunted.game, { character: 'Ilsa' }, step)).toEqual({
    ok: true,
    summary: 'Ilsa: Psionic Blast, catching nobody',
    caught: [],
  });
  for (const table of [haunted, empty]) table.seat('Ilsa', step);
  expect(haunted.game.state.combatants[3].psionicDamage).toBe(6);
  expect(haunted.view('Ilsa')).toEqual(empty.view('Ilsa'));
  expect(haunted.told()).toEqual(['Round 1', 'Ilsa uses Psionic Blast.']);
});

test('a step is held, not refused, while someone hidden acts first', () => {
  const table = fight([lurker, ilsa, abbot]);
  const step = { ...whip, moment: table.view().moment };
  expect(table.view('Ilsa').you.why).toBeNull();
  expect(table.seat('Ilsa', step)).toEqual({ ok: false, refusal: null });
  expect(table.gm(pass('Lurker')).seat('Ilsa', step).ok).toBe(true);
});

test('that a foe is mindless is learnt only by spending a turn on it', () => {
  const table = fight([ilsa, { ...abbot, mindless: true }]);
  expect(table.view('Ilsa')).toEqual(fight([ilsa, abbot]).view('Ilsa'));
  const { told, events, game } = table.seat('Ilsa', whip);
  expect(told).toMatchObject([{ sentences: ['Ilsa tries Ego Whip on Abbot, to no effect.'] }]);
  expect(describeEvent(events[0])).toContain('Abbot is mindless');
  expect(game.state.fight.turn).toBe('#2');
});

test('odds are given only if the GM allows them, and leave out a hidden aura', () => {
  const guard = { ...lurker, at: [8, 1], defense: 'Tower of Iron Will' };
  const table = fight([ilsa, { ...abbot, abilities: 0 }, guard]);
  const odds = (options) => choice(table, 'Ilsa', 'Mind Thrust', options).targets.map((each) => each.odds);
  expect(odds({})).toEqual([null]);
  expect(odds({ odds: true })).toEqual([{ hit: 0.95, coma: 0, out: 0 }]);
});

test('an action with too many ways for odds is still offered, to a seat and to a bot', () => {
  const sick = (ac) => ({ inflicts: { name: 'Sick', rounds: '1d100', ac } });
  const weapon = { name: 'Sting', ...sick(-1), speed: 20, range: 500, and: [{ name: 'Tail', ...sick(-2) }] };
  const table = fight([{ ...ilsa, weapon }, abbot]);
  expect(choice(table, 'Ilsa', 'Sting', { odds: true }).targets[0]).toMatchObject({ name: 'Abbot', odds: null });
  const { rules, state } = table.game;
  expect(legalSteps(rules, state, 'Ilsa').find(({ name }) => name === 'Sting')).toMatchObject({ odds: [] });
});
