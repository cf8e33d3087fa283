// Puts the lab's inquiries to a crew of workers, and passes on the answers at the pace of the eye.

import { counted } from '../../../base/words.ts';
import { Crew } from '../../../lab/sharing/crew.ts';
import { type Inquiry, playing } from '../../../lab/sharing/inquiries.ts';
import type { Kind, ResultOf, Series } from '../../../lab/sharing/series.ts';
import type { Page, Update } from './protocol.ts';

/** The first estimate should feel instant. Later ones need only come often enough to be seen to sharpen. */
const FIRST_UPDATE_MS = 15;
const UPDATE_MS = 100;
/** A stopgap may be on show for seconds, so it goes on to this many trials if it can in this time. */
const [STOPGAP_TRIALS, STOPGAP_MS] = [100, 500];
/** Each worker has its own copy of the lab, and past this many a forecast is over before they have all started. */
const MOST_THREADS = 8;

/** Without `page`, it works alone. */
function crewOf(page?: Page): Crew {
  let hired = 0;
  return new Crew({
    mates: page ? Math.min(MOST_THREADS, navigator.hardwareConcurrency) - 1 : 0,
    hire() {
      const mate = hired++;
      return { brief: (series) => page!.brief(mate, series), run: (from, to) => page!.run(mate, from, to) };
    },
    now: () => performance.now(),
    async perform(work) {
      const result = work();
      if (hired > 0) await new Promise((resolve) => setTimeout(resolve));
      return result;
    },
  });
}

/** The first are stopgaps, with no rehearsal, of `hasty`: the same subject with nothing to solve. */
export async function* estimates<K extends Kind>(
  series: Series<K>,
  hasty: Series<K>['subject'],
  page?: Page,
): AsyncGenerator<Update<ResultOf<K>>> {
  const glance = playing({ ...series, subject: hasty, options: { ...series.options, rehearse: false } });
  let started: number | undefined;
  let due = FIRST_UPDATE_MS;
  for await (const { trials, progress, result } of glance(crewOf())) {
    started ??= performance.now();
    const ms = performance.now() - started;
    if (progress < 1 && ms < due) continue;
    const doing = `A first estimate, from ${counted(trials, 'trial')}, while tactics are worked out.`;
    yield { result: result(), progress: 0, doing };
    if (trials >= STOPGAP_TRIALS || ms >= STOPGAP_MS) break;
    due = ms + UPDATE_MS;
  }
  yield* updatesOn(playing(series), page);
}

export async function* updatesOn<Result>(inquiry: Inquiry<Result>, page?: Page): AsyncGenerator<Update<Result>> {
  let due: number | undefined;
  for await (const { progress, result } of inquiry(crewOf(page))) {
    due ??= performance.now() + UPDATE_MS;
    if (progress < 1 && performance.now() < due) continue;
    yield { result: result(), progress };
    due = performance.now() + UPDATE_MS;
  }
}
