// Who may do what. Steps, odds, buttons and prompts all ask here, and get the same reason when the answer is no.

import { harms, type Plan, rollsToHit } from '../data/plan.ts';
import type { DefenseMode, Mode } from '../data/ruleset.ts';
import { heldBy } from '../mechanics/conditions.ts';
import { defenseCost } from '../mechanics/defense.ts';
import { distance } from '../mechanics/geometry.ts';
import { canWait } from '../mechanics/turns.ts';
import type { Actor } from '../state/actor.ts';
import { canPay } from '../state/coma.ts';
import { type Refusal, refusal } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';
import { heldName, modesHeld } from '../state/stats.ts';

/** Why `by` cannot take this action now, at anyone. */
export function whyNotTake(scene: Scene, by: Actor, plan: Plan): Refusal | null {
  const { name, speed, cost } = plan;
  return (
    whyNotAct(scene, by) ??
    whyNotHeld(scene, by, plan) ??
    whyNoneLeft(by, plan) ??
    whyNotAtSpeed(scene, by, name, speed) ??
    whyNotPay(by, name, cost)
  );
}

function whyNotHeld({ rules }: Scene, by: Actor, { name, step }: Plan): Refusal | null {
  if (step === 'attack') return whyNotManifested(by, rules.attackModes.find((mode) => mode.name === name)!);
  return step === 'use' && !heldName(by.sheet, name) ? refusal('notHeld', { who: by.name, ability: name }) : null;
}

function whyNoneLeft(by: Actor, plan: Plan): Refusal | null {
  if (by.usesLeft(plan) !== 0) return null;
  const comesBack = by.usesLeft({ ...plan, charges: null }) === 0 && plan.charges !== 0;
  return refusal('noUsesLeft', { who: by.name, what: plan.name, comesBack });
}

/** Why this action cannot land on `target`. Only a mode's range is a bar; for the rest the GM has the last word. */
export function whyNotOn(
  scene: Scene,
  by: Actor,
  plan: Plan,
  target: Actor,
  feet: number = distance(scene.rules, by, target),
): Refusal | null {
  const { name, ability, range } = plan;
  const about = { who: target.name, ability: name };
  if (target === by) {
    if (plan.on === 'other') return refusal('othersOnly', { ability: name });
    if (plan.area === 'cone' || (plan.area === null && rollsToHit(plan)))
      return refusal('selfTarget', { who: by.name });
  } else {
    if (plan.on === 'self') return refusal('selfOnly', { ability: name });
    if (target.sheet.absent && plan.hostile) return refusal('absent', { who: target.name });
    if (target.mindless && plan.mindsOnly) return refusal('mindless', { who: target.name });
    if (ability?.upToOwnLevel && target.sheet.level > by.sheet.level) return refusal('levelTooHigh', about);
  }
  if (ability?.oncePerTarget && target.receivedToday.includes(name)) return refusal('alreadyReceived', about);
  if (plan.step !== 'attack' || feet <= range) return null;
  return refusal('outOfRange', { who: target.name, mode: name, distance: feet, range });
}

/** Whether the action is senseless with nobody named. */
export function needsTarget(plan: Plan): boolean {
  if (plan.area !== null) return plan.area === 'cone';
  return rollsToHit(plan) || (plan.step === 'use' && plan.on !== 'self' && plan.blows.some(harms));
}

/** Why `target` cannot be aimed at or advanced on. */
export function whyNotToward(by: Actor, target: Actor): Refusal | null {
  if (target === by) return refusal('selfTarget', { who: by.name });
  return target.sheet.absent ? refusal('absent', { who: target.name }) : null;
}

export function whyNotAdvance(scene: Scene, by: Actor): Refusal | null {
  return whyNotAct(scene, by) ?? whyNotPlaced(by);
}

export function whyNotAdvanceOn(by: Actor, target: Actor): Refusal | null {
  return whyNotToward(by, target) ?? whyNotPlaced(target);
}

function whyNotPlaced({ placed, name }: Actor): Refusal | null {
  return placed ? null : refusal('unplaced', { who: name, what: 'an advance' });
}

export function whyNotDefend(scene: Scene, by: Actor, mode: DefenseMode): Refusal | null {
  return whyNotAct(scene, by) ?? whyNotManifested(by, mode) ?? whyNotPay(by, mode.name, defenseCost(by, mode));
}

export function whyNotPass(scene: Scene, by: Actor): Refusal | null {
  return scene.round === 0 ? refusal('noFight', { what: 'pass in' }) : whyNotTheirTurn(scene, by);
}

export function whyNotWait(scene: Scene, by: Actor): Refusal | null {
  if (scene.round === 0) return refusal('noFight', { what: 'wait in' });
  return whyNotAct(scene, by) ?? (canWait(by) ? null : refusal('nothingToWaitFor', { who: by.name }));
}

export function whyNotAct(scene: Scene, by: Actor): Refusal | null {
  const held = heldBy(by);
  return (
    whyNotTheirTurn(scene, by) ?? (held ? refusal('dazed', { who: by.name, condition: held.condition.name }) : null)
  );
}

function whyNotTheirTurn(scene: Scene, by: Actor): Refusal | null {
  if (by.out) return refusal('out', { who: by.name, coma: by.coma });
  if (scene.round === 0 || scene.turn === by) return null;
  if (by.sheet.absent) return refusal('absent', { who: by.name });
  return refusal('notYourTurn', { who: by.name, turn: scene.turn?.name ?? null });
}

function whyNotManifested({ name, sheet }: Actor, mode: Mode): Refusal | null {
  if (modesHeld([mode], sheet).length > 0) return null;
  return refusal('notManifested', {
    who: name,
    mode: mode.name,
    unlock: mode.unlock,
    abilities: sheet.abilities.length,
  });
}

function whyNotAtSpeed(scene: Scene, by: Actor, what: string, speed: number): Refusal | null {
  if (scene.round === 0 || by.speed === speed) return null;
  return refusal('wrongSpeed', { who: by.name, what, speed, now: by.speed });
}

function whyNotPay(by: Actor, what: string, cost: number): Refusal | null {
  return canPay(by, cost) ? null : refusal('cannotPay', { who: by.name, what, cost, hp: by.hp });
}
