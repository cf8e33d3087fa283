import { counted, percent, winning } from '../../base/words.ts';
import type { Target } from './targets.ts';
import type { Reading, Tuning } from './tune.ts';

/** The answer, and then how sure it is. */
export function describeTuning({ met, changes, exhaustive, finished, tries, trials }: Tuning): [string, string] {
  // A simulated ruleset that narrowly meets the target can be unlucky.
  const sure = trials === null;
  const tried = `${counted(tries, 'ruleset')} tried`;
  const numbers = counted(changes.length, 'number');
  if (met && changes.length === 0) return ['The rules in force meet the target already.', 'Nothing need change.'];
  if (met)
    return [
      `Changing ${numbers} meets the target.`,
      exhaustive
        ? `Every smaller change was tried, and none ${sure ? 'does' : 'seems to'}.`
        : `It is the smallest of ${tried}, and there may be a smaller.`,
    ];
  const nearest =
    changes.length === 0 ? 'No change came nearer than the rules in force.' : `The nearest changes ${numbers}.`;
  if (exhaustive)
    return [
      `No change to these numbers, within their bounds, ${sure ? 'meets' : 'seems to meet'} the target.`,
      nearest,
    ];
  return finished
    ? [`None of ${tried} meets the target.`, `${nearest} More tries, or more numbers to move, may get there.`]
    : [`None of ${tried} so far meets the target.`, nearest];
}

/** What the figures rest on, with no full stop. */
export function describeBasis({ tries, trials, seed }: Tuning): string {
  const method =
    trials === null ? 'solved exactly' : `with these figures from ${counted(trials, 'trial')}, seed ${seed}`;
  return `${counted(tries, 'ruleset')}, ${method}`;
}

export const readingHeadings: readonly string[] = ['Measure', 'Target', 'Before', 'After', 'Met'];

/** A cell for each of `readingHeadings`. */
export function describeReading(reading: Reading): string[] {
  const { measure, of = '', before, after, met } = reading;
  const name = { share: `${of}: share of attacks`, win: winning(of), rounds: 'Rounds' }[measure];
  const figure = (value: number): string => (measure === 'rounds' ? value.toFixed(2) : percent(value));
  return [name, describeBounds(reading), figure(before), figure(after), met ? 'yes' : 'no'];
}

function describeBounds({ measure, least, most }: Target): string {
  const figure = (value: number): string =>
    measure === 'rounds' ? `${value}` : `${Number((value * 100).toFixed(4))}%`;
  if (least === undefined) return `at most ${figure(most!)}`;
  return most === undefined ? `at least ${figure(least)}` : `${figure(least)} to ${figure(most)}`;
}
