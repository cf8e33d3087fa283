import type { Plan } from '../data/plan.ts';
import type { Ruleset } from '../data/ruleset.ts';
import type { Actor } from '../state/actor.ts';
import type { Band } from '../state/events.ts';
import { who } from '../state/log.ts';
import type { Scene } from '../state/scene.ts';
import type { Point } from '../state/state.ts';

/** A combatant, or a point that something is aimed at. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly placed: boolean;
}

/** Someone in a cone or a burst. */
export interface Caught {
  readonly actor: Actor;
  /** From the action's user. */
  readonly distance: number;
  /** Only a psionic cone has bands. */
  readonly band: Band | null;
}

/** How far from its target an advance stops. */
export const STOPS_SHORT: number = 5;
/** Keeps a point that lies on the edge of a cone inside it, whichever way rounding falls. */
const EDGE = 1e-9;

export function spotAt(point: Point | null): Spot {
  return { x: point?.[0] ?? 0, y: point?.[1] ?? 0, placed: point !== null };
}

/** V8 takes five tests to find that a field is truthy, and one to find that it is `true`. */
export function onTheMap(a: Spot, b: Spot): boolean {
  return a.placed === true && b.placed === true;
}

/** Whole feet from centre to centre. */
export function distance(rules: Ruleset, a: Spot, b: Spot): number {
  if (a === b) return 0;
  return onTheMap(a, b) ? (Math.sqrt(squared(a, b)) + 0.5) | 0 : rules.unplacedDistance;
}

/** The same as `distance(…) <= feet`, without the square root. */
export function isWithin(rules: Ruleset, a: Spot, b: Spot, feet: number): boolean {
  return onTheMap(a, b) ? squared(a, b) < (feet + 0.5) * (feet + 0.5) : a === b || rules.unplacedDistance <= feet;
}

/** Off the map nobody is measuring, so nothing is too far. */
export function isBeyond(rules: Ruleset, a: Spot, b: Spot, feet: number): boolean {
  return onTheMap(a, b) && !isWithin(rules, a, b, feet);
}

function squared(a: Spot, b: Spot): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return across * across + down * down;
}

export function distanceBetween(rules: Ruleset, a: Point | null, b: Point | null): number {
  return distance(rules, spotAt(a), spotAt(b));
}

export function bandAt(rules: Ruleset, feet: number): Band {
  if (feet <= rules.coneShortRange) return 'short';
  return feet <= rules.coneMediumRange ? 'medium' : 'long';
}

/** Whether `point` lies within the angle of a cone from `origin` toward `aim`. Aiming at the origin has no direction. */
function withinAngle({ cosine }: Plan, origin: Spot, aim: Spot, point: Spot): boolean {
  const aimX = aim.x - origin.x;
  const aimY = aim.y - origin.y;
  const x = point.x - origin.x;
  const y = point.y - origin.y;
  if (x === 0 && y === 0) return true;
  if (aimX === 0 && aimY === 0) return false;
  const along = aimX * x + aimY * y;
  const least = cosine - EDGE;
  // Both sides are squared, keeping their signs, to spare a square root.
  return along * Math.abs(along) >= least * Math.abs(least) * (aimX * aimX + aimY * aimY) * (x * x + y * y);
}

/** An area passes over those who are out, unless it only heals. */
export function passesOver(plan: Plan, { out }: { readonly out: boolean }): boolean {
  return out === true && !plan.onlyHeals;
}

/** Whether an area does nothing to someone, wherever they stand. */
export function spares(plan: Plan, who: { readonly out: boolean; readonly mindless: boolean }): boolean {
  return passesOver(plan, who) || (who.mindless && plan.mindsOnly);
}

/** Everyone whom an area catches, in list order. */
export function inArea({ rules, present }: Scene, by: Actor, plan: Plan, aim: Spot): Caught[] {
  const caught: Caught[] = [];
  for (let seat = 0; seat < present.length; seat++) {
    const actor = present[seat]!;
    if (spares(plan, actor)) continue;
    if (areaCovers(rules, by, plan, aim, actor)) caught.push(caughtAt(rules, plan, actor, distance(rules, by, actor)));
  }
  return caught;
}

export function areaCovers(rules: Ruleset, by: Actor, plan: Plan, aim: Spot, actor: Actor): boolean {
  if (plan.area === 'burst')
    return aim.placed ? onTheMap(aim, actor) && isWithin(rules, aim, actor, plan.radius) : actor === aim;
  if (actor === by || !isWithin(rules, by, actor, plan.range)) return false;
  return onTheMap(by, aim) ? onTheMap(by, actor) && withinAngle(plan, by, aim, actor) : actor === aim;
}

export function caughtAt(rules: Ruleset, plan: Plan, actor: Actor, feet: number): Caught {
  return { actor, distance: feet, band: bandOf(rules, plan, feet) };
}

export function bandOf(rules: Ruleset, plan: Plan, feet: number): Band | null {
  return plan.banded ? bandAt(rules, feet) : null;
}

export function move(scene: Scene, actor: Actor, to: Point | null): void {
  actor.at = to;
  scene.log?.add({ type: 'moved', who: who(actor), to });
}

/** Where going straight at `target` for up to so many feet ends. Both must be on the map. */
export function approach(rules: Ruleset, from: Spot, target: Spot, feet: number): Spot {
  if (isWithin(rules, from, target, STOPS_SHORT)) return from;
  const apart = Math.sqrt(squared(from, target));
  const share = Math.min(feet, apart - STOPS_SHORT) / apart;
  const x = Math.round(from.x + (target.x - from.x) * share) | 0;
  const y = Math.round(from.y + (target.y - from.y) * share) | 0;
  return { x, y, placed: true };
}

/** How far one may go just before a weapon's blows. */
export function freeMoveOf({ rules, move }: Actor): number {
  return Math.min(rules.freeMove, move);
}

/** Where the free move ends, if it brings `target` within reach of the weapon. Both must be on the map. */
export function freeMoveTo(by: Actor, target: Spot): Spot | null {
  const end = approach(by.rules, by, target, freeMoveOf(by));
  return isWithin(by.rules, end, target, by.weapon!.range) ? end : null;
}

export function advance(scene: Scene, by: Actor, target: Actor, most: number = by.move): void {
  const { rules, log } = scene;
  const end = approach(rules, by, target, most);
  log?.add({
    type: 'advanced',
    who: who(by),
    target: who(target),
    feet: distance(rules, by, end),
    to: [end.x, end.y],
    distance: distance(rules, end, target),
  });
  by.x = end.x;
  by.y = end.y;
}
