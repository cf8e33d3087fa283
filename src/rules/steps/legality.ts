// Who may do what. Steps, buttons and prompts all ask here, and get the same reason when the answer is no.

import type { Ability } from '../data/ability-table.ts';
import type { AttackMode, DefenseMode } from '../data/ruleset.ts';
import { heldName } from '../mechanics/abilities.ts';
import { defenseCost } from '../mechanics/defense.ts';
import { distanceBetween, reaches } from '../mechanics/geometry.ts';
import { canPay } from '../mechanics/harm.ts';
import { type Actor, READY } from '../state/actor.ts';
import { type Refusal, refusal } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';

export function whyNotAttack(scene: Scene, actor: Actor, mode: AttackMode): Refusal | null {
  return (
    whyNotAct(scene, actor) ??
    whyNotManifested(actor, mode) ??
    whyNotAtSpeed(scene, actor, mode.name, scene.rules.psionicSpeed) ??
    whyNotPay(actor, mode.name, mode.cost)
  );
}

export function whyNotTarget(
  scene: Scene,
  actor: Actor,
  mode: AttackMode,
  target: Actor,
  distance: number = distanceBetween(scene.rules, actor.at, target.at),
): Refusal | null {
  const reason = whyNotVictim(actor, target);
  if (reason) return reason;
  if (target.mindless) return refusal('mindless', { who: target.name });
  if (reaches(mode, distance)) return null;
  return refusal('outOfRange', { who: target.name, mode: mode.name, distance, range: mode.range ?? distance });
}

export function whyNotVictim(actor: Actor, target: Actor): Refusal | null {
  if (target === actor) return refusal('selfTarget', { who: actor.name });
  return target.sheet.absent ? refusal('absent', { who: target.name }) : null;
}

export function whyNotStrike(scene: Scene, actor: Actor): Refusal | null {
  const { weapon } = actor;
  return (
    whyNotAct(scene, actor) ??
    (weapon ? whyNotAtSpeed(scene, actor, weapon.name, weapon.speed) : refusal('noWeapon', { who: actor.name }))
  );
}

export function whyNotUse(scene: Scene, actor: Actor, ability: Ability): Refusal | null {
  return (
    whyNotAct(scene, actor) ??
    (heldName(actor, ability.name) ? null : refusal('notHeld', { who: actor.name, ability: ability.name })) ??
    whyNotAtSpeed(scene, actor, ability.name, scene.rules.psionicSpeed) ??
    whyNotPay(actor, ability.name, ability.upkeep?.hp ?? 0)
  );
}

/** With no target, an ability works on its user. */
export function whyNotUseOn(actor: Actor, { name, effect }: Ability, target: Actor | null): Refusal | null {
  if (effect?.self) return target && target !== actor ? refusal('selfOnly', { ability: name }) : null;
  if (effect?.kind !== 'harm' || target === actor) return null;
  return target ? whyNotVictim(actor, target) : refusal('needsTarget', { what: name });
}

export function whyNotDefend(scene: Scene, actor: Actor, mode: DefenseMode): Refusal | null {
  return (
    whyNotAct(scene, actor) ?? whyNotManifested(actor, mode) ?? whyNotPay(actor, mode.name, defenseCost(actor, mode))
  );
}

export function whyNotPass(scene: Scene, actor: Actor): Refusal | null {
  return scene.round === 0 ? refusal('noFight', { what: 'pass in' }) : whyNotTheirTurn(scene, actor);
}

export function whyNotWait(scene: Scene, actor: Actor): Refusal | null {
  if (scene.round === 0) return refusal('noFight', { what: 'wait in' });
  return whyNotAct(scene, actor) ?? (canWait(actor) ? null : refusal('nothingToWaitFor', { who: actor.name }));
}

export function canWait(actor: Actor): boolean {
  return actor.stage === READY && actor.lateSpeed < actor.earlySpeed;
}

function whyNotAct(scene: Scene, actor: Actor): Refusal | null {
  return (
    whyNotTheirTurn(scene, actor) ??
    (actor.dazed ? refusal('dazed', { who: actor.name, stunned: actor.stunned > 0 }) : null)
  );
}

function whyNotTheirTurn(scene: Scene, actor: Actor): Refusal | null {
  if (actor.out) return refusal('out', { who: actor.name, coma: actor.coma });
  if (scene.round === 0 || scene.turn === actor) return null;
  if (actor.sheet.absent) return refusal('absent', { who: actor.name });
  return refusal('notYourTurn', { who: actor.name, turn: scene.turn?.name ?? null });
}

function whyNotManifested(actor: Actor, { name, unlock }: AttackMode | DefenseMode): Refusal | null {
  const abilities = actor.sheet.abilities.length;
  return abilities >= unlock ? null : refusal('notManifested', { who: actor.name, mode: name, unlock, abilities });
}

function whyNotAtSpeed(scene: Scene, actor: Actor, what: string, speed: number): Refusal | null {
  if (scene.round === 0 || actor.speed === speed) return null;
  return refusal('wrongSpeed', { who: actor.name, what, speed, now: actor.speed });
}

function whyNotPay(actor: Actor, what: string, cost: number): Refusal | null {
  return canPay(actor, cost) ? null : refusal('cannotPay', { who: actor.name, what, cost, hp: actor.hp });
}
