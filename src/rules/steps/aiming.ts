// From the names in a step to its plan, and to whom that lands on.

import { findNamed } from '../../base/names.ts';
import { possessive } from '../../base/words.ts';
import { abilityPlan, modePlan, type Plan } from '../data/plan.ts';
import { type Caught, caughtAt, distance, inArea, passesOver, spotAt } from '../mechanics/geometry.ts';
import type { Actor } from '../state/actor.ts';
import { lookUp } from '../state/lookup.ts';
import { insist, refuse } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';
import { heldName } from '../state/stats.ts';
import { needsTarget, whyNotAct, whyNotOn, whyNotToward } from './legality.ts';
import type { ActionStep, Aim } from './steps.ts';

export function planFor(scene: Scene, by: Actor, step: ActionStep): Plan {
  const { rules } = scene;
  switch (step.do) {
    case 'attack':
      return modePlan(rules, lookUp('attack mode', rules.attackModes, step.mode));
    case 'strike':
      if (!by.weapon) insist(whyNotAct(scene, by));
      return by.weapon ?? refuse('noWeapon', { who: by.name });
    case 'act':
      return lookUp(`action of ${possessive(by.name)}`, by.ownActions, step.action);
    case 'use':
      if (!findNamed(rules.abilities, step.ability) && heldName(by.sheet, step.ability))
        refuse('notInTable', { ability: step.ability });
      return abilityPlan(rules, lookUp('ability', rules.abilities, step.ability));
  }
}

/** The step that takes this plan, still to be aimed. */
export function stepFor({ step, name }: Plan, by: string): ActionStep {
  if (step === 'strike') return { do: step, by };
  if (step === 'attack') return { do: step, by, mode: name };
  return step === 'act' ? { do: step, by, action: name } : { do: step, by, ability: name };
}

/** The one target of an action with no area, or one for each blow. An ability that is for others may have none. */
export function targetsOf(scene: Scene, by: Actor, plan: Plan, { target, aim, caught }: Aim): Actor[] {
  if (aim || caught) refuse('notACone', { mode: plan.name });
  const targets = [target ?? []].flat().map((name) => scene.find(name));
  if (targets.length > 1 && targets.length !== plan.blows.length)
    refuse('blowsAndTargets', { what: plan.name, blows: plan.blows.length, targets: targets.length });
  if (targets.length === 0 && needsTarget(plan)) refuse('needsTarget', { what: plan.name });
  if (targets.length === 0 && plan.on !== 'other') targets.push(by);
  for (const each of targets) insist(whyNotOn(scene, by, plan, each));
  return targets;
}

/** Whom an area is aimed at, if anyone. */
export function aimedAt(scene: Scene, plan: Plan, { target }: Aim): Actor | null {
  const names = [target ?? []].flat();
  if (names.length > 1) refuse('blowsAndTargets', { what: plan.name, blows: 1, targets: names.length });
  return names[0] === undefined ? null : scene.find(names[0]);
}

/** Whom an area catches: the GM's own list if there is one, or else whoever it covers from the point or the target. */
export function caughtBy(scene: Scene, by: Actor, plan: Plan, aiming: Aim): Caught[] {
  const { aim, caught } = aiming;
  if (caught) return amended(scene, by, plan, caught).filter(({ actor }) => !passesOver(plan, actor));
  if (aim && plan.area === 'cone' && !by.placed) refuse('unplaced', { who: by.name, what: 'aiming a cone at a point' });
  if (aim) return inArea(scene, by, plan, spotAt(aim));
  const target = aimedAt(scene, plan, aiming) ?? (needsTarget(plan) ? refuse('needsTarget', { what: plan.name }) : by);
  if (plan.area === 'cone' || target !== by) insist(whyNotToward(by, target));
  const found = inArea(scene, by, plan, target);
  // Someone beyond reach still gives a direction, but with nobody on the way a mode can only be a mistake.
  if (found.length === 0) insist(whyNotOn(scene, by, plan, target));
  return found;
}

function amended(scene: Scene, by: Actor, plan: Plan, list: NonNullable<Aim['caught']>): Caught[] {
  const distances = new Map<Actor, number>();
  for (const entry of list) {
    const actor = scene.find(entry.target);
    const feet = entry.distance ?? distance(scene.rules, by, actor);
    insist(whyNotOn(scene, by, plan, actor, feet));
    distances.set(actor, feet);
  }
  return scene.present.flatMap((actor) => {
    const feet = distances.get(actor);
    return feet === undefined ? [] : caughtAt(scene.rules, plan, actor, feet);
  });
}
