import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tinypool } from 'tinypool';
import type { Encounter } from '../lab/encounter.ts';
import type { SimulationSettings } from '../lab/simulation/options.ts';
import type { Preparation } from '../lab/simulation/simulator.ts';

/** What a worker needs to run the same trials as this thread. */
export interface Job {
  readonly encounter: Encounter;
  /** The other half of a comparison. */
  readonly after?: Encounter;
  readonly options: SimulationSettings;
  readonly prepared?: Preparation;
}

export interface Control {
  /** The most threads to use, this one included. The default is one for each core. */
  readonly threads?: number;
  /** Aborting stops the run early, with the trials that are done. There is always at least one. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (trialsDone: number) => void;
}

/** Long enough that messages cost nothing, and short enough that Ctrl-C feels immediate. */
const BATCH_MS = 25;
/** A worker takes about this long to start and warm up, so a shorter run is faster without. */
const WORKER_MS = 200;
/** Each worker holds a second batch, since this thread is too busy with its own to answer at once. */
const BATCHES_HELD = 2;

/**
 * Runs a job's trials in batches, here and on workers. Batches are handed out in order and all are waited for, so
 * even a run that is stopped early has exactly the first so many trials.
 */
export async function share<Total>(
  job: Job,
  runHere: (from: number, to: number) => Total,
  add: (a: Total, b: Total) => Total,
  { threads = availableParallelism(), signal, onProgress }: Control,
): Promise<Total> {
  const { trials } = job.options;
  let total = runHere(0, 1);
  let next = 1;
  let done = 1;
  let size = 16;
  let pool: Tinypool | undefined;
  let lanes: Promise<unknown> | undefined;

  const drain = async (run: (from: number, to: number) => Promise<Total>): Promise<void> => {
    while (next < trials && !signal?.aborted) {
      const [from, to] = [next, Math.min(trials, next + size)];
      next = to;
      const batch = await run(from, to);
      total = add(total, batch);
      done += to - from;
      onProgress?.(done);
    }
  };

  try {
    await drain(async (from, to) => {
      const started = performance.now();
      const batch = runHere(from, to);
      const perTrial = (performance.now() - started) / (to - from);
      const settled = BATCH_MS / perTrial < size * 4;
      size = Math.ceil(Math.min(size * 4, BATCH_MS / perTrial));
      if (!pool && threads > 1 && settled && (trials - next) * perTrial > WORKER_MS) {
        const workers = await startWorkers(job, threads - 1);
        const lane = (): Promise<void> => drain((first, last) => workers.run([first, last]));
        pool = workers;
        lanes = Promise.all(Array.from({ length: (threads - 1) * BATCHES_HELD }, lane));
      }
      await nextTurn();
      return batch;
    });
    await lanes;
    return total;
  } finally {
    await pool?.destroy();
  }
}

async function startWorkers(job: Job, count: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  return new Tinypool({
    filename: new URL('./simulation-worker.js', import.meta.url).href,
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: BATCHES_HELD,
    workerData: job,
  });
}
