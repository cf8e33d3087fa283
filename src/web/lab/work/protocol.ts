// What the page and its workers say to each other.

import type { OnProgress } from '../../../report/study.ts';
import type { jobs } from './jobs.ts';

/** The answer so far. A job's last update has a progress of 1. */
export interface Update<Result> {
  readonly result: Result;
  readonly progress: number;
}

type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Iterable<Update<infer Result>> | AsyncIterable<Update<infer Result>> ? Result : never;

/** The page asks for each update in turn, so a worker whose job is dropped is soon idle. */
export interface Assistant {
  /** Drops any earlier job, and gives the first update of this one. `onProgress` is for work between updates. */
  begin(name: JobName, input: unknown, onProgress?: OnProgress): Promise<Update<unknown>>;
  next(): Promise<Update<unknown>>;
}
