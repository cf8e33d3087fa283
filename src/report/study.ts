import { type Career, career } from '../lab/career.ts';
import type { Ruleset } from '../rules/ruleset.ts';

export interface Study {
  readonly rules: Ruleset;
  readonly careers: readonly Career[];
}

/** `done` is a share from 0 to 1, and `doing` a few words on the work in hand. */
export type OnProgress = (done: number, doing: string) => void;

/** Works out every figure in the report, as plain data. It takes seconds, so an app runs it in a worker. */
export function study(rules: Ruleset, onProgress: OnProgress = () => {}): Study {
  onProgress(0, 'Following careers');
  return { rules, careers: [12, 16, 18].map((mind) => career(rules, mind, 20)) };
}
