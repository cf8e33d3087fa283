import type { SimulationResult } from '../../../lab/simulation/simulator.ts';
import { interval95 } from '../../../lab/simulation/statistics.ts';
import type { Figure, NamedChart, NumberedChart } from '../../../report/charts/chart.ts';
import { provenance } from '../parts/provenance.ts';

function estimate(value: number, trials: number): Figure {
  return { value, interval: interval95(Math.round(value * trials), trials) };
}

/** By the name of a series: one result, or those of one fight before and after a change of rules. */
type Results = Readonly<Record<string, SimulationResult>>;

export function fallsChart(results: Results): NamedChart {
  const first = Object.values(results)[0]!;
  return {
    kind: 'bars',
    title: 'Who is likely to fall',
    caption: `To fall is to end in a coma or at 0 HP. Lines mark 95% intervals, and 0.0% means never seen, not impossible. ${provenance(first)}`,
    namesTitle: 'Combatant',
    names: first.combatants.map(({ name, side }) => `${name} (${side})`),
    measure: { title: 'Chance to fall', unit: 'chance' },
    series: Object.entries(results).map(([name, { combatants, trials }]) => ({
      name,
      figures: combatants.map(({ out }) => estimate(out, trials)),
    })),
  };
}

export function roundsChart(results: Results, underWay: boolean): NumberedChart {
  const all = Object.values(results);
  const most = Math.max(...all.map(({ rounds }) => rounds.most));
  // A lone long fight would squeeze the rest into a corner.
  const last = Math.min(most, Math.max(...all.map(({ rounds }) => 2 * rounds.p95 + 2)));
  const first = Math.min(...all.map(({ rounds }) => rounds.least));
  const xs = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const tail = most > last ? ` The few that pass ${last} rounds are not shown: the longest took ${most}.` : '';
  return {
    kind: 'columns',
    title: 'How long it will take',
    caption: `${provenance(all[0]!)}${tail}`,
    x: { title: underWay ? 'Rounds, counting this one' : 'Rounds', unit: 'whole' },
    y: { title: 'Share of fights', unit: 'chance' },
    xs,
    series: Object.entries(results).map(([name, { rounds, trials }]) => ({
      name,
      figures: xs.map((length) => estimate(rounds.shares[length] ?? 0, trials)),
    })),
  };
}
