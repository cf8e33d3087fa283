// Which head count to play next, and how often. It goes by the tallies alone, so threads cannot change the answer.

import { interval95 } from '../simulation/statistics.ts';

/** What is known of one head count. With no trials there is no fight, and so no risk. */
export interface Reading {
  readonly count: number;
  readonly trials: number;
  /** The trials in which the worst came to pass. */
  readonly bad: number;
}

export interface Goal {
  readonly risk: number;
  /** Half the width of a 95% interval. */
  readonly precision: number;
  readonly start: number;
  readonly most: number;
}

/** Play `count` until it has had `trials` in all. */
export interface Request {
  readonly count: number;
  readonly trials: number;
}

const LEAST_TRIALS = 64;
/** Each count is looked at again and again, so it takes more than the usual two standard errors to be sure. */
const SURE_ERRORS = 3;
/** The curve runs this many counts past the two that decide it, and is this many times rougher there. */
const [FLANK, ROUGHER] = [2, 3];

export function riskOf({ bad, trials }: Reading): number {
  return trials === 0 ? 0 : bad / trials;
}

/** The least count that is too many, and the most below it that has been tried. Either may be unknown. */
export function bracket(readings: readonly Reading[], risk: number): { fits?: Reading; over?: Reading } {
  const rising = readings.toSorted((a, b) => a.count - b.count);
  const over = rising.find((reading) => riskOf(reading) > risk);
  return { fits: rising.findLast(({ count }) => count < (over?.count ?? Infinity)), over };
}

/** Null once the answer is known. It settles doubts, narrows the bracket, and last sharpens the curve. */
export function nextRequest(readings: readonly Reading[], goal: Goal): Request | null {
  const { risk, precision, start, most } = goal;
  const rarer = Math.min(risk, 1 - risk);
  // A risk of 1% is not judged to within a whole point, nor before it has had a few chances to show.
  const finest = Math.min(precision, rarer / 5);
  const first = (count: number): Request => ({ count, trials: Math.max(LEAST_TRIALS, Math.ceil(5 / rarer)) });
  const { fits, over } = bracket(readings, risk);
  if (readings.every(({ trials }) => trials === 0)) return first(start);

  const [low, high] = [fits?.count ?? -1, over?.count ?? most + 1];
  // One more foe does not always add to the risk, so a doubt below the answer matters too.
  for (const reading of readings.filter(({ count }) => count <= high)) {
    const request = !isSure(reading, risk) && sharpening(reading, finest);
    if (request) return request;
  }
  if (high - low > 1) return first(over ? Math.floor((Math.max(0, low) + high) / 2) : Math.min(most, 2 * low));

  for (const reading of [fits, over]) {
    const request = reading && sharpening(reading, precision);
    if (request) return request;
  }
  for (let count = Math.max(0, low - FLANK); count <= Math.min(most, high + FLANK); count++) {
    const reading = readings.find((each) => each.count === count);
    const request = reading ? sharpening(reading, precision * ROUGHER) : { count, trials: LEAST_TRIALS };
    if (request) return request;
  }
  return null;
}

/** The trials that give a share near `risk` an interval of ±`precision`. */
export function trialsFor(risk: number, precision: number): number {
  return Math.ceil(risk * (1 - risk) * (1.96 / precision) ** 2);
}

function isSure(reading: Reading, risk: number): boolean {
  return Math.abs(riskOf(reading) - risk) > SURE_ERRORS * Math.sqrt((risk * (1 - risk)) / reading.trials);
}

/** At most doubles the trials, since the next look may settle it. */
function sharpening(reading: Reading, precision: number): Request | null {
  const { count, trials, bad } = reading;
  if (trials === 0) return null;
  const [low, high] = interval95(bad, trials);
  if (high - low <= 2 * precision) return null;
  const wanted = Math.min(2 * trials, trialsFor(riskOf(reading), precision));
  return { count, trials: Math.max(trials + LEAST_TRIALS, wanted) };
}
