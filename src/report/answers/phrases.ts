import { counted, grouped, listed, percent } from '../../base/words.ts';
import type { Figure } from '../charts/chart.ts';
import { sampling } from '../study/contest.ts';

export function abilities(count: number): string {
  return counted(count, 'ability');
}

/** "35%", with a decimal only where it is needed to tell the chance from none. */
export function roughly(chance: number): string {
  return percent(chance, chance > 0 && chance < 0.095 ? 1 : 0);
}

/** "1 in 34", to two figures. A likely thing is given as a percentage. */
export function oneIn(chance: number): string {
  return chance > 0.2 ? roughly(chance) : `1 in ${grouped(Math.round(Number((1 / chance).toPrecision(2))))}`;
}

/** The size of a change in a chance: "4.6 points", or "5.8 ± 2.4 points" if it was simulated. */
export function pointsOf({ value, interval }: Figure): string {
  const doubt = interval ? ` ± ${((interval[1] - interval[0]) * 50).toFixed(1)}` : '';
  return `${Math.abs(value * 100).toFixed(1)}${doubt} points`;
}

/** "3 to 6 and 9": the items that pass, with neighbours in the list run together. */
export function runsOf<Item>(
  all: readonly Item[],
  numberOf: (item: Item) => number,
  passes: (item: Item) => boolean,
): string {
  const runs: number[][] = [];
  let running = false;
  for (const item of all) {
    const passed = passes(item);
    if (passed && !running) runs.push([]);
    if (passed) runs.at(-1)!.push(numberOf(item));
    running = passed;
  }
  return listed(runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String))));
}

/** "is" or "are", and the like. */
export function verb(subjects: readonly unknown[], one: string, many: string): string {
  return subjects.length === 1 ? one : many;
}

/** Recovery is followed for a year at most, so a mean past this may stand for harm that never heals. */
export const MOST_NIGHTS: number = 60;

export function nights(count: number): string {
  return count > MOST_NIGHTS ? `over ${MOST_NIGHTS} nights` : counted(Number(count.toFixed(1)), 'night');
}

export function nightsCell(count: number): string {
  return count > MOST_NIGHTS ? `>${MOST_NIGHTS}` : count.toFixed(1);
}

/** A chance in a table: "52%", or "52% ± 1" if it was simulated. */
export function chanceCell({ value, interval }: Figure): string {
  const doubt = interval ? Math.ceil((interval[1] - interval[0]) * 50) : 0;
  return `${roughly(value)}${doubt > 0 ? `\u00a0±\u00a0${doubt}` : ''}`;
}

export function allExact(figures: readonly (Figure | null)[]): boolean {
  return figures.every((figure) => !figure?.interval);
}

/** How duels were measured, for a caption. */
export function duelMethod(exact: boolean): string {
  return exact
    ? 'Exact, with best play.'
    : `Some or all of these duels are beyond the solver, and were played ${grouped(sampling.pairTrials)} times by a sensible tactic.`;
}
