import { describe, expect, test } from 'vitest';
import { corpusFight } from '../../../bench/corpus.ts';
import { againstFixedTactics, openFight } from '../../../bench/fixed-tactics.ts';
import { fight, grub, guard, ilsa, mace } from '../../../tests/support/table.ts';
import { apply, loadScenario, seededDice, simulate, stepOdds, suggest } from '../../index.ts';
import { Simulator } from '../simulation/simulator.ts';

const hero = (name, at, more = {}) => guard(name, at, { side: 'Party', weapon: mace, ...more });
const orc = (name, at, more = {}) => guard(name, at, { weapon: mace, ...more });

/** What the first combatant would do, with names in place of ids. */
function firstMove(...combatants) {
  const now = fight(combatants);
  const step = suggest(now.rules, now.state, combatants[0].name);
  const target = now.combatants.find(({ id }) => id === step.target)?.name;
  const caught = step.do === 'act' ? stepOdds(now.rules, now.state, step).map((each) => each.target) : [];
  return { ...step, target, caught };
}

describe('the default tactic', () => {
  const foes = [orc('Near', [40, 0]), orc('Far', [45, 5])];

  test('closes with a foe who is out of reach', () => {
    expect(firstMove(hero('Brann', [0, 0]), ...foes).do).toBe('advance');
  });

  test('shoots from afar, and draws the better sword when closed on', () => {
    const archer = hero('Tove', [0, 0], {
      weapon: { bonus: 3, damage: '1d10' },
      actions: [{ name: 'Bow', bonus: 3, damage: '1d6' }],
    });
    expect(firstMove(archer, ...foes).action).toBe('Bow');
    expect(firstMove(archer, orc('Close', [5, 0]), foes[1])).toMatchObject({ do: 'strike', target: 'Close' });
  });

  test('aims a burst so that it catches the foes and spares the friend beside them', () => {
    const mage = hero('Mirel', [0, 0], {
      actions: [{ name: 'Fireball', cost: 3, burst: 20, damage: '5d6', save: 'reflex' }],
    });
    expect(firstMove(mage, hero('Brann', [35, 0]), ...foes).caught).toEqual(['Near', 'Far']);
  });

  test('brings a fallen champion back, but heals nobody who is well', () => {
    const cleric = hero('Odo', [0, 0], { actions: [{ name: 'Cure', range: 5, heal: '2d8+4' }] });
    const champion = (hp) => hero('Brann', [5, 0], { hp, maxHp: 40, weapon: { bonus: 9, damage: '2d8' } });
    const close = [orc('A', [0, 5]), orc('B', [0, -5])];
    expect(firstMove(cleric, champion(0), ...close)).toMatchObject({ action: 'Cure', target: 'Brann' });
    expect(firstMove(cleric, champion(40), ...close).do).toBe('strike');
  });

  test('holds the most dangerous foe who is not held already', () => {
    const hold = { name: 'Hold', cost: 1, save: 'will', inflicts: { name: 'Held', rounds: 6, losesTurns: true } };
    const giant = (name, more) => orc(name, [8, 0], { hp: 60, weapon: { bonus: 8, damage: '3d6' }, ...more });
    const crowd = [giant('Held', { stunned: 5 }), orc('Orc', [5, 0]), giant('Free')];
    expect(firstMove(hero('Odo', [0, 0], { hp: 90, actions: [hold] }), ...crowd)).toMatchObject({
      action: 'Hold',
      target: 'Free',
    });
  });

  test('never aims a mode at the mindless', () => {
    const husks = ['A', 'B'].map((name) => orc(name, [5, 0], { mindless: true }));
    expect(firstMove(ilsa({ abilities: 5, at: [0, 0] }), ...husks).do).toBe('pass');
  });
});

test('three like fighters on three sides win a third each', () => {
  const combatants = ['A', 'B', 'C'].map((name) => ({
    name,
    side: name,
    hp: 25,
    ac: 15,
    weapon: { bonus: 6, damage: '1d8+2' },
  }));
  for (const share of Object.values(simulate(loadScenario({ combatants }), { trials: 10_000 }).win))
    expect(Math.abs(share - 1 / 3)).toBeLessThan(0.02);
});

