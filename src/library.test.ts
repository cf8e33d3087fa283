import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { near } from '../tests/support/near.ts';
import { attack, by, camp, fight, grub, guard, ilsa, mace } from '../tests/support/table.ts';
import * as ironwill from './index.ts';
import { compareOnThreads, simulateOnThreads } from './threads/index.ts';

const {
  apply,
  InputError,
  legalSteps,
  loadGame,
  loadRules,
  loadScenario,
  odds,
  play,
  saveGame,
  seededDice,
  standings,
} = ironwill;
const copy = (value) => JSON.parse(JSON.stringify(value));

const { games, stateAfterFirstGame, duels } = JSON.parse(readFileSync('tests/fixtures/results-v1.json', 'utf8'));

describe('what release 1.0.0 gave', () => {
  const numbers = (rules, state) => {
    const { round, turn, clock, combatants } = standings(rules, state);
    const fields = ['hp', 'psionicDamage', 'psionicAC', 'defense', 'coma', 'stunned', 'afraid'];
    return { round, turn, clock, combatants: combatants.map((each) => fields.map((field) => each[field])) };
  };

  test.each(games)('for the script with seed $seed is given still, die for die', ({ seed, scenario, dice, after }) => {
    const loaded = loadScenario(scenario);
    const { state, steps } = play(loaded, seededDice(seed));
    expect(steps.flatMap(({ step }) => step.dice ?? []).join(' ')).toBe(dice);
    expect(numbers(loaded.rules, state)).toEqual(after);
  });

  test.each(duels)('for duel %# is given still', ({ scenario, win, draw }) => {
    expect(ironwill.duel(loadScenario(scenario))).toMatchObject({
      win: { A: near(win.A), B: near(win.B) },
      draw: near(draw),
    });
  });

  test('as a bare state, in mid-fight, can be played on', () => {
    const { rules } = loadScenario(games[0].scenario);
    expect(numbers(rules, stateAfterFirstGame)).toEqual(games[0].after);
    const passed = apply(rules, stateAfterFirstGame, by(games[0].after.turn, 'pass'), seededDice(1));
    expect(passed).toMatchObject({ ok: true, state: { version: 2 } });
  });
});

describe('a saved game', () => {
  const game = fight([ilsa(), grub()], [attack('Ego Whip', [9, 1, 1, 1])], { roundSeconds: 6 });
  const saved = JSON.parse(saveGame(game));

  test('opens as it was, from text or parsed', () => {
    for (const given of [saveGame(game), saved])
      expect(loadGame(given)).toEqual({ rules: game.rules, state: game.state });
  });

  test.each([
    [saveGame(game).slice(0, -9), 'damaged or cut short'],
    ['null', 'not a game that Ironwill saved'],
    [game.state, 'not a game that Ironwill saved'],
    [{ ...saved, version: 99 }, 'saved by a newer Ironwill, in format 99'],
    [{ ...saved, rules: { roundSeconds: 0 } }, 'The saved rules are damaged: roundSeconds'],
    [{ ...saved, state: undefined }, 'The state is missing.'],
    [{ ...saved, state: { ...saved.state, nextId: 2 } }, 'Grub has the id #2, which a newcomer would be given too.'],
  ])('is refused if damaged: %#', (given, message) => expect(() => loadGame(given)).toThrow(message));
});

describe('a stored state', () => {
  const { rules, state } = fight([ilsa({ hp: 5 }), grub({ hp: 5 })]);
  const damaged = copy(state);
  delete damaged.combatants[1].abilities;
  const message = 'The state cannot be read: combatant 2 (Grub), abilities: It is missing';
  const [sound, broken] = [state, damaged].map((each) => ({ rules, state: each }));
  const calls = { ...ironwill };
  const onState =
    'standings winner choices legalSteps suggest odds stepOdds coneOdds abilityOdds wakingOdds scenarioOf';
  const onEncounter = 'duel advise bestMoveMap simulate trialScenario saveGame play';

  test.each([
    ...onState.split(' ').map((name) => [name, () => calls[name](rules, damaged, 'Ilsa', 'Grub')]),
    ...onEncounter.split(' ').map((name) => [name, () => calls[name](broken)]),
    ['compare', () => ironwill.compare(sound, broken)],
    ['simulateOnThreads', () => simulateOnThreads(broken)],
    ['compareOnThreads', () => compareOnThreads(sound, broken)],
  ])('with a field missing is named as damaged by %s', async (_, call) => {
    const error = await (async () => call())().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });

  test.each([state, stateAfterFirstGame])('with any one field missing is refused by apply: %#', (given) => {
    for (const part of [(whole) => whole, (whole) => whole.fight, (whole) => whole.combatants[0]]) {
      for (const field of Object.keys(part(given)).filter((each) => each !== 'version')) {
        const stored = copy(given);
        delete part(stored)[field];
        expect(apply(rules, stored, { do: 'end' }).refusal?.code, field).toBe('invalid');
      }
    }
  });

  test('that its owner changes between calls is read as it now is', () => {
    const own = copy(state);
    standings(rules, own);
    own.combatants[0].hp = 2;
    expect(standings(rules, own).combatants[0].hp).toBe(2);
  });
});

