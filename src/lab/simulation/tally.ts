/** What a run of trials came to. Every figure is a count, so tallies add up exactly in any order. */
export interface Tally {
  readonly trials: number;
  /** These two are by side: the trials that it won, and those in which any of it fell. */
  readonly wins: readonly number[];
  readonly falls: readonly number[];
  /** Draws that were stopped at the round limit. */
  readonly unfinished: number;
  /** By number of rounds: how many trials took that long. */
  readonly lengths: readonly number[];
  /** As an Aftermath gives them. */
  readonly aftermath: readonly number[];
  /** How often each move of each combatant was made. */
  readonly uses: readonly number[];
}

export const emptyTally: Tally = {
  trials: 0,
  wins: [],
  falls: [],
  unfinished: 0,
  lengths: [],
  aftermath: [],
  uses: [],
};

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    trials: a.trials + b.trials,
    wins: addCounts(a.wins, b.wins),
    falls: addCounts(a.falls, b.falls),
    unfinished: a.unfinished + b.unfinished,
    lengths: addCounts(a.lengths, b.lengths),
    aftermath: addCounts(a.aftermath, b.aftermath),
    uses: addCounts(a.uses, b.uses),
  };
}

export function addCounts(a: readonly number[], b: readonly number[]): number[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => (a[index] ?? 0) + (b[index] ?? 0));
}
