import { describe, expect, test } from 'vitest';
import { seededDice } from '../dice/roller.ts';
import { loadRules } from '../files/scenario/house-rules.ts';
import { loadScenario } from '../files/scenario/scenario.ts';
import { simulate } from '../lab/simulation/simulator.ts';
import { defaultRules, modesByArrival } from '../rules/data/ruleset.ts';
import { preset } from './preset.ts';
import { duelist, fight, holding, swordsman } from './study/builds.ts';
import { shareOfLevel } from './study/swordsman.ts';
import { matters, worthInDuel } from './study/worth.ts';
import { study } from './study.ts';

const progress = [];
const found = study(defaultRules, (done) => progress.push(done));
const score = ({ win, draw }, side) => win[side] + draw / 2;

test('a study is plain data, and its progress only rises', () => {
  expect(JSON.parse(JSON.stringify(found)).duels).toEqual(structuredClone(found).duels);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0], progress.at(-1) > 0.9, progress.at(-1) < 1]).toEqual([0, true, true]);
});

describe('worked by hand', () => {
  test('rarity', () => {
    // Of the 216 rolls of 3d6, 46 give a bonus of +1, 25 of +2, 9 of +3 and one of +4.
    expect(found.rarity.anyone).toBeCloseTo((46 + 25 * 2 + 9 * 3 + 4) / 216 / 20, 12);
    expect(found.rarity.arrivals.at(-1).possible).toBeCloseTo(10 / 36, 12);
  });

  test('a Blast hits a peer on 10 or more, and an ordinary foe on 3 or more', () => {
    const [short, medium, long] = found.cones[0].bands;
    expect([short.psionics.harm, medium.others.harm]).toEqual([expect.closeTo(0.55 * 7), expect.closeTo(0.9 * 3.5)]);
    expect([short, medium, long].map(({ psionics }) => psionics.repays)).toEqual([2, 3, 5]);
    // Ego Whip nets 0.55 × 7 − 2 = 1.85, so a Blast must do more than 5.85.
    expect([short, medium, long].map(({ psionics }) => psionics.outdoes)).toEqual([2, 4, 7]);
  });

  test('an aura stops a twentieth of a hit for each point that it adds', () => {
    expect(found.auras.map(({ stops }) => stops)).toEqual([
      { others: expect.closeTo((4 / 20) * 7), psionics: 0 },
      { others: expect.closeTo((5 / 20) * 10.5), psionics: expect.closeTo((2 / 20) * 10.5) },
    ]);
  });

  test('a swordsman is at level 2 from 50 XP to 125, and a psionic with a base of 32 gets there at 64', () => {
    expect([1, 2, 3].map((level) => shareOfLevel(25, 2, 7, level))).toEqual([14 / 75, 61 / 75, 0]);
  });
});

describe('by a second route', () => {
  test('the seventh ability tips a duel between fixed habits as much as it does with best play', () => {
    const one = (name, abilities, attack) => ({
      name,
      side: name,
      level: 9,
      hp: 34,
      mind: 16,
      abilities,
      tactic: { attack },
    });
    const combatants = [one('A', 7, ['Id Insinuation', 'Mind Thrust']), one('B', 6, ['Ego Whip', 'Mind Thrust'])];
    const { ability } = found.duels.find(({ abilities }) => abilities === 6);
    const played = score(simulate(loadScenario({ combatants }), { trials: 20_000 }), 'A');
    expect(Math.abs(played - 0.5 - ability.value)).toBeLessThan(0.02);
  });

  test('the solver and the simulator agree on what a free defense is worth', () => {
    const barrier = modesByArrival(defaultRules).find(({ name }) => name === 'Mental Barrier');
    const chance = (bonus) => {
      const rules = loadRules({ defenseModes: { 'Mental Barrier': { bonus } } });
      const encounter = fight(rules, [duelist(4)], [{ ...duelist(4), ...holding(3) }]);
      return score(simulate(encounter, { trials: 50_000 }), 'Ours');
    };
    expect(Math.abs(chance(4) - chance(0) - worthInDuel(defaultRules, barrier, 4).value)).toBeLessThan(0.015);
  });

  test('careers rolled one by one fare against a swordsman with the same XP as the study says', () => {
    const dice = seededDice(7);
    const roll = (count, sides) => dice.roll(count, sides, 'stat', '');
    const careers = 3000;
    let [won, behind] = [0, 0];
    for (let seed = 0; seed < careers; seed++) {
      const most = roll(2, 6);
      // Level 9 runs from 1,100 XP to 1,350.
      let xp = 1099 + roll(1, 250);
      let [level, abilities] = [0, 0];
      for (; xp >= 0; xp -= (25 + most) * (level + 1)) {
        level++;
        if (abilities < most && roll(1, 20) + 3 >= 21 - most) abilities++;
      }
      const encounter = fight(defaultRules, [{ ...swordsman(level), ...holding(abilities) }], [swordsman(9)]);
      won += score(simulate(encounter, { trials: 4, seed }), 'Ours');
      behind += 9 - level;
    }
    const { sameXp, levelsBehind } = found.price.bouts.find(({ level }) => level === 9);
    expect(Math.abs(won / careers - sameXp.value)).toBeLessThan(0.03);
    expect(Math.abs(behind / careers - levelsBehind)).toBeLessThan(0.04);
  });
});

test.each([
  ['Ego Whip', 9],
  ['Psionic Blast', 5],
  ['Intellect Fortress', 6],
])('the preset gives %s a use in a duel with %i abilities', (name, rank) => {
  const useful = (rules) =>
    matters(
      worthInDuel(
        rules,
        modesByArrival(rules).find((mode) => mode.name === name),
        rank,
      ),
    );
  expect([useful(defaultRules), useful(loadRules(preset.house))]).toEqual([false, true]);
});
