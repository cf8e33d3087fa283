import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dungeon } from '../../../bench/scenarios.ts';
import { apply, balance, loadScenario, seededDice, simulate } from '../../index.ts';
import { withHeadCount } from './head-count.ts';
import { carriedOver } from './lending.ts';
import { bracket, nextRun } from './search.ts';
import { describeBalance } from './words.ts';

// Each archer has one arrow, and a hit fells the hero, who cannot hurt anyone.
const arrow = { name: 'Arrow', bonus: 0, damage: '1d4', range: 500, charges: 1 };
const archer = (name, more = {}) => ({
  name,
  side: 'Foes',
  hp: 1,
  actions: [arrow],
  tactic: { attack: 'Arrow' },
  ...more,
});
const hero = (ac) => ({ name: 'Hero', hp: 1, ac });
const balanced = (combatants, options) => balance(loadScenario({ combatants }), { foe: 'Archer', ...options });

test('it finds the count that the arithmetic gives, and its curve', () => {
  // One arrow in ten hits, so n archers fell the hero with a chance of 1 - 0.9^n: 46.9% for 6, and 52.2% for 7.
  const result = balanced([hero(18), archer('Archer 1'), archer('Archer 2')], { risk: 0.5 });
  expect(result).toMatchObject({ foe: 'Archer', present: 2, count: 6, tooMany: 7, finished: true });
  expect(result.curve.map(({ count }) => count)).toEqual(expect.arrayContaining([4, 5, 6, 7, 8, 9]));
  for (const { count, risk, interval } of result.curve) {
    const width = interval[1] - interval[0];
    expect(Math.abs(risk - (1 - 0.9 ** count))).toBeLessThanOrEqual(width);
    if (count === 6 || count === 7) expect(width).toBeLessThanOrEqual(0.02);
  }
  expect(result.trials).toBeLessThan(30_000);
  expect(describeBalance(result)[0]).toBe('Archer: at most 6.');
});

test('it says so when one is too many, when even none is, and when any number fits', () => {
  const answer = (combatants, options) => {
    const result = balanced(combatants, { risk: 0.2, ...options });
    return [result.count, result.tooMany, describeBalance(result)[0]];
  };
  expect(answer([hero(10), archer('Archer')])).toEqual([0, 1, 'Archer: even one is too many.']);
  expect(answer([hero(10), archer('Archer'), archer('Captain')])).toEqual([null, 0, 'Archer: no number fits.']);
  expect(answer([hero(10), archer('Archer', { actions: [], tactic: {} })], { most: 30 })).toEqual([
    30,
    null,
    'Archer: any number up to 30 fits, and no more were tried.',
  ]);
});

test('it says so when the risk is too near the limit to tell', () => {
  const result = balanced([hero(18), archer('Archer')], { risk: 0.19 });
  expect(describeBalance(result).at(-1)).toMatch(/^With 2 it is too near 19%/);
});

test('a party that cannot win has lost, though nobody falls', () => {
  const combatants = [hero(10), archer('Archer', { actions: [], tactic: {} })];
  expect(balanced(combatants, { risk: 0.5, that: 'loses' })).toMatchObject({ count: 0, tooMany: 1 });
});

test.each([
  [{ foe: 'Archers' }, 'Did you mean "Archer"?'],
  [{ foe: 'Hero' }, 'whose risk this is'],
  [{ side: 'Prty' }, 'Did you mean "Party"?'],
  [{ risk: 10 }, 'from 0.001 to 0.999'],
  [{ that: 'dies' }, 'falls, loses'],
])('%j is refused', (options, message) =>
  expect(() => balanced([hero(10), archer('Archer 1')], { risk: 0.1, ...options })).toThrow(message),
);

test('a fight under way is refused', () => {
  const { rules, state } = loadScenario({ combatants: [hero(10), archer('Archer')] });
  const begun = apply(rules, state, { do: 'start' }, seededDice(1)).state;
  expect(() => balance({ rules, state: begun }, { foe: 'Archer', risk: 0.1 })).toThrow('under way');
});

