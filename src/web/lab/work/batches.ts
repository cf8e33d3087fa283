import type { Update } from './protocol.ts';

/** A Simulator or a Comparer. */
interface Runner<Total, Result> {
  run(from: number, to: number): Total;
  summarise(total: Total): Result;
}

/** The first estimate should feel instant. Later ones need only come often enough to be seen to sharpen. */
const FIRST_UPDATE_MS = 15;
const UPDATE_MS = 100;
const BATCH_MS = 4;

/** Plays the trials in order, so each update is the exact result of the first so many. */
export function* inBatches<Total, Result>(
  runner: Runner<Total, Result>,
  add: (a: Total, b: Total) => Total,
  trials: number,
): Generator<Update<Result>> {
  let due = performance.now() + FIRST_UPDATE_MS;
  let total = runner.run(0, 1);
  for (let done = 1, size = 1; done < trials; ) {
    const started = performance.now();
    if (started >= due) {
      yield { result: runner.summarise(total), progress: done / trials };
      due = performance.now() + UPDATE_MS;
      continue;
    }
    const to = Math.min(trials, done + size);
    total = add(total, runner.run(done, to));
    done = to;
    if (performance.now() - started < BATCH_MS) size *= 2;
  }
  yield { result: runner.summarise(total), progress: 1 };
}
