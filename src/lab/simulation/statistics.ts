import { indexReaching } from '../../dice/distribution.ts';

export type Interval = readonly [low: number, high: number];

/** The standard errors on each side of a 95% interval. */
export const Z95: number = 1.959964;

/** Wilson's 95% interval for a share. Unlike the usual one, it does not call 0 of 10,000 impossible. */
export function interval95(count: number, trials: number): Interval {
  const z2 = Z95 * Z95;
  const centre = (count + z2 / 2) / (trials + z2);
  const half = (Z95 * Math.sqrt((count * (trials - count)) / trials + z2 / 4)) / (trials + z2);
  return [count === 0 ? 0 : centre - half, count === trials ? 1 : centre + half];
}

/** Agresti and Min's 95% interval for the change in a share between paired trials, from those that differed. */
export function pairedInterval95(gained: number, lost: number, trials: number): Interval {
  const [up, down, pairs] = [gained + 0.5, lost + 0.5, trials + 2];
  const half = (Z95 * Math.sqrt(up + down - (up - down) ** 2 / pairs)) / pairs;
  return [Math.max(-1, (up - down) / pairs - half), Math.min(1, (up - down) / pairs + half)];
}

export interface Lengths {
  readonly mean: number;
  readonly least: number;
  /** Nine fights in ten last from `p5` to `p95` rounds. */
  readonly p5: number;
  readonly median: number;
  readonly p95: number;
  readonly most: number;
  /** By number of rounds: the share of trials that took that long. */
  readonly shares: readonly number[];
}

export function lengthsOf(counts: readonly number[], trials: number): Lengths {
  const reaching = (needed: number): number => indexReaching(counts, needed);
  return {
    mean: counts.reduce((sum, count, rounds) => sum + count * rounds, 0) / trials,
    least: reaching(1),
    p5: reaching(trials * 0.05),
    median: reaching(trials * 0.5),
    p95: reaching(trials * 0.95),
    most: reaching(trials),
    shares: counts.map((count) => count / trials),
  };
}
