// An edit or a new house rule can bring on a coma, or end a defense or an upkeep, with no rule function to say so.

import type { DefenseMode } from '../data/ruleset.ts';
import type { Actor } from '../state/actor.ts';
import { modeIn, who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import type { Combatant } from '../state/state.ts';

export interface Snapshot {
  readonly hp: number;
  readonly coma: boolean;
  readonly defense: DefenseMode | null;
}

export function snapshotOf({ hp, coma, defense }: Actor): Snapshot {
  return { hp, coma, defense };
}

/** Logs what has come of giving `actor` the sheet `given`, beyond what that sheet says. */
export function logConsequences({ log }: Scene, actor: Actor, before: Snapshot, given: Combatant): void {
  if (log === null) return;
  const { hp, psionicDamage, coma, out, upkeeps, defense } = actor;
  const about = { who: who(actor) };
  if (hp === 0 && before.hp > 0) log.add({ type: 'down', ...about });
  if (coma && !given.coma) log.add({ type: 'coma', ...about, psionicDamage, hp });
  if (!coma && before.coma) log.add({ type: 'woke', ...about });
  if (defense?.name !== before.defense?.name && defense?.name !== given.defense) {
    if (before.defense) log.add({ type: 'defenseLapsed', ...about, ...modeIn(before.defense) });
    if (defense) log.add({ type: 'defense', ...about, ...modeIn(defense), cost: 0, hp });
  }
  for (const { ability } of given.maintaining) {
    if (!upkeeps.some((upkeep) => upkeep.ability === ability))
      log.add({ type: 'upkeepEnded', ...about, ability, cause: out ? 'out' : 'lost' });
  }
}
