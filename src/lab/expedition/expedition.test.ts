import { expect, test } from 'vitest';
import { describeAction, expedition, loadScenario, simulate } from '../../index.ts';
import { addExpeditionTallies, Expedition } from './expedition.ts';

/** Always hits, strikes first, and falls to any blow. */
const trap = (effect) => ({
  fight: [{ name: 'Trap', hp: 1, ac: -50, at: [5, 0], tactic: {}, weapon: { bonus: 50, speed: 20, ...effect } }],
});
const hero = (more = {}) => ({ name: 'Brann', hp: 20, at: [0, 0], weapon: { damage: '1' }, ...more });
const run = (combatants, stages, trials = 200) =>
  expedition(loadScenario({ combatants, expedition: stages }), { trials });
const hpAfter = ({ fights }) => fights.map(({ party }) => party[0]?.hp);
const wound = trap({ damage: '8' });

test('wounds carry over, and a fight that is lost ends it', () => {
  const result = run([hero()], [wound, { rest: { hours: 1 } }, wound, wound, wound]);
  expect([result.survive, hpAfter(result)]).toEqual([
    [1, 1, 0, 0],
    [12, 4, undefined, undefined],
  ]);
  expect(result.fights.map(({ reached }) => reached)).toEqual([1, 1, 1, 0]);
});

test('a night brings back every hit point, but little of the mind', () => {
  const nightly = (stage) => [stage, { sleep: true }, stage, { sleep: true }, stage];
  expect(hpAfter(run([hero()], nightly(wound)))).toEqual([12, 12, 12]);
  // Two nights heal 2d6, which must come to 10 or more for 30 psionic damage to leave 20.
  const { survive } = run([hero()], nightly(trap({ psionicDamage: '10' })), 10_000);
  expect(survive).toEqual([1, 1, expect.closeTo(6 / 36, 1.6)]);
});

test('the default tactic drinks a potion between fights, and a fixed one does not', () => {
  const actions = [{ name: 'Potion', heal: '8', charges: 1, speed: 1 }];
  const stages = [wound, wound, wound];
  expect(hpAfter(run([hero({ actions })], stages))).toEqual([12, 12, 4]);
  expect(run([hero({ actions, tactic: {} })], stages).survive).toEqual([1, 1, 0]);
});

test('a potion is not wasted on a scratch, or before a night', () => {
  const actions = [{ name: 'Potion', heal: '8', charges: 1, speed: 1 }];
  expect(hpAfter(run([hero({ actions })], [trap({ damage: '1' }), wound, wound]))).toEqual([19, 11, 11]);
  expect(hpAfter(run([hero({ actions })], [wound, { sleep: true }, wound, wound]))).toEqual([12, 12, 12]);
});

test('each fight starts from where the party first stood, and daily uses come back only with sleep', () => {
  const archer = {
    fight: [
      {
        name: 'Archer',
        hp: 1,
        ac: -50,
        at: [100, 0],
        tactic: {},
        weapon: { name: 'Bow', bonus: 50, damage: '1', speed: 8 },
      },
    ],
  };
  const dart = { name: 'Dart', damage: '1', perDay: 1, speed: 9 };
  const { fights } = run(
    [hero({ actions: [dart], tactic: { attack: 'Dart' } })],
    [archer, archer, archer, { sleep: true }, archer],
  );
  expect(fights.map(({ party }) => party[0].hp)).toEqual([20, 18, 16, 20]);
});

test("a weapon's charges stay spent, even if it was put in words first", () => {
  const target = { fight: [{ name: 'Target', hp: 1, ac: -50, at: [5, 0] }] };
  const journey = loadScenario({
    combatants: [hero({ weapon: { damage: '1', charges: 1 }, tactic: {} })],
    expedition: [target, target],
  });
  const stored = structuredClone(journey.state);
  describeAction(journey.rules, stored.combatants[0].weapon);
  expect(expedition({ ...journey, state: stored }, { trials: 10 }).survive).toEqual([1, 0]);
});

test('nights to recover are exact', () => {
  const { combatants } = simulate(
    loadScenario({ combatants: [hero(), { ...trap({ psionicDamage: '2' }).fight[0], side: 'Foes' }] }),
    { trials: 5 },
  );
  // A d6 heals 2 at once, unless it shows 1.
  expect(combatants[0]).toMatchObject({ hp: 20, psionicDamage: 2, nights: expect.closeTo(7 / 6, 3) });
});

test('batches add up to the same result however they are cut', () => {
  const adept = { name: 'Adept', hp: 16, mind: 15, abilities: 3, weapon: { damage: '1d4' } };
  const party = [
    hero({ hp: 30, weapon: { bonus: 5, damage: '1d8' } }),
    { name: 'Ilsa', hp: 25, mind: 16, abilities: 14 },
  ];
  const scenario = loadScenario({
    combatants: party,
    expedition: [{ fight: [adept, adept] }, { rest: { hours: 2 } }, { fight: [adept] }],
  });
  const one = new Expedition(scenario, { trials: 300 });
  const other = new Expedition(scenario, { trials: 300 }, one.preparation);
  const tally = [other.run(100, 300), one.run(3, 100), other.run(0, 3)].reduce(addExpeditionTallies);
  expect(one.summarise(tally)).toEqual(expedition(scenario, { trials: 300 }));
});

test.each([
  [[hero()], [{ sleep: true }], 'no "expedition" with a fight'],
  [[hero(), hero({ name: 'Orc', side: 'Cult' })], [wound], 'on one side'],
  [[hero()], [{ ...wound, sleep: true }], 'expedition entry 1: It must be just one of'],
  [[hero()], [{ rest: {} }], '"hours" or "minutes"'],
  [[hero()], [{ fight: [hero({ side: 'Party' })] }], 'Fight 1: A fight needs at least two sides'],
])('bad expedition %# says why', (combatants, stages, message) => {
  expect(() => run(combatants, stages)).toThrow(message);
});
