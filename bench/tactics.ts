// How well the default tactic plays: against best play in duels, and against fixed tactics in fights of every kind. Nothing is timed.

import { percent, points } from '../src/base/words.ts';
import { duel, loadScenario, seededDice } from '../src/index.ts';
import type { CombatantInput, TacticInput } from '../src/rules/state/sheet.ts';
import { againstFixedTactics, openFight } from './fixed-tactics.ts';
import { showTable } from './measure.ts';

const DUELS = 300;
const FIGHTS = 140;
/** The styles were set on the corpus's even numbers and on lower odd ones, so they are measured on odd ones from here. */
const FIRST_UNSEEN = 1861;
const strongestFirst = ['Psychic Crush', 'Id Insinuation', 'Ego Whip', 'Mind Thrust'];
const average = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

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
  inDuels();
  inCorpus();
}

function inCorpus(): void {
  const gaps = new Map<string, number[]>();
  for (let number = FIRST_UNSEEN; number < FIRST_UNSEEN + 2 * FIGHTS; number += 2) {
    const { kind, scenario } = openFight(number);
    const { usual, fixed } = againstFixedTactics(scenario);
    for (const group of [kind, 'all']) gaps.set(group, [...(gaps.get(group) ?? []), fixed - usual]);
  }
  const rows = [...gaps]
    .sort(([a], [b]) => Number(a === 'all') - Number(b === 'all'))
    .map(([kind, all]) => [kind, all.length, points(average(all)), points(Math.max(...all))]);
  showTable(
    'Points of wins by which the best fixed tactic beats the default one; at most 5',
    ['Kind of fight', 'Fights', 'Mean', 'Worst'],
    rows,
  );
}

function inDuels(): void {
  // The tactic's weights were chosen on seed 1, so it is measured on another.
  const duels = pairs(2);
  const best = duels.map((pair) => worth(pair, 'best'));
  const tactics: Record<string, TacticInput> = {
    sensible: 'sensible',
    'strongest mode first': { attack: strongestFirst },
    'Mind Thrust only': { attack: 'Mind Thrust' },
  };
  const rows = Object.entries(tactics).map(([name, tactic]) => {
    const gaps = duels.map((pair, index) => best[index]! - worth(pair, tactic)).sort((a, b) => a - b);
    return [
      name,
      ...[average(gaps), gaps[DUELS / 2]!, gaps[DUELS * 0.95]!, gaps.at(-1)!].map((gap) =>
        percent(gap).replace('%', ''),
      ),
    ];
  });
  showTable(
    `Points of win less loss given away to best play, over ${DUELS} duels`,
    ['Tactic', 'Mean', 'Median', '95th', 'Worst'],
    rows,
  );
}
