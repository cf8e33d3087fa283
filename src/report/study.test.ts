import { describe, expect, test } from 'vitest';
import { seededDice } from '../dice/roller.ts';
import { loadRules } from '../files/scenario/house-rules.ts';
import { duel } from '../lab/duel/duel.ts';
import { simulate } from '../lab/simulation/simulator.ts';
import { attackModes, defenseModes } from '../rules/data/modes.ts';
import { defaultRules, modesByArrival } from '../rules/data/ruleset.ts';
import { rangeOf } from './answers/range.ts';
import { preset } from './preset.ts';
import { duelist, fight, holding, monster, party, swordsman } from './study/builds.ts';
import { crossing, Referee } from './study/contest.ts';
import { Scale } from './study/monsters.ts';
import { across, usualPremise } from './study/premises.ts';
import { studyRarity } from './study/rarity.ts';
import { boutOf, fatesOf, shareOfLevel } from './study/twins.ts';
import { nightsToHeal } from './study/wear.ts';
import { worthInDuel } from './study/worth.ts';

const score = ({ win, draw }, side) => win[side] + draw / 2;
const premise = usualPremise(defaultRules);

describe('worked by hand', () => {
  test('rarity', () => {
    const { anyone, arrivals, commonDC } = studyRarity(defaultRules);
    // Of the 216 rolls of 3d6, 46 give a bonus of +1, 25 of +2, 9 of +3 and one of +4.
    expect(anyone).toBeCloseTo((46 + 25 * 2 + 9 * 3 + 4) / 216 / 20, 12);
    expect(arrivals.at(-1).possible).toBeCloseTo(10 / 36, 12);
    // Five characters need 12.9% each. At 18 they have about 16%, and at 19 about 11%.
    expect(commonDC).toBe(18);
  });

  test('a swordsman is at level 2 from 50 XP to 125, and a psionic with a base of 32 gets there at 64', () => {
    expect([1, 2, 3].map((level) => shareOfLevel(25, 2, 7, level))).toEqual([14 / 75, 61 / 75, 0]);
  });

  test('a d6 heals 2 damage in one night unless it rolls 1, and an ability makes that sure', () => {
    expect([0, 1].map((abilities) => nightsToHeal(defaultRules, 2, abilities))).toEqual([expect.closeTo(7 / 6), 1]);
  });

  test.each([1, 7, 40])('a crossing is found from a guess of %i', (guess) => {
    const at = (root) => crossing((whole) => whole - root, guess, 20);
    expect([6.25, 1.5, 19.5, 0.5, 21].map(at)).toEqual([6.25, 1.5, 19.5, 0, Infinity]);
  });

  test('a range names where a finding holds and where it fails, from rules that were really changed', () => {
    const tried = across(
      loadRules({ roundSeconds: 10 }),
      () => {},
      ({ unplacedDistance, freeMove, roundSeconds }, { level }) =>
        unplacedDistance - freeMove < 10 ? 'lost' : level * roundSeconds > 100 ? 'won' : null,
    );
    expect(
      rangeOf(
        tried,
        (result) => result,
        () => null,
      ),
    ).toBe(
      'Holds at 20 or 150 ft; against MIND 10 or 16; at level 3, 6 or 9; with 6- or 10-second rounds. But lost at 5 ft or with a free move; won at level 12 or with 60-second rounds.',
    );
  });
});

