// Shares trials between this thread and its workers, in Node and in the browser alike.

import { adders, type Kind, type Runner, runnerOf, type Series, type TallyOf } from './series.ts';

/** Another thread. It answers in the order that it is asked. */
export interface Mate {
  /** Takes up a series in place of the last. */
  brief(series: Series): Promise<void>;
  run(from: number, to: number): Promise<unknown>;
}

/** What a crew needs from the place where it runs. */
export interface Host {
  /** The most mates to hire. */
  readonly mates: number;
  hire(): Mate;
  /** In milliseconds. */
  now(): number;
  /**
   * Does `work`, and then lets messages in. To answer the user, it may cut `work` off and start it again, which it
   * avoids for work that `mayBeSlow`.
   */
  perform<T>(work: () => T, mayBeSlow?: boolean): Promise<T>;
}

/** A series that is ready to play. */
export interface Work<K extends Kind> {
  readonly series: Series<K>;
  runner: Runner<K>;
  /** A runner that was cut off in mid-trial cannot be trusted with another. */
  midTrial: boolean;
  batchSize: number;
}

interface Batch<Tally> {
  readonly from: number;
  readonly to: number;
  tally?: Tally;
}

interface Berth {
  readonly mate: Mate;
  series: Series | null;
  /** Requests that are still to be answered. */
  held: number;
}

/** Long enough that messages cost nothing, and short enough that stopping feels immediate. */
const BATCH_MS = 30;
/** A mate takes about this long to start and warm up, so shorter work is faster without. */
const HIRING_MS = 250;
/** Each mate holds a second batch, since this thread is too busy with its own to answer at once. */
const BATCHES_HELD = 2;

export class Crew {
  readonly host: Host;
  private readonly berths: Berth[] = [];
  private msPlayed = 0;
  private failure: { error: unknown } | null = null;

  constructor(host: Host) {
    this.host = host;
  }

  async prepare<K extends Kind>(series: Series<K>): Promise<Work<K>> {
    const runner = await this.host.perform(() => runnerOf(series), !series.prepared);
    const prepared = { ...series, options: runner.options, prepared: runner.preparation };
    return { series: prepared, runner, midTrial: false, batchSize: 1 };
  }

  /**
   * Plays the trials from `from` up to but not including `to`. Each tally that it yields is of exactly the first so
   * many, so the caller may stop at any. It never waits for a mate: with nothing else left, it plays their batches too.
   */
  async *play<K extends Kind>(work: Work<K>, from: number, to: number): AsyncGenerator<TallyOf<K>> {
    const queue: Batch<TallyOf<K>>[] = [];
    let next = from;
    let total: TallyOf<K> | undefined;
    const take = (): Batch<TallyOf<K>> => {
      const batch = { from: next, to: Math.min(to, next + work.batchSize) };
      next = batch.to;
      queue.push(batch);
      return batch;
    };
    while (next < to || queue.length > 0) {
      const own = next < to ? take() : queue.findLast(({ tally }) => !tally);
      for (const berth of this.berths) {
        if (berth.series !== work.series && berth.held === 0) this.brief(berth, work.series);
        while (berth.series === work.series && berth.held < BATCHES_HELD && next < to) this.lend(berth, take());
      }
      if (own) own.tally = await this.playHere(work, own, to - next);
      if (this.failure) throw this.failure.error;
      for (let first = queue[0]; first?.tally; first = queue[0]) {
        total = total ? adders[work.series.kind](total, first.tally) : first.tally;
        queue.shift();
      }
      if (total) yield total;
    }
  }

  private async playHere<K extends Kind>(
    work: Work<K>,
    { from, to }: Batch<unknown>,
    left: number,
  ): Promise<TallyOf<K>> {
    const { host } = this;
    const { tally, ms } = await host.perform(() => {
      if (work.midTrial) work.runner = runnerOf(work.series);
      const started = host.now();
      work.midTrial = true;
      const tally = work.runner.run(from, to);
      work.midTrial = false;
      return { tally, ms: host.now() - started };
    });
    const msEach = ms / (to - from);
    work.batchSize = Math.ceil(Math.min(work.batchSize * 4, BATCH_MS / msEach));
    this.msPlayed += ms;
    // The first trials are slow, and say little about the rest.
    if (this.msPlayed > BATCH_MS && this.msPlayed + left * msEach > HIRING_MS)
      while (this.berths.length < host.mates) this.berths.push({ mate: host.hire(), series: null, held: 0 });
    return tally;
  }

  private brief(berth: Berth, series: Series): void {
    berth.series = null;
    this.expect(berth, berth.mate.brief(series), () => {
      berth.series = series;
    });
  }

  private lend<Tally>(berth: Berth, batch: Batch<Tally>): void {
    this.expect(berth, berth.mate.run(batch.from, batch.to), (tally) => {
      batch.tally = tally as Tally;
    });
  }

  private expect(berth: Berth, answer: Promise<unknown>, use: (answer: unknown) => void): void {
    berth.held++;
    answer.then(
      (value) => {
        berth.held--;
        use(value);
      },
      (error: unknown) => {
        this.failure ??= { error };
      },
    );
  }
}

/** A mate's own end of the work. */
export function mateHere(): Mate {
  let runner: Runner;
  return {
    async brief(series) {
      runner = runnerOf(series);
    },
    run: async (from, to) => runner.run(from, to),
  };
}