describe('a bot', () => {
  test('is given whole steps with their odds, for whoever has the turn alone', () => {
    const { rules, state } = fight([ilsa({ abilities: 0, weapon: mace }), guard('Rat', undefined, { hp: 3 })]);
    expect(legalSteps(rules, state, 'Ilsa')).toMatchObject([
      {
        step: { do: 'strike', by: '#1', target: '#2' },
        target: 'Rat',
        odds: [{ hit: 0.65, out: near((0.65 * 4) / 6) }],
      },
      { step: { do: 'pass', by: '#1' }, odds: [] },
    ]);
    expect(legalSteps(rules, state, 'Rat')).toEqual([]);
  });

  test('is offered no step that would be refused, even for an action that lands nothing', () => {
    const table = { abilities: [{ name: 'Bless', dc: 1, oncePerTarget: true }] };
    const sheet = { abilities: 1, receivedToday: ['Bless'], actions: [{ name: 'Shout', cone: true }] };
    const { rules, state } = camp(sheet, [], table);
    expect(legalSteps(rules, state, 'Ilsa').map(({ name }) => name)).toEqual(['Thought Shield']);
  });

  test('can play a fight out on suggestions, and is told who won', () => {
    let { rules, state } = fight([ilsa(), guard('Rat')]);
    const dice = seededDice(1);
    expect(ironwill.winner(rules, state)).toBeNull();
    for (let steps = 0; steps < 50 && !ironwill.winner(rules, state); steps++)
      state = apply(rules, state, ironwill.suggest(rules, state), dice).state;
    expect(ironwill.winner(rules, state)).toBe('Party');
  });

  test('can roll a character and add them', () => {
    const { rules, state } = camp({});
    const { combatant } = ironwill.rollCharacter(rules, { name: 'Odo', level: 3, hitDice: '4' }, seededDice(1));
    const added = apply(rules, state, { do: 'add', combatants: [combatant] }).state.combatants[1];
    expect(added).toMatchObject({ name: 'Odo', level: 3, hp: 12 });
  });

  test('is refused the odds of an action that can go too many ways', () => {
    // Which of the two doses is the longer decides the AC that later blows meet.
    const sick = (ac) => ({ inflicts: { name: 'Sick', rounds: '1d100', ac } });
    const weapon = { ...sick(-1), and: [{ name: 'Tail', ...sick(-2) }] };
    const { rules, state } = fight([ilsa({ weapon }), grub()]);
    expect(() => odds(rules, state, 'Ilsa', 'Grub')).toThrow('Weapon can go more than 8,000 ways');
  });

  test('is given no odds against someone absent, whom apply would refuse', () => {
    const { rules, state } = fight([
      ilsa({ weapon: { ...mace, speed: 12 } }),
      grub(),
      guard('Rat', undefined, { absent: true }),
    ]);
    const { message } = apply(rules, state, by('Ilsa', 'strike', { target: 'Rat' })).refusal;
    expect(odds(rules, state, 'Ilsa', 'Rat').weapon).toMatchObject({ hit: 0, harm: 0, unreachable: message });
  });
});

test('a short range past the medium one is refused', () => {
  expect(() => loadRules({ coneShortRange: 40 })).toThrow('40 ft cannot be more than its medium range of 30 ft');
});

test.each([
  ['+3', { mind: 10, mindBonus: 3 }],
  ['"+3"', { mind: 10, mindBonus: 3 }],
  ['-1', { mind: 10, mindBonus: -1 }],
  ['3', { mind: 3, mindBonus: -3 }],
])('"mind: %s" is read as %o', (written, read) => {
  const { rules, state } = loadScenario(`combatants: [{ name: Ilsa, hp: 9, mind: ${written} }]`);
  expect(standings(rules, state).combatants[0]).toMatchObject(read);
});