test('the search ends on the step of any rising curve, however borrowed styles mislead it', () => {
  const goals = fc.record({ step: fc.nat(60), borrowedStep: fc.nat(60), start: fc.integer({ min: 1, max: 50 }) });
  const property = fc.property(goals, ({ step, borrowedStep, start }) => {
    const samples = new Map();
    const next = () => nextRun([...samples.values()], { risk: 0.3, precision: 0.01, start, most: 50 });
    for (let run = next(); run; run = next()) {
      const styles = run.afresh ?? samples.get(run.count).styles;
      const risk = run.count < (styles === 'own' ? step : borrowedStep) ? 0.25 : 0.35;
      samples.set(run.count, { ...run, styles, bad: Math.round(run.trials * risk) });
    }
    const { fits, over } = bracket([...samples.values()], 0.3);
    expect([fits?.count, over?.count]).toEqual([
      step > 0 ? Math.min(50, step - 1) : undefined,
      step > 50 ? undefined : step,
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the two counts that decide the answer are played as a forecast would play them', () => {
  const options = { foe: 'Ghoul', risk: 0.23, that: 'loses', precision: 0.03 };
  const { count, tooMany, curve, forecast } = balance(loadScenario(dungeon), options);
  const ghouls = dungeon.combatants.filter(({ name }) => name.startsWith('Ghoul'));
  const [fits, over] = [count, tooMany].map((heads) => {
    const { trials, risk } = curve.find((point) => point.count === heads);
    const result = simulate(loadScenario({ combatants: withHeadCount(dungeon.combatants, ghouls, heads) }), { trials });
    expect(risk).toBeCloseTo(1 - result.win.Party, 9);
    return result;
  });
  expect(forecast.win).toEqual(fits.win);
  expect(over.combatants[0].tactic).not.toBe('sensible');
});

test('borrowed leanings stay with their side, and a quarry with its kind of foe', () => {
  const list = (...names) => names.map((name) => ({ name, side: name === 'Hero' ? 'Party' : 'Foes' }));
  const [few, many] = [list('Hero', 'Ghoul 1', 'Troll'), list('Hero', 'Ghoul 1', 'Ghoul 2', 'Troll')];
  expect(carriedOver([[{ quarry: [1] }, { quarry: [2] }, { thrift: 5 }]], few, many)).toEqual([
    [{ quarry: [1, 2] }, { quarry: [3] }, { thrift: 5 }],
    [],
  ]);
  const [foes, party] = [[{ thrift: 5 }], [{ guard: 5 }]];
  expect(carriedOver([foes, party], list('Ghoul 1', 'Hero', 'Troll'), list('Hero', 'Troll'))).toEqual([party, foes]);
});

test('newcomers copy the group in turn, with names and spots of their own', () => {
  const group = [
    { name: 'Ghoul 1', hp: 9, at: [0, 0] },
    { name: 'Ghoul 3', hp: 7, at: [0, 5] },
  ];
  const all = [...group, { name: 'Troll', at: [5, 0] }];
  const [five, nine] = [5, 9].map((count) => withHeadCount(all, group, count, [{ name: 'Ilsa', at: [0, -5] }]));
  expect(five.map(({ hp }) => hp)).toEqual([9, 7, 9, 7, 9, undefined]);
  expect(new Set(nine.map(({ name }) => name)).size).toBe(10);
  expect(new Set([...nine.map(({ at }) => String(at)), '0,-5']).size).toBe(11);
  expect(withHeadCount(five, five.slice(0, 5), 9, [{ name: 'Ilsa', at: [0, -5] }])).toEqual(nine);
  expect(withHeadCount(all, group, 1).map(({ name }) => name)).toEqual(['Ghoul 1', 'Troll']);
});

test('a question that is spelt loosely is the same question', () => {
  const fight = [hero(18), archer('Archer 1')];
  expect(balanced(fight, { risk: '0.5', that: 'Falls' })).toEqual(balanced(fight, { risk: 0.5 }));
});
