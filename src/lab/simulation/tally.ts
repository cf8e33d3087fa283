/** What a run of trials came to. Every figure is a count, so tallies add up exactly in any order. */
export interface Tally {
  readonly trials: number;
  /** By side. */
  readonly wins: readonly number[];
  /** Draws that were stopped at the round limit. */
  readonly unfinished: number;
  /** By number of rounds: how many trials took that long. */
  readonly lengths: readonly number[];
  /** These three are by combatant: how many trials left them so. */
  readonly comas: readonly number[];
  readonly downs: readonly number[];
  readonly outs: readonly number[];
  readonly hpSpent: readonly number[];
  /** By combatant: how often they made each move. */
  readonly uses: readonly Readonly<Record<string, number>>[];
}

export const emptyTally: Tally = {
  trials: 0,
  wins: [],
  unfinished: 0,
  lengths: [],
  comas: [],
  downs: [],
  outs: [],
  hpSpent: [],
  uses: [],
};

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    trials: a.trials + b.trials,
    wins: addCounts(a.wins, b.wins),
    unfinished: a.unfinished + b.unfinished,
    lengths: addCounts(a.lengths, b.lengths),
    comas: addCounts(a.comas, b.comas),
    downs: addCounts(a.downs, b.downs),
    outs: addCounts(a.outs, b.outs),
    hpSpent: addCounts(a.hpSpent, b.hpSpent),
    uses: (a.uses.length > 0 ? a.uses : b.uses).map((_, seat) => addNamed(a.uses[seat] ?? {}, b.uses[seat] ?? {})),
  };
}

export function addCounts(a: readonly number[], b: readonly number[]): number[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => (a[index] ?? 0) + (b[index] ?? 0));
}

function addNamed(a: Readonly<Record<string, number>>, b: Readonly<Record<string, number>>): Record<string, number> {
  const sums = new Map(Object.entries(a));
  for (const [name, count] of Object.entries(b)) sums.set(name, (sums.get(name) ?? 0) + count);
  return Object.fromEntries(sums);
}
