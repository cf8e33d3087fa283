import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brawls, melees, stepFields, steps } from '../../../tests/support/arbitraries.ts';
import { attack, fight, grub, ilsa } from '../../../tests/support/table.ts';
import {
  apply,
  choices,
  describeEvent,
  legalSteps,
  loadScenario,
  play,
  scenarioOf,
  seededDice,
  standings,
  writeScenario,
} from '../../index.ts';
import { eventSchema } from '../campaign/event-schema.ts';
import { stateSchema } from '../campaign/schema.ts';
import { validateExactly } from '../validate.ts';
import { stepSchema } from './step-schema.ts';

const noDice = { roll: () => expect.unreachable('A step that was taken holds all its dice.') };

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A number picks among the legal steps of whoever acts. A step is taken as it is, or by whoever acts. */
const moves = fc.array(fc.oneof(fc.nat(), fc.record({ step: steps, byWhoActs: fc.boolean() })), {
  minLength: 40,
  maxLength: 40,
});

function actingIn({ combatants, fight }, pick) {
  return fight?.turn ?? combatants[pick % combatants.length]?.id;
}

function stepFrom(rules, state, move) {
  if (typeof move === 'object')
    return move.byWhoActs && move.step.by ? { ...move.step, by: actingIn(state, 0) ?? 'N0' } : move.step;
  const who = actingIn(state, move);
  const legal = who ? legalSteps(rules, state, who) : [];
  return legal[move % legal.length]?.step ?? { do: 'start' };
}

/** Plays at random, and shows `check` each step with the state before it and its outcome. */
function forRandomGames(check, finish?, numRuns = 40) {
  const game = (input, planned, seed) => {
    const scenario = loadScenario({ ...input, fight: false });
    const dice = seededDice(seed);
    const script = [];
    let { state } = scenario;
    for (const move of [{ step: { do: 'start' } }, ...planned]) {
      const outcome = apply(scenario.rules, frozen(state), stepFrom(scenario.rules, state, move), dice);
      check(scenario.rules, state, outcome);
      if (!outcome.ok) continue;
      script.push(outcome);
      state = JSON.parse(JSON.stringify(outcome.state));
    }
    finish?.(scenario, script, state);
  };
  // Shrinking a whole game would take minutes.
  fc.assert(fc.property(fc.oneof(brawls, brawls, melees), moves, fc.nat(), game), {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
}

test('the random steps are of every kind that there is', () => {
  expect(Object.keys(stepFields)).toEqual(stepSchema.def.options.map(({ shape }) => shape.do.options[0]));
});

test('every step leaves a lawful state, and can be told', () => {
  forRandomGames((rules, _, outcome) => {
    const words = outcome.ok ? outcome.events.map(describeEvent).join(' ') : outcome.refusal.message;
    expect(words).not.toMatch(/undefined|NaN|null|\[object|#\d|\b[a-z]+[A-Z]/);
    if (!outcome.ok) return expect(words).toMatch(/^[^\n]+[.?]$/);
    validateExactly(stateSchema, outcome.state);
    for (const event of outcome.events) validateExactly(eventSchema, event);
    const { combatants, round, turn } = standings(rules, outcome.state);
    for (const each of outcome.state.combatants) {
      expect(each.hp >= 0 && each.hp <= each.maxHp && each.psionicDamage >= 0).toBe(true);
      expect(each.coma || each.psionicDamage <= each.hp).toBe(true);
    }
    for (const each of combatants.filter(({ out }) => out))
      expect([each.defense, each.maintaining]).toEqual([null, []]);
    const able = combatants.filter(({ out, absent }) => !out && !absent).map(({ name }) => name);
    if (round !== null) expect(able.length > 0 ? able : [null]).toContain(turn);
  });
});

test('a game saved and restored after every step, with refusals between, matches one played straight through', () => {
  forRandomGames(
    () => {},
    (scenario, taken, state) => {
      const replayed = play({ ...scenario, script: taken.map(({ step }) => step) }, noDice);
      const told = ({ step, events }) => ({ step, events });
      expect(replayed.steps.map(told)).toEqual(taken.map(told));
      expect(replayed.state).toEqual(state);
    },
  );
});

test('every step that is offered as legal is taken', () => {
  const takeEach = (rules, state) => {
    for (const { id } of state.combatants) {
      for (const { step } of legalSteps(rules, state, id))
        expect(apply(rules, state, step, seededDice(1)).refusal, JSON.stringify(step)).toBeUndefined();
    }
  };
  forRandomGames(takeEach, undefined, 12);
});

test('any moment can be written as a scenario that opens on it', () => {
  const withoutIds = (rules, state) => {
    const { combatants, order, ...rest } = standings(rules, state);
    return {
      ...rest,
      order: order.map(({ id, ...place }) => place),
      combatants: combatants.map(({ id, ...each }) => each),
    };
  };
  forRandomGames(
    () => {},
    ({ rules }, _, state) => {
      const reopened = loadScenario(writeScenario(scenarioOf(rules, state)));
      expect(withoutIds(reopened.rules, reopened.state)).toEqual(withoutIds(rules, state));
    },
  );
});

test('with no roller, a step asks for its dice one roll at a time', () => {
  const { rules, state } = fight([ilsa(), grub()]);
  const wanted = (dice) => apply(rules, state, attack('Ego Whip', dice)).refusal?.details;
  expect(wanted(undefined)).toEqual({ count: 1, sides: 20, purpose: 'attack', who: 'Ilsa' });
  expect(wanted([15])).toEqual({ count: 2, sides: 6, purpose: 'psionic damage', who: 'Ilsa' });
  expect(wanted([15, 1, 2])).toEqual({ count: 1, sides: 20, purpose: 'WILL save', who: 'Grub' });
  expect(wanted([15, 1, 2, 3])).toBeUndefined();
});

test('a malformed step is a refusal, not a crash', () => {
  const { rules, state } = fight([ilsa(), grub()]);
  expect(apply(rules, state, { do: 'heal', target: 'Ilsa', amount: Number.NaN }).refusal.code).toBe('invalid');
  fc.assert(
    fc.property(fc.anything(), (step) => !apply(rules, state, step).ok),
    { seed: 1 },
  );
});

test('choices warn of a cost that fells, and say why the rest are closed', () => {
  const { rules, state } = fight([ilsa({ hp: 4, psionicDamage: 3, abilities: 5 }), grub()]);
  expect(choices(rules, state, 'Ilsa').slice(0, 4)).toMatchObject([
    { name: 'Mind Thrust', refusal: null, warning: null },
    { name: 'Ego Whip', refusal: null, warning: 'Paying 2 HP for Ego Whip puts Ilsa in a coma.' },
    { name: 'Psionic Blast', refusal: { code: 'cannotPay' } },
    { name: 'Id Insinuation', refusal: { code: 'notManifested' } },
  ]);
});
