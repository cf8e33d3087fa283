import type { Ruleset } from '../data/ruleset.ts';
import { Scene } from '../state/scene.ts';
import type { State } from '../state/state.ts';
import type { Step, StepName } from './steps.ts';

/** These keep the books, and must never count a condition down. */
const bookkeeping: readonly StepName[] = ['add', 'edit', 'reorder', 'initiative', 'move', 'roll', 'note'];

/**
 * The pass that can be made unasked after `taken`, for someone who has the turn and can do nothing else with it. There
 * is none while nobody is free to act, since those passes might never end.
 */
export function lostTurn(rules: Ruleset, state: State, taken: readonly Step[]): Step<'pass'> | null {
  if (!state.fight || taken.every((step) => bookkeeping.includes(step.do))) return null;
  const { turn, present } = new Scene(rules, state);
  const anyoneFree = present.some(({ out, losesTurns }) => !out && !losesTurns);
  return turn?.losesTurns && anyoneFree ? { do: 'pass', by: turn.sheet.id } : null;
}
