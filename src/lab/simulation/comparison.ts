import { InputError } from '../../base/input-error.ts';
import type { Encounter } from '../encounter.ts';
import type { SimulationOptions, SimulationSettings } from './options.ts';
import { type Preparation, type SimulationResult, Simulator } from './simulator.ts';
import { type Interval, pairedInterval95 } from './statistics.ts';
import { addCounts, addTallies, emptyTally, type Tally } from './tally.ts';

export interface PairedTally {
  readonly before: Tally;
  readonly after: Tally;
  /** By side: the trials that it won only after the change, and only before it. */
  readonly gained: readonly number[];
  readonly lost: readonly number[];
}

export interface Comparison {
  readonly before: SimulationResult;
  readonly after: SimulationResult;
  /** The change in each side's share of wins, and its 95% interval. */
  readonly change: Readonly<Record<string, number>>;
  readonly changeInterval: Readonly<Record<string, Interval>>;
}

const emptyPairedTally: PairedTally = { before: emptyTally, after: emptyTally, gained: [], lost: [] };

export function addPairedTallies(a: PairedTally, b: PairedTally): PairedTally {
  return {
    before: addTallies(a.before, b.before),
    after: addTallies(a.after, b.after),
    gained: addCounts(a.gained, b.gained),
    lost: addCounts(a.lost, b.lost),
  };
}

const BATCH = 65_536;

/** Like a Simulator, for two versions of one fight. Each trial gets the same dice in both, so a small change shows. */
export class Comparer {
  readonly before: Simulator;
  readonly after: Simulator;
  readonly options: SimulationSettings;
  /** Before, and after. */
  readonly preparation: readonly Preparation[];

  constructor(before: Encounter, after: Encounter, options: SimulationOptions = {}, prepared?: readonly Preparation[]) {
    this.before = new Simulator(before, options, prepared?.[0]);
    this.after = new Simulator(after, options, prepared?.[1]);
    this.options = this.before.options;
    this.preparation = [this.before.preparation, this.after.preparation];
    const [was, is] = [this.before, this.after].map(({ arena }) =>
      JSON.stringify(arena.lineup.sides.map(({ name }) => name)),
    );
    if (was !== is) throw new InputError('Two fights can be compared only if they have the same sides.');
  }

  run(from: number, to: number): PairedTally {
    let total = emptyPairedTally;
    for (let start = from; start < to; start += BATCH)
      total = addPairedTallies(total, this.runBatch(start, Math.min(to, start + BATCH)));
    return total;
  }

  private runBatch(from: number, to: number): PairedTally {
    const [was, is] = [new Int16Array(to - from), new Int16Array(to - from)];
    const before = this.before.run(from, to, was);
    const after = this.after.run(from, to, is);
    const [gained, lost] = [before.wins.map(() => 0), before.wins.map(() => 0)];
    was.forEach((old, trial) => {
      const now = is[trial]!;
      if (now !== old && now >= 0) gained[now]!++;
      if (now !== old && old >= 0) lost[old]!++;
    });
    return { before, after, gained, lost };
  }

  summarise({ before, after, gained, lost }: PairedTally): Comparison {
    const bySide = <T>(of: (up: number, down: number) => T): Record<string, T> =>
      Object.fromEntries(
        this.before.arena.lineup.sides.map(({ name }, side) => [name, of(gained[side]!, lost[side]!)]),
      );
    return {
      before: this.before.summarise(before),
      after: this.after.summarise(after),
      change: bySide((up, down) => (up - down) / before.trials),
      changeInterval: bySide((up, down) => pairedInterval95(up, down, before.trials)),
    };
  }
}

/** Simulates two versions of one fight, such as under two rulesets, on the same seeds. */
export function compare(before: Encounter, after: Encounter, options: SimulationOptions = {}): Comparison {
  const comparer = new Comparer(before, after, options);
  return comparer.summarise(comparer.run(0, comparer.options.trials));
}
