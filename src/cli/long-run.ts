// What the commands that simulate have in common: their options, a progress line, and stopping on Ctrl-C.

import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import { withinAsync } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { counted, percent } from '../base/words.ts';
import type { Inquiry } from '../lab/sharing/inquiries.ts';
import { MOST_DISTANCE, simulationDefaults } from '../lab/simulation/options.ts';
import { onThreads } from '../threads/on-threads.ts';
import { CtrlC } from './ctrl-c.ts';
import { nameOf } from './files.ts';
import { type CommonOptions, jsonOption, rulesOption, seedOption, wholeNumber } from './options.ts';
import { dim, showProgress, wrap } from './terminal.ts';

export interface RunOptions extends CommonOptions {
  readonly trials: number;
  readonly seed: number;
  readonly maxRounds: number;
  readonly distance?: number;
  readonly threads?: number;
}

export const distanceOption = (): Option =>
  new Option('--distance <feet>', 'how far apart the nearest foes start, wherever the scenario has them').argParser(
    wholeNumber(0, MOST_DISTANCE),
  );

/** Without `trials`, the command decides for itself how many to play. */
export function withRunOptions(command: Command, trials?: number): Command {
  if (trials) command.option('--trials <number>', 'how many times to play it', wholeNumber(1, limits.trials), trials);
  return command
    .addOption(seedOption())
    .addOption(distanceOption())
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

/** Follows an inquiry into a file's fight, showing progress. Ctrl-C stops it with the results so far. */
export async function longRun<Result>(
  file: string,
  { threads }: Pick<RunOptions, 'threads'>,
  inquiry: Inquiry<Result>,
): Promise<Finished<Result>> {
  // One turn passes through more small rule functions than V8 will inline unasked, and peeling a loop would compile
  // them all twice.
  setFlagsFromString(
    '--max-inlined-bytecode-size-cumulative=4500 --max-inlined-bytecode-size-absolute=8000 --no-turbo-loop-peeling',
  );
  const ctrlC = new CtrlC();
  const { signal } = ctrlC;
  const started = performance.now();
  let shownAt = started + 200;
  const onProgress = (_: number, share: number): void => {
    if (share < 1) ctrlC.listen();
    if (performance.now() < shownAt + 100) return;
    shownAt = performance.now();
    showProgress(`${percent(share, 0)} done. Ctrl-C stops with the results so far.`);
  };
  try {
    const running = onThreads(inquiry, { threads, signal, onProgress }, ctrlC.guard.bind(ctrlC));
    const result = await withinAsync(nameOf(file), running);
    return { result, seconds: (performance.now() - started) / 1000, stopped: signal.aborted };
  } finally {
    ctrlC.close();
    showProgress('');
  }
}

/** What was assumed, and then what the figures rest on. */
export function footer(notes: readonly string[], trials: number, seed: number, finished: Finished<unknown>): string {
  const { seconds, stopped } = finished;
  const basis = `${stopped ? 'Stopped early: ' : ''}${counted(trials, 'trial')}, seed ${seed}, ${seconds.toFixed(2)} s`;
  return smallPrint([...notes, basis]);
}

export function smallPrint(lines: readonly string[]): string {
  return dim([...new Set(lines)].map((line) => wrap(line)).join('\n'));
}
