import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scriptedTactic } from '../../../tests/support/arbitraries.ts';
import { armedDuels } from '../../../tests/support/armed-duels.ts';
import { bruteForce } from '../../../tests/support/brute-force.ts';
import { near } from '../../../tests/support/near.ts';
import { by, fight, grub, guard, ilsa, mace } from '../../../tests/support/table.ts';
import { advise, apply, bestMoveMap, duel, loadScenario, seededDice } from '../../index.ts';
import { solvedIfPossible } from './duel.ts';

const pair = (a, b = a, rules = {}) =>
  loadScenario({
    rules,
    initiative: ['A', 'B'],
    combatants: [
      { name: 'A', side: 'A', ...a },
      { name: 'B', side: 'B', ...b },
    ],
  });
const thruster = (hp) => ({ hp, mind: 14, abilities: 3, tactic: { attack: 'Mind Thrust' } });
const master = (hp) => ({ hp, mind: 16, level: 11, abilities: 9 });

describe('known answers', () => {
  test('Mind Thrusts at 30 HP', () => {
    expect(duel(pair(thruster(30)))).toMatchObject({ win: { A: near(0.5080030518489) }, draw: near(0.035009210937) });
  });

  test('a free attack, which can miss for ever', () => {
    const { win, draw } = duel(pair(thruster(14), thruster(16), { attackModes: { 'Mind Thrust': { cost: 0 } } }));
    expect([win.A, draw]).toEqual([near(0.4710556088504), 0]);
  });

  test('best play with every mode', () => {
    const { win } = duel(pair(master(30)));
    expect(win.A - win.B).toEqual(near(0.3055457584542));
  });

  test('a foe who cannot be hit is a certain draw, at no cost', () => {
    expect(duel(pair({ hp: 10, abilities: 1 }, { hp: 10, mindBonus: 11 }))).toMatchObject({
      draw: 1,
      rounds: 1,
      combatants: [{ hpSpent: 0 }, {}],
    });
  });

  test('one throw of the dice', () => {
    // A can pay once, hits on 10 or more, and needs 4 or more on the d8.
    expect(duel(pair({ hp: 2, abilities: 1 }, { hp: 3 })).win).toEqual({ A: near(0.55 * (5 / 8)), B: 0 });
  });

  test('someone who is out has already lost', () =>
    expect(duel(pair(master(9), { hp: 0 })).win).toEqual({ A: 1, B: 0 }));
});

function againstBruteForce(tactic, check) {
  const holds = (input) => {
    const scenario = loadScenario(input);
    const result = solvedIfPossible(scenario);
    fc.pre(result !== null);
    const leaders = input.initiative ? [Number(input.initiative[0] === 'B')] : [0, 1];
    check(
      result,
      (payoff) => leaders.reduce((sum, leader) => sum + bruteForce(scenario, leader, payoff), 0) / leaders.length,
    );
    expect(result.win.A + result.win.B + result.draw).toEqual(near(1));
  };
  fc.assert(fc.property(armedDuels(4, tactic), holds), { seed: 2, numRuns: 60 });
}

test('fixed tactics match brute force', () => {
  againstBruteForce(scriptedTactic, ({ win }, slow) =>
    expect(win).toEqual({ A: near(slow([1, 0])), B: near(slow([0, 1])) }),
  );
});

test('best play matches brute force', () => {
  const tactic = fc.oneof({ arbitrary: fc.constant('best'), weight: 3 }, scriptedTactic);
  againstBruteForce(tactic, ({ win }, slow) => expect(win.A - win.B).toEqual(near(slow([1, -1]))));
});

