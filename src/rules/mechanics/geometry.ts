import type { AttackMode, Ruleset } from '../data/ruleset.ts';
import type { Actor } from '../state/actor.ts';
import type { Band } from '../state/events.ts';
import type { Scene } from '../state/scene.ts';
import type { Point } from '../state/state.ts';

/** Someone in a cone. */
export interface Caught {
  readonly actor: Actor;
  readonly distance: number;
  readonly band: Band;
}

/** Keeps a point that lies on the edge of a cone inside it, whichever way rounding falls. */
const EDGE = 1e-9;

/** Whole feet from centre to centre. */
export function distanceBetween(rules: Ruleset, a: Point | null, b: Point | null): number {
  if (!a || !b) return rules.unplacedDistance;
  return Math.round(Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2));
}

export function reaches(mode: AttackMode, distance: number): boolean {
  return mode.range === null || distance <= mode.range;
}

export function bandAt(rules: Ruleset, distance: number): Band {
  if (distance <= rules.coneShortRange) return 'short';
  return distance <= rules.coneMediumRange ? 'medium' : 'long';
}

/** Whether `point` lies within the angle of a cone from `origin` toward `aim`. Aiming at the origin has no direction. */
function withinAngle(rules: Ruleset, origin: Point, aim: Point, point: Point): boolean {
  const [aimX, aimY] = [aim[0] - origin[0], aim[1] - origin[1]];
  const [x, y] = [point[0] - origin[0], point[1] - origin[1]];
  if (x === 0 && y === 0) return true;
  if (aimX === 0 && aimY === 0) return false;
  const offAim = Math.atan2(Math.abs(aimX * y - aimY * x), aimX * x + aimY * y);
  return offAim <= (rules.coneAngle * Math.PI) / 360 + EDGE;
}

/** Everyone whom the cone covers, in list order. Those who are out are listed, and the attack passes over them. */
export function inCone(scene: Scene, user: Actor, mode: AttackMode, aim: Actor | Point): Caught[] {
  const { rules } = scene;
  const toward = 'sheet' in aim ? aim.at : aim;
  const covers = (actor: Actor): boolean =>
    user.at && toward ? actor.at !== null && withinAngle(rules, user.at, toward, actor.at) : actor === aim;
  return scene.present
    .filter((actor) => actor !== user && !actor.mindless && covers(actor))
    .map((actor) => caughtAt(rules, actor, distanceBetween(rules, user.at, actor.at)))
    .filter(({ distance }) => reaches(mode, distance));
}

export function caughtAt(rules: Ruleset, actor: Actor, distance: number): Caught {
  return { actor, distance, band: bandAt(rules, distance) };
}

export function move(scene: Scene, actor: Actor, to: Point | null): void {
  actor.at = to;
  for (const each of scene.everyone) each.wardens = null;
}
