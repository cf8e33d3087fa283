import { InputError } from '../base/input-error.ts';
import { SeededRoller } from '../dice/roller.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { isWithin } from '../rules/mechanics/geometry.ts';
import { Scene } from '../rules/state/scene.ts';
import type { State } from '../rules/state/state.ts';
import type { Step } from '../rules/steps/steps.ts';
import { pairIn } from './duel/setup.ts';
import { Arena, UNFINISHED } from './simulation/arena.ts';

/**
 * The step that the lab would take for a combatant: their own tactic's, or else the default one's. With no `who`, it
 * is for whoever has the turn, and for anyone else it is as if they had it. Changing defense and a free move do not
 * spend the turn, so ask again after them. `seed` settles the choice among equal targets.
 */
export function suggest(rules: Ruleset, state: State, who?: string, seed: number = 1): Step {
  const table = new Scene(rules, state);
  const asked = who === undefined ? table.turn : table.find(who);
  if (!asked) throw new InputError("It is nobody's turn.");
  const { id, absent } = asked.sheet;
  if (asked.out || absent)
    throw new InputError(`${asked.name} is ${absent ? 'absent' : 'out'}, and has no move to make.`);
  const pass: Step = { do: 'pass', by: id };
  if (asked.losesTurns || table.sides.length < 2) return pass;

  // One free move is all that a turn has, so it is not for anyone who is in reach already.
  const inReach = table.present.some(
    (other) =>
      !other.out && other.sheet.side !== asked.sheet.side && isWithin(rules, asked, other, asked.weapon?.range ?? 0),
  );
  const encounter = {
    rules: inReach && rules.freeMove > 0 ? { ...rules, freeMove: 0 } : rules,
    state: withTheTurn(state, table, id),
  };
  const arena = new Arena(encounter, new SeededRoller(seed, state.fight?.round), { maxRounds: 1, asItStands: true });
  if (arena.open() !== UNFINISHED) return pass;
  return arena.lineup.tacticians[arena.scene.find(id).seat]!.choose().toSteps(({ sheet }) => sheet.id)[0]!;
}

function withTheTurn(state: State, table: Scene, id: string): State {
  const fight = state.fight ?? {
    round: 1,
    begun: false,
    sides: table.sides,
    rolls: [],
    turn: id,
    waiting: [],
    done: [],
  };
  // A tactic of best play that was meant for a duel must not stop a suggestion in a larger fight.
  const combatants = pairIn(state)
    ? state.combatants
    : state.combatants.map((each) => (each.tactic === 'best' ? { ...each, tactic: null } : each));
  return { ...state, combatants, fight: { ...fight, turn: id, done: fight.done.filter((each) => each !== id) } };
}
