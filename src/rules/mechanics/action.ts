// Taking an action with dice. `outcomes.ts` reads the same plans for their exact chances, and a test holds it to this.

import { findNamed } from '../../base/names.ts';
import type { BlowPlan, Plan } from '../data/plan.ts';
import { type Actor, NO_DOSES } from '../state/actor.ts';
import { modeIn, who } from '../state/log.ts';
import {
  abilityModifiers,
  fromConditions,
  type Modifier,
  psionicAttackModifiers,
  sum,
  total,
} from '../state/modifiers.ts';
import type { Scene } from '../state/scene.ts';
import { endConditionsWith } from './conditions.ts';
import { explainPsionicAC, psionicAC } from './defense.ts';
import { landOn, landOnAll } from './effect.ts';
import { type Caught, distance, isBeyond, passesOver } from './geometry.ts';
import { checkFall } from './harm.ts';
import { startUpkeep } from './upkeep.ts';

// Logging sits in functions of its own, so that the ones a simulation runs stay small enough to be inlined.

/** What the GM adds to each attack roll of an action, and to each save that it forces. */
export interface Situation {
  readonly modifier: number;
  readonly saveModifier: number;
}

export const ordinary: Situation = { modifier: 0, saveModifier: 0 };

/** A tie misses, and natural 1s and 20s are not special. */
export function hits(face: number, bonus: number, ac: number): boolean {
  return face + bonus > ac;
}

export function attackBonus(by: Actor, blow: BlowPlan): number {
  return blow.mental === true ? by.psionicAttackBonus : blow.bonus + by.attackModifier;
}

export function armorAgainst(scene: Scene, blow: BlowPlan, target: Actor): number {
  return blow.mental === true ? psionicAC(scene, target) : target.ac;
}

export function abilityWorks(face: number, by: Actor, dc: number): boolean {
  return face + total(abilityModifiers(by)) >= dc;
}

/**
 * Takes an action against one target or, with `shared`, against one for each blow. An ability may have no target, when
 * it is used on something that is not on the table.
 */
export function resolve(
  scene: Scene,
  by: Actor,
  plan: Plan,
  target: Actor | null,
  situation: Situation,
  shared: readonly Actor[] | null = null,
): void {
  if (begin(scene, by, plan, target) && target !== null) {
    if (scene.log !== null) logDistances(scene, by, plan, shared ?? target);
    strike(scene, by, plan.first, target, situation);
    if (plan.isRoutine) followUp(scene, by, plan, shared ?? target, situation);
  }
  finish(scene, by, plan, target);
}

function followUp(
  scene: Scene,
  by: Actor,
  { blows }: Plan,
  targets: Actor | readonly Actor[],
  situation: Situation,
): void {
  for (let i = 1; i < blows.length; i++) {
    const target = Array.isArray(targets) ? targets[i]! : targets;
    if (target.out) continue;
    scene.log?.add({ type: 'blow', who: who(by), name: blows[i]!.name, target: who(target) });
    strike(scene, by, blows[i]!, target, situation);
  }
}

function strike(scene: Scene, by: Actor, blow: BlowPlan, target: Actor, situation: Situation): void {
  if (
    blow.against === null ||
    rollHits(scene, by, blow, scene.dice.roll(1, 20, 'attack', by.name), target, situation, null)
  )
    landOn(scene, by, blow, target, situation.saveModifier);
}

/** Takes an action against everyone caught, with one roll for all. `aimedAt` is only for the log. */
export function resolveArea(
  scene: Scene,
  by: Actor,
  plan: Plan,
  caught: readonly Caught[],
  aimedAt: Actor | null,
  situation: Situation,
): void {
  const { blows } = plan;
  begin(scene, by, plan, aimedAt);
  if (scene.log !== null && aimedAt && plan.area === 'burst') logDistances(scene, by, plan, aimedAt);
  for (let i = 0; i < blows.length; i++) {
    const blow = blows[i]!;
    if (i > 0 && caught.every(({ actor }) => passesOver(plan, actor))) break;
    if (i > 0) scene.log?.add({ type: 'blow', who: who(by), name: blow.name, target: null });
    const face = blow.against === null ? 0 : scene.dice.roll(1, 20, 'attack', by.name);
    // Every hit is settled before any damage, since a fall can take an aura away.
    const struck: Caught[] = [];
    for (let place = 0; place < caught.length; place++) {
      const { actor, distance } = caught[place]!;
      if (passesOver(plan, actor)) continue;
      if (blow.against === null || rollHits(scene, by, blow, face, actor, situation, distance))
        struck.push(caught[place]!);
    }
    landOnAll(scene, by, blow, struck, situation.saveModifier);
  }
  finish(scene, by, plan, null);
}