describe('by a second route', () => {
  test('the solver and the simulator agree on what a free defense is worth', () => {
    const barrier = modesByArrival(defaultRules).find(({ name }) => name === 'Mental Barrier');
    const chance = (bonus) => {
      const rules = loadRules({ defenseModes: { 'Mental Barrier': { bonus } } });
      const encounter = fight(rules, [duelist(4)], [{ ...duelist(4), ...holding(3) }]);
      return score(simulate(encounter, { trials: 50_000 }), 'Ours');
    };
    const { value } = worthInDuel(new Referee(), defaultRules, barrier, 4);
    expect(Math.abs(chance(4) - chance(0) - value)).toBeLessThan(0.015);
  });

  test('careers rolled one by one fare against a swordsman with the same XP as the study says', () => {
    const dice = seededDice(7);
    const roll = (count, sides) => dice.roll(count, sides, 'stat', '');
    const careers = 20_000;
    const counts = new Map();
    for (let career = 0; career < careers; career++) {
      const most = roll(2, 6);
      // Level 9 runs from 1,100 XP to 1,350.
      let xp = 1099 + roll(1, 250);
      let [level, abilities] = [0, 0];
      for (; xp >= 0; xp -= (25 + most) * (level + 1)) {
        level++;
        if (abilities < most && roll(1, 20) + 3 >= 21 - most) abilities++;
      }
      counts.set(`${level} ${abilities}`, (counts.get(`${level} ${abilities}`) ?? 0) + 1);
    }
    let won = 0;
    for (const [seed, [fate, trials]] of [...counts].entries()) {
      const [level, abilities] = fate.split(' ').map(Number);
      const encounter = fight(defaultRules, [{ ...swordsman(level), ...holding(abilities) }], [swordsman(9)]);
      won += trials * score(simulate(encounter, { trials, seed }), 'Ours');
    }
    const { chance } = boutOf(new Referee(), defaultRules, premise, swordsman);
    expect(chance.interval).toBeUndefined();
    expect(Math.abs(won / careers - chance.value)).toBeLessThan(0.015);
    for (const { level, abilities, chance: share } of fatesOf(defaultRules, 9, 'xp'))
      expect(Math.abs((counts.get(`${level} ${abilities}`) ?? 0) / careers - share)).toBeLessThan(0.01);
  });

  test("an encounter built from the monsters' table is about as hard in a full forecast, and so is its ordinary match", () => {
    const [{ level, extra }] = new Scale(defaultRules, 4, 16).weigh(4, [3]);
    const lost = (partyLevel, hitDice, abilities) => {
      const foes = Array(4).fill({ ...monster(hitDice), mind: 16, ...holding(abilities) });
      return 1 - simulate(fight(defaultRules, party(partyLevel), foes), { trials: 2000, seed: 5 }).win.Ours;
    };
    const [near, match] = [Math.round(level), Math.round(4 + extra)];
    const easier = [lost(near + 2, 4, 3), lost(near, match - 2, 0)];
    const harder = [lost(near - 2, 4, 3), lost(near, match + 2, 0)];
    expect(Math.max(...easier)).toBeLessThan(0.1);
    expect(Math.min(...harder)).toBeGreaterThan(0.1);
  });
});

test('duels that would take the solver too long are simulated, and say so', () => {
  const atOnce = (modes) => Object.fromEntries(Object.keys(modes).map((name) => [name, { unlock: 0 }]));
  const rules = loadRules({ attackModes: atOnce(attackModes), defenseModes: atOnce(defenseModes) });
  expect(boutOf(new Referee(), rules, { ...premise, level: 12 }, swordsman).chance.interval).toHaveLength(2);
  const referee = new Referee();
  const veterans = fight(defaultRules, [duelist(9)], [duelist(9)]);
  const answers = Array.from({ length: 6 }, () => referee.allows(veterans, 20));
  expect([answers[0], answers.at(-1)]).toEqual([true, false]);
});

test('the preset, unlike the rules as written, gives each attack a tenth of the attacks with nine abilities at 5 ft', () => {
  const leastShare = (rules) => {
    const [{ uses }] = duel(fight(rules, [duelist(9)], [duelist(9)]), { distance: 5 }).combatants;
    const counts = Object.keys(attackModes).map((name) => uses[name] ?? 0);
    return Math.min(...counts) / counts.reduce((sum, count) => sum + count);
  };
  expect(leastShare(defaultRules)).toBeLessThan(0.01);
  expect(leastShare(loadRules(preset.house))).toBeGreaterThanOrEqual(0.1);
});
