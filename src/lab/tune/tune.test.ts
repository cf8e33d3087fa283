import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../files/scenario/scenario.ts';
import { duel } from '../duel/duel.ts';
import { simulate } from '../simulation/simulator.ts';
import { dialsOf } from './dials.ts';
import { Search } from './search.ts';
import { tune } from './tune.ts';
import { describeTuning } from './words.ts';

const one = (name, more = {}) => ({ name, side: name, level: 5, hp: 18, mind: 16, abilities: 3, ...more });
const pair = { combatants: [one('Ilsa'), one('Abbot')] };

function searched(spans, most, gapOf) {
  const search = new Search(spans, most);
  const asked = [];
  const asking = search.run();
  for (let step = asking.next(); !step.done; step = asking.next(gapOf(step.value))) asked.push(`${step.value}`);
  return { best: search.best, exhaustive: search.exhaustive, asked };
}

describe('the search', () => {
  test('keeps to its tries, and claims the smallest or the nearest only when a brute force agrees', () => {
    const steps = [-2, -1, 0, 1, 2];
    const all = steps.flatMap((a) => steps.flatMap((b) => steps.map((c) => [a, b, c])));
    const landscape = fc.array(fc.nat(30), { minLength: all.length, maxLength: all.length });
    const property = fc.property(landscape, fc.integer({ min: 1, max: 160 }), (gaps, most) => {
      const gapOf = ([a, b, c]) => gaps[(a + 2) * 25 + (b + 2) * 5 + c + 2];
      const rank = (turn) =>
        gapOf(turn) * 100 + turn.filter(Boolean).length * 10 + turn.reduce((sum, each) => sum + Math.abs(each), 0);
      const { best, exhaustive, asked } = searched(Array(3).fill([-2, 2]), most, gapOf);
      expect(new Set(asked).size).toBe(asked.length);
      expect(asked.length).toBeLessThanOrEqual(most);
      if (most >= all.length) expect(exhaustive).toBe(true);
      if (exhaustive) expect(rank(best)).toBe(Math.min(...all.map(rank)));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('crosses a flat stretch, and moves no dial that it need not, in a space too large to try', () => {
    const gapOf = ([a, b, c]) => Math.min(2, Math.max(0, 5 - a)) + Math.abs(b + 2) + Math.max(0, 1 - c);
    expect(searched(Array(8).fill([-6, 6]), 400, gapOf)).toMatchObject({
      best: [5, -2, 1, 0, 0, 0, 0, 0],
      exhaustive: false,
    });
  });
});

test('it finds the least cost at which a mode falls out of use, as solving each cost by hand does', () => {
  const shareAt = (cost) => {
    const [{ uses }] = duel(loadScenario(pair, { attackModes: { 'Ego Whip': { cost } } })).combatants;
    return (uses['Ego Whip'] ?? 0) / ((uses['Ego Whip'] ?? 0) + uses['Mind Thrust']);
  };
  const cost = [3, 4, 5, 6, 7, 8].find((each) => shareAt(each) <= 0.2);
  const found = tune(loadScenario(pair), {
    targets: [{ measure: 'share', of: 'ego whip', most: 0.2 }],
    move: ['Ego Whip.cost'],
  });
  expect(found).toMatchObject({
    met: true,
    exhaustive: true,
    trials: null,
    house: { attackModes: { 'Ego Whip': { cost } } },
    changes: [{ label: 'Ego Whip: HP', from: 2, to: cost }],
    readings: [{ of: 'Ego Whip', before: expect.closeTo(shareAt(2)), after: expect.closeTo(shareAt(cost)) }],
  });
});

test('it tunes an added mode, and keeps the house rules that were in force', () => {
  const rules = { saveDC: 15, attackModes: { 'Brain Lock': { unlock: 2, cost: 3, damage: '1d4' } } };
  const { met, house, readings } = tune(loadScenario({ ...pair, rules }), {
    targets: [{ measure: 'share', least: 0.1 }],
    move: ['Brain Lock.cost', 'Brain Lock.damage'],
  });
  expect([met, readings.map(({ of }) => of)]).toEqual([true, ['Mind Thrust', 'Ego Whip', 'Brain Lock']]);
  expect(house).toMatchObject({ saveDC: 15, attackModes: { 'Brain Lock': { unlock: 2 } } });
  expect(duel(loadScenario(pair, house)).combatants[0].uses['Brain Lock']).toBeGreaterThan(0.1);
});

test('it says how near it came, and changes nothing that need not change', () => {
  const towards = (target, move, tries) => tune(loadScenario(pair), { targets: [target], move, tries });
  const short = towards({ measure: 'rounds', most: 1 }, ['basePsionicAC=8..12']);
  expect(short).toMatchObject({ met: false, tries: 5, changes: [{ to: 8 }], readings: [{ met: false }] });
  expect(describeTuning(short)[0]).toMatch(/^No change to these numbers/);
  expect(describeTuning(towards({ measure: 'rounds', most: 1 }, undefined, 4))[0]).toMatch(/^None of 4 rulesets/);
  expect(towards({ measure: 'win', least: 0.45, most: 0.55 })).toMatchObject({ met: true, changes: [], tries: 1 });
  // Values that do not go together are passed over.
  expect(towards({ measure: 'rounds', most: 1 }, ['coneShortRange=10,40']).changes).toEqual([]);
});

test('a group is simulated, and its figures are those of a plain simulation of the rules found', () => {
  const guard = (name) => ({ name, side: 'Guards', level: 3, hp: 14, weapon: { bonus: 3, damage: '1d8' } });
  const fight = { combatants: [one('Ilsa'), guard('Odo'), guard('Brann')] };
  const options = { trials: 2000, seed: 4 };
  const { met, house, trials, readings } = tune(loadScenario(fight), {
    ...options,
    targets: [{ measure: 'win', of: 'Ilsa', least: 0.7 }],
    move: ['Ego Whip.damage=2d6,3d6,4d6,6d6'],
  });
  expect([met, trials, readings[0].before < 0.7]).toEqual([true, 2000, true]);
  expect(readings[0].after).toBe(simulate(loadScenario(fight, house), options).win.Ilsa);
});

test.each([
  ['Mind Thrust.cost', [0, 1, 2, 3, 4, 5, 6, 7]],
  ['Ego Whip.damage', ['2d6-1', '2d6', '2d6+1', '2d6+2', '2d6+3', '2d6+4', '2d6+5', '2d6+6']],
  ['rules.attackModes.Ego Whip.damage=3D6,1d6', ['1d6', '2d6', '3d6']],
  ['Ego Whip.range=30,10', [10, 30, 'unlimited']],
  ['stunSeconds', [60, 120, 180, 240, 300, 360, 420]],
])('%s can be %j', (asked, values) => {
  expect(dialsOf(loadScenario(pair).rules, [asked], [])[0].values).toEqual(values);
});

test.each([
  [{ move: ['Ego Whp.cost'] }, /"Ego Whp.cost".*Did you mean "Ego Whip.cost"/],
  [{ move: ['Ego Whip.cone'] }, /is a choice/],
  [{ move: ['Ego Whip.range'] }, /Give values/],
  [{ move: ['Ego Whip.cost=-2..2'] }, /whole number from 0/],
  [{ move: [] }, /no number to move/],
  [{ targets: [] }, /no target/],
  [{ targets: [{ measure: 'share', of: 'Psychic Crush', least: 0.1 }] }, /no attack mode called/],
  [{ targets: [{ measure: 'win', least: 50 }] }, /more than 1/],
  [{ targets: [{ measure: 'rounds', least: 5, most: 4 }] }, /more than its most/],
  [{ targets: [{ measure: 'rounds' }] }, /needs a least/],
  [{ tries: 0 }, /tries/],
])('it refuses %j', (options, message) => {
  expect(() => tune(loadScenario(pair), { targets: [{ measure: 'rounds', most: 3 }], ...options })).toThrow(message);
});
