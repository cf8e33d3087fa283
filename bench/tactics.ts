// How much the default tactic gives away in duels, where best play is known. Nothing here is timed or sampled.

import { percent } from '../src/base/words.ts';
import { duel, loadScenario, seededDice } from '../src/index.ts';
import type { CombatantInput, TacticInput } from '../src/rules/sheet.ts';
import { showTable } from './measure.ts';

const DUELS = 300;

/** Pairs that a GM might set against each other: within two abilities and a few hit points. */
function pairs(seed: number): [CombatantInput, CombatantInput][] {
  const dice = seededDice(seed);
  const die = (sides: number): number => dice.roll(1, sides, 'stat', '');
  return Array.from({ length: DUELS }, () => {
    const [abilities, hp] = [die(9), 10 + die(35)];
    const one = (name: string): CombatantInput => {
      const held = Math.max(1, abilities + die(3) - 2);
      return {
        name,
        side: name,
        abilities: held,
        level: held + die(4),
        hp: hp + die(9) - 5,
        mind: 11 + die(7),
        cha: 5 + die(10),
      };
    };
    return [one('A'), one('B')];
  });
}

function worth([a, b]: [CombatantInput, CombatantInput], tactic: TacticInput): number {
  const { win } = duel(loadScenario({ combatants: [{ ...a, tactic }, b] }));
  return win.A! - win.B!;
}

export async function run(): Promise<void> {
  // The tactic's weights were chosen on seed 1, so it is measured on another.
  const duels = pairs(2);
  const best = duels.map((pair) => worth(pair, 'best'));
  const tactics: Record<string, TacticInput> = {
    sensible: 'sensible',
    'strongest mode first': { attack: ['Psychic Crush', 'Id Insinuation', 'Ego Whip', 'Mind Thrust'] },
    'Mind Thrust only': { attack: 'Mind Thrust' },
  };
  const rows = Object.entries(tactics).map(([name, tactic]) => {
    const gaps = duels.map((pair, index) => best[index]! - worth(pair, tactic)).sort((a, b) => a - b);
    const mean = gaps.reduce((sum, gap) => sum + gap) / DUELS;
    return [
      name,
      ...[mean, gaps[DUELS / 2]!, gaps[DUELS * 0.95]!, gaps.at(-1)!].map((gap) => percent(gap).replace('%', '')),
    ];
  });
  showTable(
    `Points of win less loss given away to best play, over ${DUELS} duels`,
    ['Tactic', 'Mean', 'Median', '95th', 'Worst'],
    rows,
  );
}
