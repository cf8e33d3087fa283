import { type DuelResult, duel } from './duel/duel.ts';
import { Unsolvable } from './duel/unsolvable.ts';
import type { Encounter } from './encounter.ts';

/** The exact answer, if this is a duel with no weapon or upkeep to leave out and it can be solved. */
export function solvedIfPossible(encounter: Encounter): DuelResult | null {
  const present = encounter.state.combatants.filter(({ absent }) => !absent);
  if (present.length !== 2 || present[0]!.side === present[1]!.side) return null;
  if (present.some(({ weapon, maintaining }) => weapon || maintaining.length > 0)) return null;
  try {
    return duel(encounter);
  } catch (error) {
    if (error instanceof Unsolvable) return null;
    throw error;
  }
}
