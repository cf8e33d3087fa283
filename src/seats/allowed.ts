// Where a player has less leeway than the GM, who has the last word on reach and on when a fight begins.

import type { Plan } from '../rules/data/plan.ts';
import { distance, freeMoveTo, isBeyond, onTheMap, type Spot } from '../rules/mechanics/geometry.ts';
import type { Actor } from '../rules/state/actor.ts';
import type { Scene } from '../rules/state/scene.ts';

export const OUT_OF_THE_SCENE: string = 'Your character is out of the scene, so the GM takes their steps.';

export function needsFight(plan: Plan): boolean {
  return plan.step !== 'use' && (plan.hostile || plan.step !== 'act');
}

/** Off the map nobody is measuring. A cone only takes its direction from what it is aimed at. */
export function isTooFar({ rules }: Scene, by: Actor, plan: Plan, aim: Spot, closesIn: boolean = true): boolean {
  if (plan.area === 'cone' || !isBeyond(rules, by, aim, plan.range)) return false;
  return !(closesIn && plan.step === 'strike' && freeMoveTo(by, aim));
}

export function feetTo({ rules }: Scene, by: Actor, aim: Spot): number | null {
  return onTheMap(by, aim) ? distance(rules, by, aim) : null;
}
