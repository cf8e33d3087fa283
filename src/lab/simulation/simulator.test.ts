import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corpusFight } from '../../../bench/corpus.ts';
import { melees, scriptedTactic } from '../../../tests/support/arbitraries.ts';
import { armedDuels } from '../../../tests/support/armed-duels.ts';
import { by, fight, grub, guard, ilsa, mace } from '../../../tests/support/table.ts';
import { compare, loadScenario, play, seededDice, simulate, trialScenario, writeScenario } from '../../index.ts';
import { solvedIfPossible } from '../duel/duel.ts';
import { Simulator } from './simulator.ts';
import { interval95 } from './statistics.ts';
import { addTallies } from './tally.ts';

const fights = fc.oneof(
  melees,
  fc.nat(10_000).map((number) => corpusFight(number).scenario),
);
/** A rehearsal costs far more than the trials that these tests play. */
const sometimes = fc.oneof({ arbitrary: fc.constant(false), weight: 9 }, { arbitrary: fc.constant(true), weight: 1 });
const encounter = (combatants, rules = {}) => loadScenario({ rules, initiative: ['Party', 'Cult'], combatants });

test('it agrees with the solver on random duels', () => {
  const trials = 10_000;
  const agrees = (input) => {
    const scenario = loadScenario(input);
    const exact = solvedIfPossible(scenario);
    fc.pre(exact !== null);
    const sampled = simulate(scenario, { trials, rehearse: false });
    const noise = (variance) => 5 * Math.sqrt(Math.max(0, variance) / trials) + 2 / trials;
    for (const [side, chance] of Object.entries(exact.win))
      expect(Math.abs(sampled.win[side] - chance)).toBeLessThan(noise(chance * (1 - chance)));
    if (sampled.unfinished > 0) return;
    const variance = sampled.rounds.shares.reduce(
      (sum, share, rounds) => sum + share * (rounds - exact.rounds) ** 2,
      0,
    );
    expect(Math.abs(sampled.rounds.mean - exact.rounds)).toBeLessThan(noise(variance));
    expect(Math.abs(sampled.combatants[0].hpSpent - exact.combatants[0].hpSpent)).toBeLessThan(noise(100));
  };
  const tactic = fc.oneof(fc.constantFrom('best', 'sensible'), scriptedTactic);
  fc.assert(fc.property(armedDuels(20, tactic, true), agrees), { seed: 1, numRuns: 100 });
});

test('any trial of any fight replays, as legal steps, to the same end', () => {
  const replays = (input, trial, rehearse) => {
    const scenario = loadScenario(input);
    const options = { seed: 5, maxRounds: 40, rehearse };
    const { arena } = new Simulator(scenario, options);
    for (let earlier = 0; earlier < trial; earlier++) arena.play(earlier);
    const script = writeScenario(trialScenario(scenario, trial, options));
    const numbers = ({ hp, psionicDamage, coma, at }) => [hp, psionicDamage, coma, at];
    expect(play(loadScenario(script), seededDice(0)).state.combatants.map(numbers)).toEqual(
      arena.scene.present.map(numbers),
    );
  };
  fc.assert(fc.property(fights, fc.integer({ min: 1, max: 5 }), sometimes, replays), { seed: 1, numRuns: 120 });
});

test('batches add up to the same result however they are cut', () => {
  const addsUp = (input, rehearse) => {
    const scenario = loadScenario(input);
    const one = new Simulator(scenario, { rehearse });
    const other = new Simulator(scenario, {}, one.preparation);
    const tally = [other.run(120, 200), one.run(7, 120), other.run(0, 7)].reduce(addTallies);
    expect(JSON.stringify(one.summarise(tally))).toBe(JSON.stringify(simulate(scenario, { trials: 200, rehearse })));
  };
  fc.assert(fc.property(fights, sometimes, addsUp), { seed: 1, numRuns: 30 });
});

test('a known melee, with an aura, a cone and waiting', () => {
  const sword = (bonus) => ({ bonus, damage: '1d8' });
  const weakest = { target: 'weakest' };
  const { win } = simulate(
    encounter([
      ilsa({
        level: 8,
        hp: 28,
        abilities: 6,
        at: [0, 0],
        ac: 12,
        weapon: sword(3),
        tactic: { attack: 'Ego Whip', defense: 'Intellect Fortress', ...weakest },
      }),
      guard('Brann', [6, 0], { side: 'Party', level: 5, hp: 30, ac: 15, weapon: sword(6), tactic: weakest }),
      guard('Grub', [15, 0], {
        level: 6,
        hp: 24,
        mind: 14,
        abilities: 5,
        weapon: sword(1),
        tactic: { attack: ['Psionic Blast', 'Mind Thrust'], target: 'first' },
      }),
      guard('Guard', [9, 1], { level: 6, hp: 34, ac: 15, weapon: sword(6), tactic: { target: 'random' } }),
      guard('Acolyte', [20, 10], { level: 2, hp: 10, weapon: sword(5), tactic: weakest }),
    ]),
  );
  expect(win.Party).toBeCloseTo(0.7985, 2);
});

