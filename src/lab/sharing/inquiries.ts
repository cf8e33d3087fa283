// The lab's long questions, put to a crew. Each yields its answer as it grows, so whoever asks can show it or stop.

import { withinAsync } from '../../base/input-error.ts';
import { type Balance, type BalanceOptions, Balancer } from '../balance/balance.ts';
import { solvedIfPossible } from '../duel/duel.ts';
import type { Encounter } from '../encounter.ts';
import type { SimulationOptions } from '../simulation/options.ts';
import { settingsOf } from '../simulation/simulator.ts';
import { emptyTally } from '../simulation/tally.ts';
import { type SweepPoint, type SweepRow, sweepRow } from '../sweep.ts';
import type { Crew, Work } from './crew.ts';
import type { Kind, ResultOf, Series } from './series.ts';

export interface SoFar<Result> {
  readonly trials: number;
  /** From 0 to 1, which only the last has. */
  readonly progress: number;
  /** Summing up takes time, so it is done only on request. */
  result(): Result;
}

/** It yields at least once. */
export type Inquiry<Result> = (crew: Crew) => AsyncIterable<SoFar<Result>>;

export function playing<K extends Kind>(series: Series<K>): Inquiry<ResultOf<K>> {
  return async function* (crew) {
    const work = await crew.prepare(series);
    const all = work.runner.options.trials;
    for await (const tally of crew.play(work, 0, all)) {
      const { trials } = 'before' in tally ? tally.before : tally;
      yield { trials, progress: trials / all, result: () => work.runner.summarise(tally) };
    }
  };
}

export function sweeping(points: readonly SweepPoint[], options: SimulationOptions): Inquiry<SweepRow[]> {
  const each = settingsOf(options).trials;
  return async function* (crew) {
    const rows: SweepRow[] = [];
    for (const [index, point] of points.entries()) {
      const soFar = (share: number, row: () => SweepRow): SoFar<SweepRow[]> => ({
        trials: Math.round((index + share) * each),
        progress: (index + share) / points.length,
        result: () => [...rows.slice(0, index), row()],
      });
      const exact = await crew.host.perform(() => solvedIfPossible(point.scenario, options));
      const steps = exact
        ? [{ progress: 1, result: () => exact }]
        : playing({ kind: 'simulation', subject: point.scenario, options })(crew);
      for await (const { progress, result } of steps) {
        if (progress === 1) rows.push(sweepRow(point, result()));
        yield soFar(progress, () => rows[index] ?? sweepRow(point, result()));
      }
    }
  };
}

export function balancing(encounter: Encounter, options: BalanceOptions): Inquiry<Balance> {
  return async function* (crew) {
    const balancer = new Balancer(encounter, options);
    const result = (): Balance => balancer.summarise();
    let work: Work<'simulation'> | undefined;
    let ready: number | undefined;
    for (let stretch = balancer.next(); stretch; stretch = balancer.next()) {
      const { count, place, from, to } = stretch;
      if (!work || count !== ready || from === 0)
        work = await withinAsync(place, crew.prepare(balancer.seriesOf(stretch)));
      ready = count;
      let tally = emptyTally;
      for await (tally of crew.play(work, from, to))
        yield { trials: balancer.trials + tally.trials, progress: balancer.progress, result };
      balancer.record(stretch, work.runner, tally);
    }
    yield { trials: balancer.trials, progress: 1, result };
  };
}
