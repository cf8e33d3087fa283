// Every fight in the study is measured here: exactly where the solver can, and by simulation where it cannot.

import { highest } from '../../dice/notation.ts';
import { Board } from '../../lab/duel/board.ts';
import type { DuelResult } from '../../lab/duel/duel.ts';
import { solvedIfPossible } from '../../lab/duel/duel.ts';
import { setUpDuel } from '../../lab/duel/setup.ts';
import { Unsolvable } from '../../lab/duel/unsolvable.ts';
import type { Encounter } from '../../lab/encounter.ts';
import { compare } from '../../lab/simulation/comparison.ts';
import { simulate } from '../../lab/simulation/simulator.ts';
import type { Interval } from '../../lab/simulation/statistics.ts';
import { modePlan } from '../../rules/data/plan.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { OURS, THEIRS } from './builds.ts';

export const sampling = { seed: 1, maxRounds: 100, pairTrials: 5000, groupTrials: 2000 } as const;

/** The solver's time grows with both of these, and a study solves scores of duels. */
const [LONGEST_DAZE, MOST_PAID_DEFENSES] = [12, 3];

export interface Outcome {
  /** Our side's chance to win, with a draw counted as half a win. */
  readonly chance: Figure;
  readonly rounds: number;
  /** How often the first on our side uses each mode in the average fight. */
  readonly uses: Readonly<Record<string, number>>;
}

export function worthSolving(rules: Ruleset): boolean {
  if (rules.defenseModes.filter(({ cost }) => cost > 0).length > MOST_PAID_DEFENSES) return false;
  const lengths = rules.attackModes.flatMap((mode) => modePlan(rules, mode).blows[0]!.inflicts?.rounds ?? []);
  return lengths.every((rounds) => highest(rounds) <= LONGEST_DAZE);
}

/** What the solver's time grows with. It is endless for a duel that cannot be solved. */
export function positionsIn(encounter: Encounter): number {
  try {
    return new Board(setUpDuel(encounter)).positions;
  } catch (error) {
    if (error instanceof Unsolvable) return Number.POSITIVE_INFINITY;
    throw error;
  }
}

export function outcomeOf(
  encounter: Encounter,
  trials: number = trialsFor(encounter),
  seed: number = sampling.seed,
): Outcome {
  const exact = solved(encounter);
  if (exact) return { chance: { value: 0.5 + lead(exact.win) }, rounds: exact.rounds, uses: exact.combatants[0]!.uses };
  return played(encounter, trials, seed);
}

export function played(encounter: Encounter, trials: number, seed: number): Outcome {
  const { win, winInterval, rounds, combatants } = simulate(sensibly(encounter), {
    trials,
    seed,
    maxRounds: sampling.maxRounds,
    rehearse: false,
  });
  const [low, high] = leadInterval(winInterval);
  return {
    chance: { value: 0.5 + lead(win), interval: [0.5 + low, 0.5 + high] },
    rounds: rounds.mean,
    uses: combatants[0]!.uses,
  };
}

/** How far our side's chance moves. Both fights are solved or both are simulated, so that like is set against like. */
export function changeBetween(before: Encounter, after: Encounter): Figure {
  const is = solved(after);
  const was = is && solved(before);
  if (was) return { value: lead(is.win) - lead(was.win) };
  const { seed, maxRounds } = sampling;
  const options = { trials: trialsFor(after), seed, maxRounds, rehearse: false };
  const { change, changeInterval } = compare(sensibly(before), sensibly(after), options);
  return { value: lead(change), interval: leadInterval(changeInterval) };
}

/** By how much a chance is above even. */
export function overEven({ value, interval }: Figure): Figure {
  return { value: value - 0.5, ...(interval && { interval: [interval[0] - 0.5, interval[1] - 0.5] }) };
}

function solved(encounter: Encounter): DuelResult | null {
  return worthSolving(encounter.rules) ? solvedIfPossible(encounter) : null;
}

function sensibly(encounter: Encounter): Encounter {
  const combatants = encounter.state.combatants.map((each) => ({ ...each, tactic: 'sensible' as const }));
  return { ...encounter, state: { ...encounter.state, combatants } };
}

function trialsFor({ state }: Encounter): number {
  return state.combatants.length > 2 ? sampling.groupTrials : sampling.pairTrials;
}

function lead(bySide: Readonly<Record<string, number>>): number {
  return (bySide[OURS]! - bySide[THEIRS]!) / 2;
}

/** As wide as if every fight that one side gains were lost by the other, so draws can only make it too cautious. */
function leadInterval(bySide: Readonly<Record<string, Interval>>): Interval {
  const [ours, theirs] = [bySide[OURS]!, bySide[THEIRS]!];
  return [(ours[0] - theirs[1]) / 2, (ours[1] - theirs[0]) / 2];
}
