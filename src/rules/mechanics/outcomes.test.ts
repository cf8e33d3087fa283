import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abilities, actions, addedModes, borneConditions } from '../../../tests/support/arbitraries.ts';
import { near } from '../../../tests/support/near.ts';
import { possibilities } from '../../dice/distribution.ts';
import { loadScenario } from '../../index.ts';
import { canSpare } from '../state/coma.ts';
import { Log } from '../state/log.ts';
import { Scene } from '../state/scene.ts';
import { resolve, resolveArea } from './action.ts';
import { bandOf, caughtAt } from './geometry.ts';
import { outcomes } from './outcomes.ts';

const int = (min, max) => fc.integer({ min, max });

const circumstances = fc.record({
  target: fc.record({
    hp: fc.constantFrom(0, 1, 2, 3, 4, 6, 9),
    psionicDamage: fc.constantFrom(0, 0, 0, 1, 2),
    unhealable: fc.constantFrom(0, 0, 0, 6, 9),
    mindless: fc.constantFrom(false, false, false, true),
    ac: int(8, 16),
    conditions: borneConditions,
  }),
  ownUser: fc.constantFrom(false, false, true),
  inFight: fc.boolean(),
  feet: fc.constantFrom(5, 20, 40),
  situation: fc.record({ modifier: int(-3, 3), saveModifier: int(-3, 8) }),
});

function add(chances, key, chance) {
  chances[key] = (chances[key] ?? 0) + chance;
}

/**
 * The chance of each result of `run`, which is given every face of every die that it asks for. Faces of a d20 that
 * have led to the very same log go on from there as one, or else four of them would take too long.
 */
function overEveryFace(run) {
  const results = {};
  for (let open = [{ faces: [], chance: 1 }]; open.length > 0; ) {
    const paused = new Map();
    for (const { faces, chance } of open) {
      const smallFaces = [];
      let [used, pause] = [0, null];
      const log = new Log({
        roll(_, sides) {
          if (used === faces.length)
            pause = { sides, key: `${smallFaces} ${log.events.map(({ type, hit, made }) => [type, hit, made])}` };
          if (sides !== 20) smallFaces.push(faces[used]);
          return faces[used++] ?? 1;
        },
      });
      const result = run(log);
      if (pause === null) add(results, result, chance);
      else if (paused.has(pause.key)) paused.get(pause.key).chance += chance;
      else paused.set(pause.key, { faces, chance, sides: pause.sides });
    }
    open = [...paused.values()].flatMap(({ faces, chance, sides }) =>
      Array.from({ length: sides }, (_, face) => ({ faces: [...faces, face + 1], chance: chance / sides })),
    );
  }
  return results;
}

function expectAgreement(house, held, planOf, { target: sheet, ownUser, inFight, feet, situation }) {
  const { rules, state } = loadScenario({
    rules: house,
    ...(inFight && { initiative: ['Party'], fight: { round: 1 } }),
    combatants: ownUser
      ? [{ ...sheet, ...held, name: 'User', maxHp: 9 }]
      : [
          { ...held, name: 'User', hp: 9 },
          { ...sheet, name: 'Target', maxHp: 9 },
        ],
  });
  const open = (dice?) => {
    const scene = new Scene(rules, state, dice);
    return { scene, by: scene.everyone[0], target: scene.everyone.at(-1), plan: planOf(scene.everyone[0]) };
  };
  const { scene, by, target, plan } = open();
  fc.pre(!by.out && by.hp > plan.cost);

  // What becomes of its user once the blows have landed is no part of an outcome.
  const costFells = ownUser && !canSpare(by, plan.cost);
  const lasts = ({ condition }) => !ownUser || condition.endsWith !== 'attack';
  const told = (hit, psionic, out, harm, inflicted, conditions) =>
    JSON.stringify({
      hit,
      psionic,
      out: out || costFells,
      harm,
      inflicted: [...new Set(inflicted)],
      conditions: conditions.filter(lasts).map(({ condition, rounds }) => [condition.traits, rounds]),
    });

  const exact = {};
  for (const each of outcomes(scene, by, plan, target, { situation, band: bandOf(rules, plan, feet) })) {
    const inflicted = each.inflicted.map(({ name }) => name);
    for (const { value, chance } of possibilities(each.harm))
      add(exact, told(each.hit, each.psionic, each.out, value, inflicted, each.conditions), chance);
  }

  const passedOver = plan.area !== null && target.out && !plan.onlyHeals;
  const rolled = overEveryFace((log) => {
    const { scene, by, target, plan } = open(log);
    scene.log = log;
    if (plan.area === null) resolve(scene, by, plan, target, situation);
    else resolveArea(scene, by, plan, [caughtAt(rules, plan, target, feet)], null, situation);
    const logged = (...types) => log.events.filter(({ type }) => types.includes(type));
    const total = (...types) => logged(...types).reduce((sum, { amount }) => sum + amount, 0);
    const needsNoRoll = plan.blows[0].against === null && !passedOver && logged('ability').every(({ made }) => made);
    return told(
      needsNoRoll || logged('attackRoll').some(({ hit }) => hit),
      total('psionicDamage') > 0,
      target.out,
      total('psionicDamage', 'wound'),
      logged('inflicted').flatMap(({ condition, roll }) => (roll?.total === 0 ? [] : condition)),
      target.conditions,
    );
  });
  expect(exact).toEqual(Object.fromEntries(Object.entries(rolled).map(([result, chance]) => [result, near(chance)])));
}

test("an action's outcomes are what rolling every face gives", () => {
  const agree = (action, given) =>
    expectAgreement({}, { actions: [{ ...action, name: 'Action' }] }, (by) => by.actions[0], given);
  fc.assert(fc.property(actions, circumstances, agree), { seed: 1, numRuns: 400 });
});

test('so are they when a first blow revives its target, or lays a condition on its own user', () => {
  const given = { feet: 5, inFight: true, situation: { modifier: 0, saveModifier: 0 } };
  const agree = (action, more) =>
    expectAgreement({}, { actions: [{ ...action, name: 'Action' }] }, (by) => by.actions[0], { ...given, ...more });
  agree({ heal: '1d2', and: [{ psionicHeal: '1' }] }, { target: { hp: 0 } });
  agree(
    { inflicts: { name: 'Calm', endsWith: 'wound' }, and: [{ damage: '1' }] },
    { target: { hp: 9 }, ownUser: true },
  );
});

test("so are an ability's", () => {
  const agree = ({ meanwhile: _, ...ability }, given) =>
    expectAgreement({ abilities: [{ ...ability, name: 'Ability' }] }, { abilities: 1 }, (by) => by.abilities[0], given);
  fc.assert(fc.property(abilities, circumstances, agree), { seed: 1, numRuns: 200 });
});

test("so are a mode's, in every band of a cone", () => {
  const agree = (mode, given) =>
    expectAgreement({ attackModes: { Lock: mode } }, { modes: ['Lock'] }, (by) => by.attackModes[0], {
      ...given,
      ownUser: false,
    });
  fc.assert(fc.property(addedModes, circumstances, agree), { seed: 1, numRuns: 100 });
});
