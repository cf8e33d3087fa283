// What the commands that simulate have in common: their options, a progress line, and stopping on Ctrl-C.

import { type Command, Option } from 'commander';
import { withinAsync } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { grouped, percent } from '../base/words.ts';
import { simulationDefaults } from '../lab/simulation/options.ts';
import type { Control } from '../threads/index.ts';
import { nameOf } from './files.ts';
import { type CommonOptions, jsonOption, rulesOption, seedOption, wholeNumber } from './options.ts';
import { showProgress } from './terminal.ts';

export interface RunOptions extends CommonOptions {
  readonly trials: number;
  readonly seed: number;
  readonly maxRounds: number;
  readonly threads?: number;
}

export function withRunOptions(command: Command, trials: number): Command {
  return command
    .option('--trials <number>', 'how many fights to play', wholeNumber(1, limits.trials), trials)
    .addOption(seedOption())
    .addOption(
      new Option('--threads <number>', 'the most threads to use (default: one for each core)').argParser(
        wholeNumber(1, 256),
      ),
    )
    .option(
      '--max-rounds <number>',
      'a fight this long is a draw',
      wholeNumber(1, limits.rounds),
      simulationDefaults.maxRounds,
    )
    .addOption(rulesOption())
    .addOption(jsonOption());
}

export interface Finished<Result> {
  readonly result: Result;
  readonly seconds: number;
  /** Whether Ctrl-C cut it short. */
  readonly stopped: boolean;
}

/** Runs `work` on a file's fight, showing progress. The first Ctrl-C asks it to stop, and a second ends the process. */
export async function longRun<Result>(
  file: string,
  total: number,
  work: (control: Required<Omit<Control, 'threads'>>) => Promise<Result>,
): Promise<Finished<Result>> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  const started = performance.now();
  let shownAt = started + 200;
  const onProgress = (done: number): void => {
    if (performance.now() < shownAt + 100) return;
    shownAt = performance.now();
    showProgress(`${percent(done / total, 0)} of ${grouped(total)} trials. Ctrl-C stops with the results so far.`);
  };
  process.once('SIGINT', stop);
  try {
    const result = await withinAsync(nameOf(file), work({ signal: stopper.signal, onProgress }));
    return { result, seconds: (performance.now() - started) / 1000, stopped: stopper.signal.aborted };
  } finally {
    process.off('SIGINT', stop);
    showProgress('');
  }
}

export function footer(trials: number, seed: number, { seconds, stopped }: Finished<unknown>): string {
  return `${stopped ? 'Stopped early: ' : ''}${grouped(trials)} trials, seed ${seed}, ${seconds.toFixed(2)} s`;
}
