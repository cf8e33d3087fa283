import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { duels, scriptedTactic } from '../../../tests/support/arbitraries.ts';
import { bruteForce } from '../../../tests/support/brute-force.ts';
import { near } from '../../../tests/support/near.ts';
import { advise, bestMoveMap, duel, loadScenario } from '../../index.ts';
import { solvedIfPossible } from '../exact.ts';
import { openingsOf, ringOf } from './ring.ts';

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
    const leaders = openingsOf(ringOf(scenario)).map(({ leader }) => leader);
    check(
      result,
      (payoff) => leaders.reduce((sum, leader) => sum + bruteForce(scenario, leader, payoff), 0) / leaders.length,
    );
    expect(result.win.A + result.win.B + result.draw).toEqual(near(1));
  };
  fc.assert(fc.property(duels(5, tactic), holds), { seed: 2, numRuns: 100 });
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

test('weapons are left out, and it says so', () => {
  const armed = duel(pair({ ...master(20), weapon: { damage: '9d9', speed: 20 } }, master(20)));
  expect(armed).toEqual({ ...duel(pair(master(20))), notes: [expect.stringContaining('Weapons')] });
});

test.each([
  ['MB', () => pair(master(9999))],
  ['each round', () => pair(master(9), master(9), { initiativeRoll: 'per-round' })],
  ['exactly two', () => loadScenario({ combatants: [{ name: 'A', hp: 1 }] })],
])('a duel beyond it (%s) points to simulate', (cause, scenario) => {
  expect(() => duel(scenario())).toThrow(new RegExp(`${cause}.*simulate`));
});
