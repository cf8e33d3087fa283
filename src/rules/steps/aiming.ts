import type { AttackMode } from '../data/ruleset.ts';
import { type Caught, caughtAt, distanceBetween, inCone } from '../mechanics/geometry.ts';
import type { Actor } from '../state/actor.ts';
import { insist, refuse } from '../state/refusal.ts';
import type { Scene } from '../state/scene.ts';
import { whyNotTarget, whyNotVictim } from './legality.ts';
import type { Step } from './steps.ts';

export type Aim = Pick<Step<'attack'>, 'target' | 'aim' | 'caught'>;

/** The one target of a mode that is not a cone. */
export function singleTarget(scene: Scene, by: Actor, mode: AttackMode, { target, aim, caught }: Aim): Actor {
  if (aim || caught) refuse('notACone', { mode: mode.name });
  const victim = scene.find(target ?? refuse('needsTarget', { what: mode.name }));
  insist(whyNotTarget(scene, by, mode, victim));
  return victim;
}

/** Whom a cone catches: the GM's own list if there is one, or else whoever lies toward the point or the target. */
export function coneTargets(scene: Scene, by: Actor, mode: AttackMode, { target, aim, caught }: Aim): Caught[] {
  const standing = (all: Caught[]): Caught[] => all.filter(({ actor }) => !actor.out);
  if (caught) return standing(amended(scene, by, mode, caught));
  if (aim) return by.at ? standing(inCone(scene, by, mode, aim)) : refuse('unplaced', { who: by.name });
  const aimedAt = scene.find(target ?? refuse('needsTarget', { what: mode.name }));
  insist(whyNotVictim(by, aimedAt));
  const found = standing(inCone(scene, by, mode, aimedAt));
  // Someone beyond reach still gives a direction, but with nobody on the way it can only be a mistake.
  if (found.length === 0) insist(whyNotTarget(scene, by, mode, aimedAt));
  return found;
}

function amended(scene: Scene, by: Actor, mode: AttackMode, list: NonNullable<Aim['caught']>): Caught[] {
  const distances = new Map<Actor, number>();
  for (const entry of list) {
    const actor = scene.find(entry.target);
    const distance = entry.distance ?? distanceBetween(scene.rules, by.at, actor.at);
    insist(whyNotTarget(scene, by, mode, actor, distance));
    distances.set(actor, distance);
  }
  return scene.present.flatMap((actor) => {
    const distance = distances.get(actor);
    return distance === undefined ? [] : caughtAt(scene.rules, actor, distance);
  });
}
