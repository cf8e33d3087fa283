import { type Actor, NO_DOSES } from '../state/actor.ts';
import { felled, overwhelmed } from '../state/coma.ts';
import type { Band, Roll } from '../state/events.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import { endConditionsWith } from './conditions.ts';
import { endUpkeep } from './upkeep.ts';

/** Follow with `checkFall`, once all the damage of the blow has landed. */
export function wound(scene: Scene, actor: Actor, amount: number, band: Band | null): void {
  const before = actor.hp;
  actor.hp = before > amount ? before - amount : 0;
  if (scene.log !== null) logWound(scene, actor, amount, band, before);
  if (actor.conditions !== NO_DOSES && amount > 0) endConditionsWith(scene, actor, 'wound');
}

function logWound({ log }: Scene, actor: Actor, amount: number, band: Band | null, before: number): void {
  log?.add({ type: 'wound', who: who(actor), amount, band, hp: actor.hp, excess: Math.max(0, amount - before) });
  if (actor.hp === 0 && before > 0) log?.add({ type: 'down', who: who(actor) });
}

/** The mindless take none. Follow with `checkFall`, once all the damage of the blow has landed. */
export function dealPsionicDamage(scene: Scene, actor: Actor, amount: number, band: Band | null): void {
  const dealt = actor.mindless ? 0 : amount;
  actor.psionicDamage += dealt;
  if (scene.log !== null) logPsionicDamage(scene, actor, dealt, band);
}

function logPsionicDamage({ log }: Scene, actor: Actor, amount: number, band: Band | null): void {
  log?.add({ type: 'psionicDamage', who: who(actor), amount, band, total: actor.psionicDamage, hp: actor.hp });
}

export function canBeHealed({ conditions }: Actor): boolean {
  for (let i = 0; i < conditions.length; i++) if (conditions[i]!.condition.stopsHealing) return false;
  return true;
}

/** The HP at which healing stops. */
export function healingLimit(actor: Actor): number {
  return canBeHealed(actor) ? actor.maxHp - actor.unhealable : 0;
}

export function heal(scene: Scene, actor: Actor, amount: number, roll: Roll | null = null): void {
  const healed = Math.max(0, Math.min(amount, healingLimit(actor) - actor.hp));
  actor.hp += healed;
  scene.log?.add({ type: 'healed', who: who(actor), amount: healed, hp: actor.hp, roll });
  checkRise(scene, actor);
}

/** `bonus` is the part of `amount` that comes from abilities manifested. */
export function healPsionicDamage(
  scene: Scene,
  actor: Actor,
  amount: number,
  roll: Roll | null = null,
  bonus: number = 0,
): void {
  const healed = canBeHealed(actor) ? Math.min(Math.max(0, amount), actor.psionicDamage) : 0;
  actor.psionicDamage -= healed;
  scene.log?.add({ type: 'soothed', who: who(actor), amount: healed, total: actor.psionicDamage, roll, bonus });
}

/** Puts `actor` out if their numbers now call for it. */
export function checkFall(scene: Scene, actor: Actor): void {
  if (felled(actor.hp, actor.psionicDamage)) fall(scene, actor);
}

function fall(scene: Scene, actor: Actor): void {
  if (!actor.coma && overwhelmed(actor.hp, actor.psionicDamage)) {
    actor.coma = true;
    scene.log?.add({ type: 'coma', who: who(actor), psionicDamage: actor.psionicDamage, hp: actor.hp });
  }
  if (actor.out) return;
  actor.out = true;
  scene.setDefense(actor, null);
  scene.fallsAndRises++;
  if (actor.upkeeps.length > 0) endUpkeep(scene, actor, 'out');
}

/** Puts `actor` back on their feet if they are neither down nor in a coma any more. */
export function checkRise(scene: Scene, actor: Actor): void {
  if (!actor.out || actor.coma || actor.hp === 0) return;
  actor.out = false;
  scene.setDefense(actor, actor.freeDefense);
  scene.fallsAndRises++;
}
