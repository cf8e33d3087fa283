// Which head count to play next, and how often. It goes by the tallies alone, so threads cannot change the answer.

import { interval95, Z95 } from '../simulation/statistics.ts';

/** What is known of one head count. With no trials there is no fight, and so no risk. */
export interface Sample {
  readonly count: number;
  readonly trials: number;
  /** The trials in which the worst came to pass. */
  readonly bad: number;
  /**
   * Where the sides' styles came from. A rehearsal costs more than most counts' trials, so only those that decide the
   * answer have their own. The rest borrow the nearest one's, and go stale when that changes.
   */
  readonly styles: 'own' | 'borrowed' | 'stale';
}

export interface Goal {
  readonly risk: number;
  /** Half the width of a 95% interval. */
  readonly precision: number;
  readonly start: number;
  readonly most: number;
}

/** Play `count` until it has had `trials` in all. */
export interface Run {
  readonly count: number;
  readonly trials: number;
  /** Begin it again, with these styles. */
  readonly afresh?: 'own' | 'borrowed';
}

const LEAST_TRIALS = 64;
/** Each count is looked at again and again, so it takes more than the usual two standard errors to be sure. */
const SURE_ERRORS = 3;
/** The curve runs this many counts past the two that decide it, and is this many times rougher there. */
const [FLANK, ROUGHER] = [2, 3];

export function riskOf({ bad, trials }: Sample): number {
  return trials === 0 ? 0 : bad / trials;
}

/** The least count that is too many, and the most below it that has been tried. Either may be unknown. */
export function bracket(samples: readonly Sample[], risk: number): { fits?: Sample; over?: Sample } {
  const rising = samples.toSorted((a, b) => a.count - b.count);
  const over = rising.find((sample) => riskOf(sample) > risk);
  return { fits: rising.findLast(({ count }) => count < (over?.count ?? Infinity)), over };
}

/** Null once the answer is known. It settles doubts, narrows the bracket, rehearses it, and last sharpens the curve. */
export function nextRun(samples: readonly Sample[], goal: Goal): Run | null {
  const { risk, precision, start, most } = goal;
  const rarer = Math.min(risk, 1 - risk);
  // A risk of 1% is not judged to within a whole point, nor before it has had a few chances to show.
  const finest = Math.min(precision, rarer / 5);
  const least = Math.max(LEAST_TRIALS, Math.ceil(5 / rarer));
  const first = (count: number, afresh: Run['afresh'] = 'borrowed'): Run => ({ count, trials: least, afresh });
  const { fits, over } = bracket(samples, risk);
  if (samples.every(({ trials }) => trials === 0)) return first(start);

  const [low, high] = [fits?.count ?? -1, over?.count ?? most + 1];
  // One more foe does not always add to the risk, so a doubt below the answer matters too.
  for (const sample of samples.filter(({ count }) => count <= high)) {
    const run = !isSure(sample, risk) && sharpening(sample, sample.styles === 'own' ? finest : finest * ROUGHER);
    if (run) return run;
  }
  if (high - low > 1) return first(over ? Math.floor((Math.max(0, low) + high) / 2) : Math.min(most, 2 * low));

  // Each rehearsal may move the bracket, and spare another.
  const deciders = [fits, over]
    .filter((sample) => sample !== undefined)
    .sort((a, b) => Math.abs(riskOf(a) - risk) - Math.abs(riskOf(b) - risk));
  const [outdated, unrehearsed] = (['stale', 'borrowed'] as const).map((kind) =>
    deciders.find(({ styles }) => styles === kind),
  );
  if (outdated) return first(outdated.count);
  if (unrehearsed) return first(unrehearsed.count, 'own');
  for (const sample of deciders) {
    const run = sharpening(sample, precision);
    if (run) return run;
  }
  const stale = samples.find(({ styles }) => styles === 'stale');
  if (stale) return first(stale.count);
  for (let count = Math.max(0, low - FLANK); count <= Math.min(most, high + FLANK); count++) {
    const sample = samples.find((each) => each.count === count);
    const run = sample ? sharpening(sample, precision * ROUGHER) : { ...first(count), trials: LEAST_TRIALS };
    if (run) return run;
  }
  return null;
}

/** The trials that give a share near `risk` an interval of ±`precision`. */
export function trialsFor(risk: number, precision: number): number {
  return Math.ceil(risk * (1 - risk) * (Z95 / precision) ** 2);
}

function isSure(sample: Sample, risk: number): boolean {
  return Math.abs(riskOf(sample) - risk) > SURE_ERRORS * Math.sqrt((risk * (1 - risk)) / sample.trials);
}

/** At most doubles the trials, since the next look may settle it. */
function sharpening(sample: Sample, precision: number): Run | null {
  const { count, trials, bad } = sample;
  if (trials === 0) return null;
  const [low, high] = interval95(bad, trials);
  if (high - low <= 2 * precision) return null;
  const wanted = Math.min(2 * trials, trialsFor(riskOf(sample), precision));
  return { count, trials: Math.max(trials + LEAST_TRIALS, wanted) };
}