describe('advice', () => {
  test("ranks every move, and the best is worth the duel's outcome", () => {
    const scenario = pair(master(40));
    const { win } = duel(scenario);
    const { name, moves } = advise(scenario);
    expect(name).toBe('A');
    expect(moves).toHaveLength(8);
    expect(moves[0]).toMatchObject({ worth: near(win.A - win.B), givesAway: near(0) });
    for (const { worth, givesAway } of moves) expect(worth + givesAway).toEqual(near(moves[0].worth));
  });

  test('values a wasted defense as the loss of its cost', () => {
    const { win } = duel(pair(master(38), master(40)));
    expect(advise(pair(master(40))).moves.find(({ name }) => name === 'Intellect Fortress').worth).toEqual(
      near(win.A - win.B),
    );
  });

  test('is for the other when the one to act must lose the turn', () => {
    expect(advise(pair({ ...master(20), afraid: 2 }, master(20))).name).toBe('B');
  });

  test('after a wait, is for whoever chooses next, and names only what they can do', () => {
    const armed = { weapon: mace, at: [0, 0] };
    for (const [waits, name] of [
      [['Ilsa'], 'Grub'],
      [['Ilsa', 'Grub'], 'Ilsa'],
    ]) {
      const now = fight(
        [ilsa(armed), grub({ ...armed, at: [5, 0] })],
        waits.map((who) => by(who, 'wait')),
      );
      const advice = advise(now);
      expect(advice.name).toBe(name);
      for (const { steps } of advice.moves) expect(apply(now.rules, now.state, steps[0], seededDice(1)).ok).toBe(true);
      expect(advice.moves.map((move) => move.do)).toContain(name === 'Grub' ? 'wait' : 'strike');
    }
  });

  test('ignores the fallen', () => {
    const [two, more] = [[], [guard('Dead', undefined, { hp: 0 })]].map((fallen) =>
      advise(fight([ilsa(), ...fallen, grub()])),
    );
    expect(more.moves.map(({ worth }) => worth)).toEqual(two.moves.map(({ worth }) => worth));
  });

  test('is against best play unless it is asked otherwise', () => {
    const scenario = pair(master(20), { ...master(20), tactic: {} });
    expect(advise(scenario)).toMatchObject({ foeTactic: 'best play', moves: advise(pair(master(20))).moves });
    expect(advise(scenario, { againstTactic: true }).foeTactic).toBe('passes');
    expect(advise(scenario, { againstTactic: true }).moves[0].worth).toBeGreaterThan(advise(scenario).moves[0].worth);
  });

  test('agrees with the map', () => {
    const hurt = (margin) => ({ ...master(margin + 5), psionicDamage: 5 });
    for (const cell of bestMoveMap(pair(master(24))).cells.filter((_, index) => index % 37 === 0)) {
      expect(advise(pair(hurt(cell.margin), hurt(cell.foeMargin))).moves[0]).toMatchObject({
        name: cell.move,
        worth: near(cell.worth),
      });
    }
  });
});

test('minds alone leave weapons out, and say so', () => {
  const armed = pair(
    { ...master(20), abilities: 5, weapon: { damage: '9d9', speed: 20, range: 20 } },
    { ...master(20), abilities: 5 },
  );
  const minds = duel(pair({ ...master(20), abilities: 5 }));
  expect(duel(armed, { mindsAlone: true })).toEqual({ ...minds, notes: [expect.stringContaining('Weapons')] });
  expect(duel(armed).win.A).toBeGreaterThan(minds.win.A + 0.1);
});

test('each move that a swordsman needs is another attack for the psionic', () => {
  const seer = { level: 6, hp: 22, mind: 16, abilities: 3, ac: 11, tactic: { attack: ['Ego Whip', 'Mind Thrust'] } };
  const brute = { level: 6, hp: 30, ac: 16, weapon: { bonus: 8, damage: '1d8+2' }, tactic: {} };
  const wins = (distance, rules) => Math.round(100 * duel(pair(seer, brute, rules), { distance }).win.A);
  expect([wins(10), wins(50), wins(300), wins(50, { freeMove: 60 })]).toEqual([45, 64, 87, 45]);
});

test.each([
  ['MB', () => pair(master(9999))],
  ['each round', () => pair(master(9), master(9), { initiativeRoll: 'per-round' })],
  ['Potion', () => pair({ ...master(9), actions: [{ name: 'Potion', heal: '1d6' }] })],
  ['Mending', () => pair({ ...master(9), conditions: [{ name: 'Mending', eachRound: 1 }] })],
  [
    'again and again',
    () =>
      pair({
        hp: 9,
        actions: [{ name: 'Gaze', save: 'will', inflicts: { name: 'Held', rounds: 3, losesTurns: true } }],
      }),
  ],
  ['exactly two', () => loadScenario({ combatants: [{ name: 'A', hp: 1 }] })],
])('a duel beyond it (%s) points to simulate', (cause, scenario) => {
  expect(() => duel(scenario())).toThrow(new RegExp(`${cause}.*simulate`));
});
