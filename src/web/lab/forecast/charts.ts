import { percent } from '../../../base/words.ts';
import type { SimulationResult } from '../../../lab/simulation/simulator.ts';
import { interval95 } from '../../../lab/simulation/statistics.ts';
import type { Figure, NamedChart, NumberedChart } from '../../../report/charts/chart.ts';
import { provenance } from '../parts/RunSettings.tsx';

function estimate(value: number, trials: number): Figure {
  return { value, interval: interval95(Math.round(value * trials), trials) };
}

/** With two results, they are of one fight before and after a change of rules. */
export function fallsChart(results: Readonly<Record<string, SimulationResult>>): NamedChart {
  const first = Object.values(results)[0]!;
  return {
    kind: 'bars',
    title: 'Who is likely to fall',
    caption: `To fall is to end in a coma or at 0 HP. Lines mark 95% intervals. ${provenance(first)}`,
    namesTitle: 'Combatant',
    names: first.combatants.map(({ name, side }) => `${name} (${side})`),
    measure: { title: 'Chance to fall', unit: 'chance' },
    series: Object.entries(results).map(([name, { combatants, trials }]) => ({
      name,
      figures: combatants.map(({ out }) => estimate(out, trials)),
    })),
  };
}

export function roundsChart(result: SimulationResult, underWay: boolean): NumberedChart {
  const { rounds, trials } = result;
  // A lone long fight would squeeze the rest into a corner.
  const last = Math.min(rounds.most, 2 * rounds.p95 + 2);
  const first = Math.min(1, rounds.least);
  const shown = rounds.shares.slice(first, last + 1);
  const beyond = rounds.shares.slice(last + 1).reduce((sum, share) => sum + share, 0);
  const tail = beyond > 0 ? ` Not shown: the ${percent(beyond)} that last longer, up to ${rounds.most} rounds.` : '';
  return {
    kind: 'columns',
    title: 'How long it will take',
    caption: `${provenance(result)}${tail}`,
    x: { title: underWay ? 'Rounds, counting this one' : 'Rounds', unit: 'whole' },
    y: { title: 'Share of fights', unit: 'chance' },
    xs: shown.map((_, index) => first + index),
    series: [{ name: 'Share of fights', figures: shown.map((share) => estimate(share, trials)) }],
  };
}
