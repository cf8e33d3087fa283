import { type Actor, overwhelmed } from '../state/actor.ts';
import type { Band, Roll, UpkeepEnd } from '../state/events.ts';
import { who } from '../state/log.ts';
import type { Scene, Upkeep } from '../state/scene.ts';

/** Whether someone at these numbers is down or in a coma. */
export function felled(hp: number, psionicDamage: number): boolean {
  return hp <= 0 || overwhelmed(hp, psionicDamage);
}

/** Whether a cost may be paid at all. It may still bring on a coma. */
export function canPay(actor: Actor, cost: number): boolean {
  return actor.hp - cost >= 1;
}

/** Whether a cost leaves its payer on their feet. */
export function canSpare(actor: Actor, cost: number): boolean {
  return !felled(actor.hp - cost, actor.psionicDamage);
}

/** Follow with `checkFall`, once all the damage of the blow has landed. */
export function wound(scene: Scene, actor: Actor, amount: number, band: Band | null): void {
  const before = actor.hp;
  actor.hp = Math.max(0, before - amount);
  if (scene.log !== null) logWound(scene, actor, amount, band, before);
}

function logWound({ log }: Scene, actor: Actor, amount: number, band: Band | null, before: number): void {
  log?.add({ type: 'wound', who: who(actor), amount, band, hp: actor.hp, excess: Math.max(0, amount - before) });
  if (actor.hp === 0 && before > 0) log?.add({ type: 'down', who: who(actor) });
}

/** Follow with `checkFall`, once all the damage of the blow has landed. */
export function batter(scene: Scene, actor: Actor, amount: number, band: Band | null): void {
  actor.psionicDamage += amount;
  if (scene.log !== null) logBattering(scene, actor, amount, band);
}

function logBattering({ log }: Scene, actor: Actor, amount: number, band: Band | null): void {
  log?.add({ type: 'psionicDamage', who: who(actor), amount, band, total: actor.psionicDamage, hp: actor.hp });
}

export function heal(scene: Scene, actor: Actor, amount: number, roll: Roll | null = null): void {
  const healed = Math.min(Math.max(0, amount), actor.sheet.maxHp - actor.hp);
  actor.hp += healed;
  scene.log?.add({ type: 'healed', who: who(actor), amount: healed, hp: actor.hp, roll });
  checkRise(actor);
}

/** Heals psionic damage. `bonus` is the part of `amount` that comes from abilities manifested. */
export function soothe(scene: Scene, actor: Actor, amount: number, roll: Roll | null = null, bonus: number = 0): void {
  const healed = Math.min(Math.max(0, amount), actor.psionicDamage);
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
  actor.defense = null;
  scene.falls++;
  if (scene.upkeeps.length > 0) endUpkeepOf(scene, actor);
}

function endUpkeepOf(scene: Scene, actor: Actor): void {
  endUpkeep(scene, 'out', (upkeep) => upkeep.actor === actor);
}

/** Puts `actor` back on their feet if they are neither down nor in a coma any more. */
export function checkRise(actor: Actor): void {
  if (!actor.out || actor.coma || actor.hp === 0) return;
  actor.out = false;
  actor.defense = actor.freeDefense;
}

export function endUpkeep(scene: Scene, cause: UpkeepEnd, ends: (upkeep: Upkeep) => boolean): void {
  for (const { actor, ability } of scene.upkeeps.filter(ends))
    scene.log?.add({ type: 'upkeepEnded', who: who(actor), ability, cause });
  scene.upkeeps = scene.upkeeps.filter((upkeep) => !ends(upkeep));
}
