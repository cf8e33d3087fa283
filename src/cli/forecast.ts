// What the commands that simulate have in common in their results.

import type { Formation } from '../lab/formation.ts';
import type { SimulationResult } from '../lab/simulation/simulator.ts';
import { describeTactics, describeUnused } from '../text/forecast.ts';

export const leftHeadings: readonly string[] = ['HP left', 'Psionic', 'Nights'];

export const leftNote: string =
  'HP left, Psionic damage and the Nights of sleep to heal both are means at the end of a fight.';

function describeFormation({ note, distance }: Formation): string {
  return note ?? `Everyone starts where the scenario has them, with the nearest foes ${distance} ft apart.`;
}

/** Whatever a forecast took for granted, a line each. */
export function assumptions({ formation, notes, combatants }: SimulationResult): string[] {
  return [describeFormation(formation), ...notes, ...describeTactics(combatants), ...describeUnused(combatants)];
}