function rollHits(
  scene: Scene,
  by: Actor,
  blow: BlowPlan,
  face: number,
  target: Actor,
  { modifier }: Situation,
  feet: number | null,
): boolean {
  const hit = hits(face, attackBonus(by, blow) + modifier, armorAgainst(scene, blow, target));
  if (scene.log !== null) logAttackRoll(scene, by, blow, face, modifier, target, hit, feet);
  return hit;
}

/** Pays for the action, and says whether it goes ahead. */
function begin(scene: Scene, by: Actor, plan: Plan, target: Actor | null): boolean {
  return plan.hasStrings ? beginWithStrings(scene, by, plan, target) : pay(scene, by, plan, target);
}

function pay(scene: Scene, by: Actor, plan: Plan, target: Actor | null): true {
  by.hp -= plan.cost;
  if (scene.log !== null) logAction(scene, by, plan, target);
  return true;
}

function beginWithStrings(scene: Scene, by: Actor, plan: Plan, target: Actor | null): boolean {
  if (plan.perDay !== null) by.usedToday = [...by.usedToday, plan.name];
  if (plan.charges !== null) by.chargesUsed = [...by.chargesUsed, plan];
  if (plan.ability !== null) return tryAbility(scene, by, plan, target);
  by.unhealable += plan.cost;
  return pay(scene, by, plan, target);
}

function tryAbility(scene: Scene, by: Actor, plan: Plan, target: Actor | null): boolean {
  const { name, dc, oncePerTarget } = plan.ability!;
  const face = scene.dice.roll(1, 20, 'ability check', by.name);
  const made = abilityWorks(face, by, dc);
  scene.log?.add({
    type: 'ability',
    who: who(by),
    ability: name,
    target: target && target !== by ? who(target) : null,
    roll: sum(face, ...abilityModifiers(by)),
    dc: sum(dc),
    made,
  });
  if (!made) return false;
  if (oncePerTarget && target) target.receivedToday = [...target.receivedToday, name];
  startUpkeep(scene, by, name);
  return true;
}

/** A cost brings on its coma only now. */
function finish(scene: Scene, by: Actor, plan: Plan, target: Actor | null): void {
  if (by.conditions !== NO_DOSES && plan.hostile && target !== by) endConditionsWith(scene, by, 'attack');
  checkFall(scene, by);
}

function logAction({ log, rules }: Scene, by: Actor, plan: Plan, aimedAt: Actor | null): void {
  const { name, step, cost } = plan;
  const target = aimedAt && aimedAt !== by ? who(aimedAt) : null;
  const usesLeft = by.usesLeft(plan);
  if (step === 'attack')
    log?.add({
      type: 'attack',
      who: who(by),
      ...modeIn(findNamed(rules.attackModes, name)!),
      target,
      cost,
      hp: by.hp,
    });
  else if (step === 'strike' && target && cost === 0 && usesLeft === null)
    log?.add({ type: 'strike', who: who(by), weapon: name, target });
  else log?.add({ type: 'act', who: who(by), action: name, target, cost, hp: by.hp, usesLeft });
}

function logDistances(
  { log, rules }: Scene,
  by: Actor,
  { name, range }: Plan,
  targets: Actor | readonly Actor[],
): void {
  for (const target of new Set([targets].flat())) {
    if (isBeyond(rules, by, target, range))
      log?.add({ type: 'beyondRange', who: who(target), action: name, distance: distance(rules, by, target), range });
  }
}

function logAttackRoll(
  scene: Scene,
  by: Actor,
  blow: BlowPlan,
  face: number,
  modifier: number,
  target: Actor,
  hit: boolean,
  feet: number | null,
): void {
  const psionic = blow.mental;
  const own: Modifier[] = psionic
    ? psionicAttackModifiers(by)
    : [[blow.bonus, blow.name], ...fromConditions(by, 'attack')];
  const roll = sum(face, ...own, [modifier, 'situation']);
  const against = psionic ? explainPsionicAC(scene, target) : sum(target.sheet.ac, ...fromConditions(target, 'ac'));
  scene.log?.add({ type: 'attackRoll', who: who(target), roll, against, psionic, hit, distance: feet });
}
