import { possessive } from '../../base/words.ts';
import type { DefenseMode } from '../data/ruleset.ts';
import type { Actor } from '../state/actor.ts';
import type { Sum } from '../state/events.ts';
import { modeIn, who } from '../state/log.ts';
import { psionicACModifiers, sum } from '../state/modifiers.ts';
import type { Scene } from '../state/scene.ts';
import { isWithin } from './geometry.ts';
import { checkFall } from './harm.ts';

export function psionicAC(scene: Scene, actor: Actor): number {
  return actor.barePsionicAC + guardOf(scene, actor);
}

export function explainPsionicAC(scene: Scene, actor: Actor): Sum {
  const by = protector(scene, actor);
  const mode = `${by === actor ? '' : `${possessive(by.name)} `}${by.defense?.name}`;
  return sum(scene.rules.basePsionicAC, ...psionicACModifiers(actor), [by.guard, mode]);
}

/** The bonus that guards `actor`, from their own mode or an aura. */
export function guardOf(scene: Scene, actor: Actor): number {
  return scene.strongestAura > actor.guard ? protector(scene, actor).guard : actor.guard;
}

/** Whether a mode covers someone else at this distance. */
export function covers(mode: DefenseMode | null, distance: number): boolean {
  return mode !== null && mode.radius > 0 && distance <= mode.radius;
}

/** Whose mode guards `actor` best. Bonuses do not stack, and their own mode wins a tie. */
function protector({ rules, auras }: Scene, actor: Actor): Actor {
  for (let i = 0; i < auras.length && auras[i]!.guard > actor.guard; i++) {
    const other = auras[i]!;
    if (isWithin(rules, other, actor, other.defense!.radius) && !actor.absent) return other;
  }
  return actor;
}

/** A mode that is already up is not paid for again. */
export function defenseCost(actor: Actor, mode: DefenseMode): number {
  return actor.defense === mode ? 0 : mode.cost;
}

export function defend(scene: Scene, actor: Actor, mode: DefenseMode): void {
  const cost = defenseCost(actor, mode);
  actor.hp -= cost;
  scene.setDefense(actor, mode);
  scene.begun = true;
  scene.log?.add({ type: 'defense', who: who(actor), ...modeIn(mode), cost, hp: actor.hp });
  checkFall(scene, actor);
}

/** Only a mode that was paid for can lapse. */
export function lapses(mode: DefenseMode | null): mode is DefenseMode {
  return mode !== null && mode.cost > 0;
}

/** Lets a paid mode give way to the best free one. */
export function lapseDefense(scene: Scene, actor: Actor): void {
  if (!lapses(actor.defense)) return;
  scene.log?.add({ type: 'defenseLapsed', who: who(actor), ...modeIn(actor.defense) });
  scene.setDefense(actor, actor.freeDefense);
}
