import { counted, listed } from '../../../base/words.ts';
import type { SimulationResult } from '../../../lab/simulation/simulator.ts';

/** What a simulated figure rests on: "100,000 trials, seed 1. Tactics: sensible." */
export function provenance({ trials, seed, combatants }: SimulationResult): string {
  const kinds = combatants.map(({ tactic }) => /^(sensible(?=,|$)|best play$)/.exec(tactic)?.[0] ?? 'as chosen');
  return `${counted(trials, 'trial')}, seed ${seed}. Tactics: ${listed([...new Set(kinds)])}.`;
}
