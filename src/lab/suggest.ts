import { InputError } from '../base/input-error.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { Scene } from '../rules/state/scene.ts';
import type { State } from '../rules/state/state.ts';
import type { Step } from '../rules/steps/steps.ts';
import { Arena } from './simulation/arena.ts';

/**
 * The step that the lab would take for a combatant: their own tactic's, or else the default one's. With no `who`, it
 * is for whoever has the turn. Changing defense and a free move do not spend the turn, so ask again after them.
 */
export function suggest(rules: Ruleset, state: State, who?: string, seed: number = 1): Step {
  const scene = new Scene(rules, state);
  const { id } = (who === undefined ? scene.turn : scene.find(who))?.sheet ?? {};
  if (id === undefined) throw new InputError('It is nobody’s turn.');
  const arena = new Arena({ rules, state }, seed, 1);
  const actor = arena.scene.find(id);
  if (actor.losesTurns || arena.fighters[actor.seat]!.side.foes.count === 0) return { do: 'pass', by: id };
  return arena.cast.players[actor.seat]!.choose().toStep(({ sheet }) => sheet.id);
}
