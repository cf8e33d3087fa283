import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import { Crew, type Mate } from '../lab/sharing/crew.ts';
import type { Inquiry, SoFar } from '../lab/sharing/inquiries.ts';

export interface Control {
  /** The most threads to use, this one included. The default is one for each core. */
  readonly threads?: number;
  /** Aborting stops the run early, with the trials that are done. There is always at least one. */
  readonly signal?: AbortSignal;
  /** `share` is how much of the whole is done, from 0 to 1. */
  readonly onProgress?: (trialsDone: number, share: number) => void;
}

/** Does `work` on this thread. Once the run's signal has aborted, it may throw in place of finishing. */
export type Guard = <T>(work: () => T, mayBeSlow?: boolean) => T | Promise<T>;

/** Trials make next to no garbage, so the usual room for it would only be wasted. */
const NURSERY_MB = 6;

/** Follows an inquiry to its end, or until it is stopped. No worker outlives it. */
export async function onThreads<Result>(
  inquiry: Inquiry<Result>,
  { threads = availableParallelism(), signal, onProgress }: Control,
  guard: Guard = (work) => work(),
): Promise<Result> {
  const workers: Promise<Tinypool>[] = [];
  const crew = new Crew({
    mates: threads - 1,
    hire() {
      workers.push(startWorker());
      return mateOn(workers.at(-1)!);
    },
    now: () => performance.now(),
    async perform(work, mayBeSlow) {
      const result = await guard(work, mayBeSlow);
      await nextTurn();
      return result;
    },
  });
  let latest: SoFar<Result> | undefined;
  try {
    for await (latest of inquiry(crew)) {
      onProgress?.(latest.trials, latest.progress);
      if (signal?.aborted) break;
    }
  } catch (error) {
    if (!latest || !signal?.aborted) throw error;
  } finally {
    await Promise.allSettled(workers.map(async (worker) => (await worker).destroy()));
  }
  return latest!.result();
}

/** A pool of one, since each worker must be briefed for itself. */
async function startWorker(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 2,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MB },
  });
  // Unheard, this would end the process. Whatever the worker is asked rejects as well.
  pool.on('error', () => {});
  return pool;
}

function mateOn(worker: Promise<Tinypool>): Mate {
  const filename = new URL('./simulation-worker.js', import.meta.url).href;
  return {
    brief: async (series) => (await worker).run(series, { filename, name: 'brief' }),
    run: async (from, to) => (await worker).run([from, to], { filename, name: 'run' }),
  };
}
