import { type Distribution, joined, mean, scaled, totalChance } from '../dice/distribution.ts';
import { ANY_RANGE, type Plan } from '../rules/data/plan.ts';
import { bandOf, distance } from '../rules/mechanics/geometry.ts';
import { type Outcome, outcomes } from '../rules/mechanics/outcomes.ts';
import type { Actor } from '../rules/state/actor.ts';
import type { Scene } from '../rules/state/scene.ts';

/** What an action does once it hits a target who is under no condition, and cannot fall. */
export function onHit(scene: Scene, by: Actor, plan: Plan, target: Actor): Outcome[] {
  const band = bandOf(scene.rules, plan, distance(scene.rules, by, target));
  const { conditions } = target;
  target.bear([]);
  const all = outcomes(scene, by, plan, target, {
    situation: { modifier: ANY_RANGE, saveModifier: 0 },
    band,
    tireless: true,
  });
  target.bear(conditions);
  return all;
}

export function harmOf(all: readonly Outcome[]): Distribution {
  const harm = joined(all.map((each) => each.harm));
  return scaled(harm, 1 / totalChance(harm));
}

export function turnsLostIn({ conditions }: Outcome): number {
  return Math.max(0, ...conditions.map(({ condition, rounds }) => (condition.losesTurns ? rounds : 0)));
}

export function meanTurnsLost(all: readonly Outcome[]): number {
  return all.reduce((sum, each) => sum + mean(each.harm, () => turnsLostIn(each)), 0);
}
