import { sectionOn } from '../report/playtest.ts';
import type { Topic } from '../report/questions.ts';
import type { Section } from '../report/report.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';

export interface Task {
  readonly rules: Ruleset;
  readonly id: Topic;
  /** One number in shared memory, for the share that is done. */
  readonly progress: Float64Array;
}

export function answer({ rules, id, progress }: Task): Section {
  const section = sectionOn(rules, id, (done) => progress.fill(done));
  progress.fill(1);
  return section;
}
