import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import { progressOf, questions, type Topic } from '../report/questions.ts';
import { type Report, reportOf, type Section } from '../report/report.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { Task } from './playtest-worker.ts';

const PROGRESS_MS = 200;

/** Shares the questions among the cores. No worker outlives it. */
export async function playtestOnThreads(
  rules: Ruleset,
  asked: readonly Topic[],
  onProgress: (done: number) => void,
): Promise<Report> {
  const threads = Math.min(availableParallelism(), asked.length);
  const filename = new URL('./playtest-worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, name: 'answer', minThreads: threads, maxThreads: threads });
  const tasks = asked.map((id): Task => ({ rules, id, progress: new Float64Array(new SharedArrayBuffer(8)) }));
  const timer = setInterval(() => onProgress(progressOf(asked, (index) => tasks[index]!.progress[0]!)), PROGRESS_MS);
  try {
    // The longest go first, so that the threads end together.
    const longestFirst = tasks.toSorted((a, b) => questions[b.id].effort - questions[a.id].effort);
    const sections: Section[] = await Promise.all(longestFirst.map((task) => pool.run(task)));
    return reportOf(
      rules,
      sections.sort((a, b) => asked.indexOf(a.id as Topic) - asked.indexOf(b.id as Topic)),
    );
  } finally {
    clearInterval(timer);
    await pool.destroy();
  }
}