test('fighters go for the giant before the kobolds', () => {
  const fighters = [1, 2, 3, 4].map((number) =>
    hero(`Fighter ${number}`, undefined, { hp: 25, ac: 16, weapon: { bonus: 6, damage: '1d10+4' } }),
  );
  const kobolds = Array.from({ length: 14 }, (_, index) =>
    orc(`Kobold ${index}`, undefined, { hp: 2, ac: 12, weapon: { damage: '1d4' } }),
  );
  const giant = orc('Giant', undefined, { hp: 60, ac: 13, weapon: { bonus: 10, damage: '4d6' } });
  const wins = (foes) => simulate(loadScenario({ combatants: [...fighters, ...foes] }), { trials: 10_000 }).win.Party;
  expect(wins([giant, ...kobolds])).toBeGreaterThan(0.66);
  // Here it is drawn up behind the kobolds. Taking them first would win a quarter.
  expect(wins([...kobolds, giant])).toBeGreaterThan(0.62);
});

test('a mage who is surrounded does not fireball himself', () => {
  const actions = [{ name: 'Fireball', cost: 7, range: 240, burst: 20, damage: '5d6', save: 'reflex' }];
  const ring = [-1, 1].flatMap((x) => [-1, 1].map((y) => orc(`Orc ${x} ${y}`, [3 * x, 3 * y], { hp: 8 })));
  expect(firstMove(hero('Mage', [0, 0], { hp: 24, actions }), ...ring).caught).not.toContain('Mage');
});

test.each([3, 9])('no fixed tactic beats it by 5 points in fight %i of the corpus', (number) => {
  const { usual, fixed } = againstFixedTactics(openFight(number).scenario);
  expect(fixed - usual).toBeLessThan(0.05);
});

test('foes play as well against a fixed tactic as they do against the default one', () => {
  const { scenario } = openFight(413);
  const tactic = { attack: ['Ego Whip', 'Mind Thrust'], target: 'weakest' };
  const fixed = scenario.combatants.map((each) => (each.side === 'Us' ? { ...each, tactic } : each));
  const [usual, drilled] = [scenario.combatants, fixed].map((combatants) =>
    simulate(loadScenario({ ...scenario, combatants }), { trials: 6000 }),
  );
  expect(drilled.win.Us - usual.win.Us).toBeLessThan(0.05);
});

describe('a suggestion', () => {
  test('is always a step that the table takes, on the map or off it, until the fight is won', () => {
    for (const at of [undefined, [70, 0]]) {
      const crowd = [
        ilsa({ weapon: mace, at: at && [0, 0] }),
        hero('Brann', at && [0, 5]),
        grub({ at }),
        orc('Orc', at),
      ];
      let { rules, state } = fight(crowd, [], { freeMove: 30 });
      const dice = seededDice(4);
      const taken = [];
      while (new Set(state.combatants.filter(({ hp, coma }) => hp > 0 && !coma).map(({ side }) => side)).size > 1) {
        const outcome = apply(rules, state, suggest(rules, state), dice);
        expect(outcome.refusal).toBeUndefined();
        expect([taken.at(-1), outcome.step.do]).not.toEqual(['move', 'move']);
        expect(taken.push(outcome.step.do)).toBeLessThan(200);
        state = outcome.state;
      }
    }
  });

  test('follows a fixed tactic, and is best play in a duel', () => {
    expect(firstMove(ilsa({ tactic: { attack: 'Ego Whip' } }), grub()).mode).toBe('Ego Whip');
    expect(firstMove(ilsa({ hp: 60 }), grub({ hp: 60, abilities: 9, mind: 16 })).mode).toBe('Tower of Iron Will');
  });
});

test('a rehearsal leaves no mark on the trials that follow it', () => {
  for (let number = 0; number < 28; number += 2) {
    const scenario = loadScenario(corpusFight(number).scenario);
    const rehearsed = new Simulator(scenario);
    const fresh = new Simulator(scenario, {}, rehearsed.preparation);
    expect(fresh.run(0, 200)).toEqual(rehearsed.run(0, 200));
  }
});

test('an ability that is spelt loosely is not called unused', () => {
  const pair = [ilsa({ hp: 9, abilities: 0, otherAbilities: ['Pyro-kinesis'] }), grub({ hp: 9 })];
  const [{ uses, unused }] = simulate(loadScenario({ combatants: pair }), { trials: 20 }).combatants;
  expect(uses).toHaveProperty('Pyrokinesis');
  expect(unused).toEqual([]);
});
