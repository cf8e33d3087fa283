// How well the default tactic plays: against best play in duels, and against scripts in groups. Nothing is timed.

import { percent } from '../src/base/words.ts';
import { duel, loadScenario, seededDice, simulate } from '../src/index.ts';
import type { CombatantInput, TacticInput } from '../src/rules/state/sheet.ts';
import { showTable } from './measure.ts';

const DUELS = 300;
const PARTIES = 100;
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

/** A party of four in a loose knot: two psionics and two who fight with steel. */
function parties(seed: number): CombatantInput[][] {
  const dice = seededDice(seed);
  const die = (sides: number): number => dice.roll(1, sides, 'stat', '');
  return Array.from({ length: PARTIES }, () =>
    [die(9), die(9), 0, 0].map((abilities, seat) => ({
      name: String(seat),
      abilities,
      level: 2 + die(8),
      hp: 15 + die(30),
      mind: abilities > 0 ? 11 + die(7) : 6 + die(8),
      ac: abilities > 0 ? 9 + die(4) : 12 + die(5),
      at: [4 + die(12), die(17) - 9],
      weapon: { bonus: abilities > 0 ? die(4) : 3 + die(6), damage: abilities > 0 ? '1d6' : '1d8+2' },
    })),
  );
}

/** How often a sensible party beats its mirror image, which plays `tactic`. */
function mirrorShare(party: CombatantInput[], tactic: TacticInput): number {
  const own = party.map((each) => ({ ...each, side: 'A' }));
  const other = party.map((each) => ({
    ...each,
    name: `B${each.name}`,
    side: 'B',
    at: [-each.at![0], each.at![1]] as const,
    tactic,
  }));
  return simulate(loadScenario({ combatants: [...own, ...other] }), { trials: 2000 }).win.A!;
}

export async function run(): Promise<void> {
  inDuels();
  inGroups();
}

function inGroups(): void {
  const rows = (['random', 'weakest'] as const).map((target) => {
    const shares = parties(2).map((party) =>
      mirrorShare(party, { attack: strongestFirst, defense: 'Intellect Fortress', target }),
    );
    return [`strongest mode, Fortress, ${target} target`, percent(average(shares)), percent(Math.min(...shares))];
  });
  showTable(
    `Wins of a sensible party against its mirror image, over ${PARTIES} parties`,
    ["The mirror's tactic", 'Mean', 'Worst'],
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
