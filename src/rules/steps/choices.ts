import { findNamed } from '../../base/names.ts';
import type { Ruleset } from '../data/ruleset.ts';
import { defenseCost } from '../mechanics/defense.ts';
import { canSpare } from '../mechanics/harm.ts';
import type { Actor } from '../state/actor.ts';
import { type Refusal, refusal } from '../state/refusal.ts';
import { Scene } from '../state/scene.ts';
import type { State } from '../state/state.ts';
import { whyNotAttack, whyNotDefend, whyNotPass, whyNotStrike, whyNotUse, whyNotWait } from './legality.ts';

/** Something that a combatant might do. */
export interface Choice {
  readonly do: 'attack' | 'strike' | 'use' | 'defend' | 'wait' | 'pass';
  /** The mode, weapon or ability, or else "Wait" or "Pass". */
  readonly name: string;
  /** In HP. An ability's is paid only if it works. */
  readonly cost: number;
  /** Why it cannot be done now, or null if it can. */
  readonly refusal: Refusal | null;
  /** Set if it can be done, but its cost would bring on a coma. */
  readonly warning: string | null;
}

/** Every mode in the rules, and the combatant's own weapon and abilities, each with whether it is open now. */
export function choices(rules: Ruleset, state: State, idOrName: string): Choice[] {
  const scene = new Scene(rules, state);
  const actor = scene.find(idOrName);
  return [
    ...rules.attackModes.map((mode) => choice(actor, 'attack', mode.name, mode.cost, whyNotAttack(scene, actor, mode))),
    choice(actor, 'strike', actor.weapon?.name ?? 'Weapon', 0, whyNotStrike(scene, actor)),
    ...actor.sheet.abilities.map((name) => {
      const ability = findNamed(rules.abilities, name);
      const reason = ability ? whyNotUse(scene, actor, ability) : refusal('notInTable', { ability: name });
      return choice(actor, 'use', name, ability?.upkeep?.hp ?? 0, reason);
    }),
    ...rules.defenseModes.map((mode) =>
      choice(actor, 'defend', mode.name, defenseCost(actor, mode), whyNotDefend(scene, actor, mode)),
    ),
    choice(actor, 'wait', 'Wait', 0, whyNotWait(scene, actor)),
    choice(actor, 'pass', 'Pass', 0, whyNotPass(scene, actor)),
  ];
}

function choice(actor: Actor, action: Choice['do'], name: string, cost: number, reason: Refusal | null): Choice {
  const warning =
    reason || canSpare(actor, cost) ? null : `Paying ${cost} HP for ${name} puts ${actor.name} in a coma.`;
  return { do: action, name, cost, refusal: reason, warning };
}
