// What the page and its workers say to each other.

import type { Mate } from '../../../lab/sharing/crew.ts';
import type { Series } from '../../../lab/sharing/series.ts';

/** The answer so far. A job's last update has a progress of 1. */
export interface Update<Result> {
  readonly result: Result;
  readonly progress: number;
  /** What is still being done, if this answer is only a stopgap. */
  readonly doing?: string;
}

/** `done` is a share from 0 to 1, and `doing` a few words on the work in hand. */
export type OnProgress = (done: number, doing: string) => void;

/** What a job may ask of the page. Not every browser lets a worker start another, so the page lends it its mates. */
export interface Page {
  /** For work between updates. */
  onProgress: OnProgress;
  brief(mate: number, series: Series): Promise<void>;
  run(mate: number, from: number, to: number): Promise<unknown>;
}

/** The page asks for each update in turn, so a worker whose job is dropped is soon idle. */
export interface Assistant extends Mate {
  /** Drops any earlier job, and gives the first update of this one. */
  begin(name: string, input: unknown, page?: Page): Promise<Update<unknown>>;
  next(): Promise<Update<unknown>>;
}
