import fc from 'fast-check';
import { expect, test } from 'vitest';
import { melees } from '../../../tests/support/arbitraries.ts';
import { attack, fight, grub, ilsa } from '../../../tests/support/table.ts';
import {
  apply,
  choices,
  describeEvent,
  loadScenario,
  play,
  scenarioOf,
  seededDice,
  standings,
  writeScenario,
} from '../../index.ts';

/** Mostly a legal action by whoever acts, and otherwise something of the GM's that may well be refused. */
function randomStep(rules, state, dice) {
  const pick = (items) => items[dice.roll(1, items.length) - 1];
  const anyone = () => pick(state.combatants).name;
  const by = state.combatants.find(({ id }) => id === state.fight?.turn)?.name ?? anyone();
  const open = choices(rules, state, by).filter(({ refusal }) => refusal === null);
  if (open.length > 0 && dice.roll(1, 4) > 1) {
    const { do: action, name } = pick(open);
    const fields = {
      attack: { mode: name, target: anyone() },
      strike: { target: anyone() },
      use: { ability: name },
      defend: { mode: name },
    };
    return { do: action, by, ...fields[action] };
  }
  const amount = { target: anyone(), amount: dice.roll(1, 12), psionic: pick([true, false]) };
  return pick([
    { do: 'damage', ...amount },
    { do: 'heal', ...amount },
    { do: 'heal', ...amount },
    { do: 'move', by: anyone(), to: [dice.roll(1, 12), dice.roll(1, 12)] },
    { do: pick(['start', 'start', 'end', 'sleep']) },
    { do: 'rest', minutes: dice.roll(1, 200) },
    { do: 'levelUp', by: anyone(), hp: 3 },
    { do: 'check', by: anyone(), accept: true },
    { do: 'pass', by: anyone() },
    { do: 'reorder', target: anyone(), before: anyone() },
    {
      do: 'edit',
      target: anyone(),
      set: pick([{ absent: true }, { absent: false }, { side: 'S1' }, { abilities: 12 }]),
    },
    { do: 'edit', target: anyone(), clear: ['weapon'] },
    { do: 'add', combatants: [{ name: `Late ${state.nextId}`, hp: 9, abilities: 1, side: pick(['S0', 'S9']) }] },
    state.combatants.length > 2 ? { do: 'remove', target: anyone() } : { do: 'end' },
  ]);
}

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Plays at random, and shows `check` each step with the state before it and its outcome. */
function forRandomGames(check, finish?) {
  const game = (input, seed) => {
    const scenario = loadScenario({ ...input, fight: false });
    const dice = seededDice(seed);
    const script = [];
    let { state } = scenario;
    for (let count = 0; count < 60; count++) {
      const step = count === 0 ? { do: 'start' } : randomStep(scenario.rules, state, dice);
      const outcome = apply(scenario.rules, frozen(state), step, dice);
      check(scenario.rules, state, outcome);
      if (!outcome.ok) continue;
      script.push(outcome.step);
      state = JSON.parse(JSON.stringify(outcome.state));
    }
    finish?.(scenario, script, state);
  };
  fc.assert(fc.property(melees, fc.nat(), game), { seed: 1, numRuns: 60 });
}

test('every step leaves a lawful state, and can be told', () => {
  forRandomGames((rules, _, outcome) => {
    if (!outcome.ok) return expect(outcome.refusal.message).toMatch(/^[^\n]+[.?]$/);
    expect(outcome.events.map(describeEvent).join(' ')).not.toMatch(/undefined|NaN|null/);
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
    (scenario, script, state) => expect(play({ ...scenario, script }, seededDice(0)).state).toEqual(state),
  );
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