test('it goes on from the middle of a fight, upkeep and all', () => {
  const thrust = { tactic: { attack: 'Mind Thrust' } };
  const crowd = [ilsa({ hp: 2, maintaining: ['Telekinesis'], ...thrust }), grub({ abilities: 0 })];
  const { combatants, draw } = simulate(fight(crowd, [by('Ilsa', 'pass')]), { trials: 50 });
  expect([draw, combatants[0].hpSpent]).toEqual([1, 0]);
});

test('a fight in which nothing can happen is a draw at once', () => {
  const armoured = { abilities: 0, ac: 30, at: [0, 0], weapon: mace, tactic: {} };
  expect(simulate(encounter([ilsa(armoured), grub(armoured)]), { trials: 10 })).toMatchObject({
    draw: 1,
    unfinished: 0,
    rounds: { most: 1 },
  });
});

test('a fight that drags on is a draw at the limit', () => {
  const giant = { abilities: 0, hp: 9999, weapon: mace };
  expect(simulate(encounter([ilsa(giant), grub(giant)]), { trials: 10, maxRounds: 25 })).toMatchObject({
    unfinished: 1,
    rounds: { mean: 25 },
  });
});

test('those who cannot attack at all are marked', () => {
  const { combatants } = simulate(encounter([ilsa(), guard('Armed', undefined, { weapon: mace }), guard('Bare')]), {
    trials: 1,
  });
  expect(combatants.map(({ unarmed }) => unarmed)).toEqual([false, false, true]);
});

test('none in 10,000 is not impossible', () => expect(interval95(0, 10_000)).toEqual([0, expect.closeTo(0.000384, 6)]));

test('the default is best play in a duel, and sensible anywhere else', () => {
  const tactics = (...args) =>
    simulate(encounter(...args), { trials: 1 }).combatants.map(({ tactic }) => tactic.split(',')[0]);
  expect(tactics([ilsa(), grub()])).toEqual(['best play', 'best play']);
  expect(tactics([ilsa({ weapon: mace }), grub()])).toEqual(['best play', 'best play']);
  expect(tactics([ilsa({ hp: 9999 }), grub({ hp: 9999 })])).toEqual(['sensible', 'sensible']);
  const reckless = { actions: [{ name: 'Nova', range: 240, burst: 20, damage: '2d6' }], tactic: { attack: 'Nova' } };
  expect(tactics([ilsa(), grub(reckless)])[0]).toBe('best play');
  expect(() => tactics([ilsa({ tactic: 'best' }), grub(), guard('Third')])).toThrow('exactly two');
});

test('a sensible psionic blasts a crowd, but not through friends', () => {
  const knot = (name, side) => [0, 1, 2, 3].map((y) => guard(`${name} ${y}`, [8, y], { side, weapon: mace }));
  const firstMove = (...crowd) =>
    trialScenario(encounter([ilsa({ abilities: 5, at: [0, 0] }), ...crowd]), 1).script[0].mode;
  expect(firstMove(...knot('Foe', 'Cult'))).toBe('Psionic Blast');
  expect(firstMove(...knot('Foe', 'Cult'), ...knot('Friend', 'Party'))).not.toBe('Psionic Blast');
});

test('a comparison runs both rulesets on the same dice', () => {
  const crowd = [
    ilsa({ abilities: 3, weapon: mace }),
    grub({ abilities: 3 }),
    guard('Guard', undefined, { hp: 4, weapon: mace }),
  ];
  const options = { trials: 5000, seed: 3 };
  expect(compare(encounter(crowd), encounter(crowd, { sleepHours: 6 }), options).change).toEqual({ Party: 0, Cult: 0 });
  const { before, after, change, changeInterval } = compare(
    encounter(crowd),
    encounter(crowd, { roundSeconds: 6 }),
    options,
  );
  expect(before).toEqual(simulate(encounter(crowd), options));
  expect(change.Party).toBeCloseTo(after.win.Party - before.win.Party, 12);
  expect(changeInterval.Party[0] < change.Party && change.Party < changeInterval.Party[1]).toBe(true);
});
