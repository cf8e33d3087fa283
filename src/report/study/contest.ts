// Every fight in the study is measured here: exactly where the solver can, and by simulation where it cannot.

import { Board } from '../../lab/duel/board.ts';
import { solvedIfPossible } from '../../lab/duel/duel.ts';
import { setUpDuel } from '../../lab/duel/setup.ts';
import { Unsolvable } from '../../lab/duel/unsolvable.ts';
import { allPlaying, type Encounter } from '../../lab/encounter.ts';
import { compare } from '../../lab/simulation/comparison.ts';
import type { SimulationOptions } from '../../lab/simulation/options.ts';
import { type SimulationResult, simulate } from '../../lab/simulation/simulator.ts';
import type { Interval } from '../../lab/simulation/statistics.ts';
import type { Figure } from '../charts/chart.ts';
import { OURS, THEIRS } from './builds.ts';

export const sampling = { seed: 1, maxRounds: 100, pairTrials: 5000, groupTrials: 2000, partyTrials: 500 } as const;

/** The most work for one duel, for one figure and for one referee, in positions. A million take about a tenth of a second. */
const [LARGEST_DUEL, LARGEST_FIGURE, ALLOWANCE] = [4_000_000, 18_000_000, 50_000_000];
/** Finding one moment takes as long as solving this many positions. */
const MOMENT = 1000;

export interface Outcome {
  /** Our side's chance to win, with a draw counted as half a win. */
  readonly chance: Figure;
  /** How often the first on our side makes each move in the average fight. */
  readonly uses: Readonly<Record<string, number>>;
}

/**
 * Decides which of one question's duels are solved. House rules can make each a hundred times the work, so it has an
 * allowance, and past that they are simulated. It counts positions and not seconds, so every machine decides alike.
 */
export class Referee {
  private left: number = ALLOWANCE;

  /** Whether `count` duels like `typical` are to be solved, of which `largest` is the most work. */
  allows(typical: Encounter, count: number = 1, largest: Encounter = typical): boolean {
    const each = workOf(typical);
    if (each * count > Math.min(this.left, LARGEST_FIGURE)) return false;
    if ((largest === typical ? each : workOf(largest)) > LARGEST_DUEL) return false;
    this.left -= each * count;
    return true;
  }

  outcomeOf(encounter: Encounter): Outcome {
    return (this.allows(encounter) && solved(encounter)) || played(encounter);
  }

  /** How far our side's chance moves. Both fights are solved or both are simulated, so that like is set against like. */
  changeBetween(before: Encounter, after: Encounter): Figure {
    const is = this.allows(after, 2) && solved(after);
    const was = is && solved(before);
    return was ? { value: is.chance.value - was.chance.value } : changePlayed(before, after);
  }
}

/** Both fights get the same dice. */
export function changePlayed(before: Encounter, after: Encounter): Figure {
  const { change, changeInterval } = compare(
    allPlaying(before, 'sensible'),
    allPlaying(after, 'sensible'),
    optionsFor(trialsFor(after)),
  );
  return { value: lead(change), interval: leadInterval(changeInterval) };
}

export function solved(encounter: Encounter): Outcome | null {
  const exact = solvedIfPossible(encounter);
  return exact && { chance: { value: 0.5 + lead(exact.win) }, uses: exact.combatants[0]!.uses };
}

export function played(encounter: Encounter, trials: number = trialsFor(encounter), seed?: number): Outcome {
  const { win, winInterval, combatants } = simulated(encounter, trials, seed);
  const [low, high] = leadInterval(winInterval);
  return { chance: { value: 0.5 + lead(win), interval: [0.5 + low, 0.5 + high] }, uses: combatants[0]!.uses };
}

export function simulated(encounter: Encounter, trials: number, seed?: number): SimulationResult {
  return simulate(allPlaying(encounter, 'sensible'), optionsFor(trials, seed));
}

/** A rehearsal takes longer than all of a figure's trials, and the study has hundreds of figures. */
export function optionsFor(trials: number, seed: number = sampling.seed): SimulationOptions {
  return { trials, seed, maxRounds: sampling.maxRounds, rehearse: false };
}

/**
 * Where a rising measure reaches 0, between whole numbers from 1 to `most`, looking outward from `guess`. It is 0 if
 * the measure is past that from the start, and endless if it never gets there.
 */
export function crossing(measure: (whole: number) => number, guess: number, most: number): number {
  let [low, high] = [0, most + 1];
  const ends = { below: 0, above: 0 };
  let next = Math.round(guess);
  for (let stride = 1; high - low > 1; stride *= 2) {
    const at = Math.min(high - 1, Math.max(low + 1, next));
    const value = measure(at);
    if (value < 0) [low, ends.below] = [at, value];
    else [high, ends.above] = [at, value];
    next = low > 0 && high <= most ? (low + high) >> 1 : at + (value < 0 ? stride : -stride);
  }
  if (low === 0) return 0;
  return high > most ? Number.POSITIVE_INFINITY : low + ends.below / (ends.below - ends.above);
}

/** What the solver's time grows with. It is endless for a duel that cannot be solved. */
function workOf(encounter: Encounter): number {
  try {
    const { positions, moments } = new Board(setUpDuel(encounter));
    return positions + MOMENT * moments.all.length;
  } catch (error) {
    if (error instanceof Unsolvable) return Number.POSITIVE_INFINITY;
    throw error;
  }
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
