// Where the lab puts those who have no position.

import { fold } from '../base/names.ts';
import { actionPlan } from '../rules/data/plan.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { Combatant, Point, State } from '../rules/state/state.ts';
import { modesHeld } from '../rules/state/stats.ts';

/** Feet between neighbours in a rank, and between one rank and the next. */
const [FILE, RANK] = [5, 5];
/** How much farther back those stand who fight from a distance. */
const REAR = 10;
const WIDEST_RANK = 10;

/** Where everyone starts, and how that was decided. */
export interface Formation {
  /** In words. It is null if everyone stands where the scenario put them. */
  readonly note: string | null;
  /** Feet between the nearest two who are on different sides. It is null if there is no map. */
  readonly distance: number | null;
  readonly positions: readonly {
    readonly id: string;
    readonly name: string;
    readonly side: string;
    readonly at: Point | null;
    readonly drawnUp: boolean;
  }[];
}

/**
 * Those who are present, each with a place to stand. With `distance`, the sides are moved apart or together until
 * the nearest two foes are that many feet apart.
 */
export function drawUp(rules: Ruleset, state: State, distance?: number): { state: State; formation: Formation } {
  const present = asItStands(state).state.combatants;
  const unplaced = present.filter(({ at }) => at === null);
  const mapless = state.fight !== null && unplaced.length === present.length && distance === undefined;
  const gap = distance ?? rules.unplacedDistance;
  const drawn = mapless || unplaced.length === 0 ? present : placed(rules, present, gap);
  const combatants = distance === undefined || unplaced.length === present.length ? drawn : movedApart(drawn, distance);
  const positions = combatants.map(({ id, name, side, at }, seat) => ({
    id,
    name,
    side,
    at,
    drawnUp: at !== null && present[seat]!.at === null,
  }));
  const feet = mapless ? null : Math.round(nearestFoes(combatants)?.feet ?? 0);
  const note = mapless
    ? 'The fight is under way with no map, so everyone is taken to be in reach.'
    : noteOn(present.length, unplaced.length, gap, distance !== undefined);
  return { state: { ...state, combatants }, formation: { note, distance: feet, positions } };
}

/** Those who are present, with nobody moved. */
export function asItStands(state: State): { state: State; formation: Formation } {
  const combatants = withSidesSpeltAlike(state.combatants.filter(({ absent }) => !absent));
  const positions = combatants.map(({ id, name, side, at }) => ({ id, name, side, at, drawnUp: false }));
  return { state: { ...state, combatants }, formation: { note: null, distance: null, positions } };
}

function noteOn(present: number, unplaced: number, gap: number, moved: boolean): string | null {
  if (unplaced === 0) return moved ? `The sides are moved to start ${gap} ft apart.` : null;
  if (present === 2) return `The two start ${gap} ft apart.`;
  const ranks = `in ranks, with those who fight from a distance ${REAR} ft behind`;
  if (unplaced === present) return `Nobody has a position, so the sides are drawn up ${gap} ft apart, ${ranks}.`;
  return `Those with no position are put beside their friends or, if none of those has one, ${gap} ft from the others, ${ranks}.`;
}

/** A slip in the spelling of a side would set friends at each other. */
function withSidesSpeltAlike(combatants: readonly Combatant[]): Combatant[] {
  const spellings = new Map(combatants.toReversed().map(({ side }) => [fold(side), side]));
  return combatants.map((each) => ({ ...each, side: spellings.get(fold(each.side))! }));
}

function placed(rules: Ruleset, combatants: readonly Combatant[], gap: number): Combatant[] {
  const sides = bySide(combatants);
  const spots = new Map(combatants.flatMap((each) => (each.at ? [[each, each.at] as const] : [])));
  const absentFromMap = sides.filter((members) => members.every(({ at }) => at === null));
  for (const members of sides.filter((each) => !absentFromMap.includes(each))) {
    const latecomers = members.filter(({ at }) => at === null);
    const free = spotsAround(
      middleOf(members.flatMap(({ at }) => (at ? [at] : []))),
      [...spots.values()],
      latecomers.length,
    );
    for (const [index, each] of latecomers.entries()) spots.set(each, free[index]!);
  }
  const taken = [...spots.values()];
  const middle = taken.length > 0 ? middleOf(taken) : ([gap / 2, 0] as const);
  const turn = (2 * Math.PI) / absentFromMap.length;
  const widest = Math.max(...absentFromMap.map(({ length }) => (Math.min(length, WIDEST_RANK) - 1) * FILE));
  absentFromMap.forEach((members, index) => {
    const angle = turn * index + (taken.length > 0 ? 0 : Math.PI);
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const depths = taken.map(([x, y]) => (x - middle[0]) * dx + (y - middle[1]) * dy);
    // With nobody in the middle, the fronts are the sides of a polygon whose corners are cut to leave the gap.
    const front =
      taken.length > 0 ? Math.max(...depths) + gap : gap / 2 / Math.sin(turn / 2) + widest / 2 / Math.tan(turn / 2);
    for (const [each, back, across] of ranksOf(rules, members))
      spots.set(
        each,
        point(middle[0] + dx * (front + back) - dy * across, middle[1] + dy * (front + back) + dx * across),
      );
  });
  return combatants.map((each) => ({ ...each, at: spots.get(each)! }));
}

/** Each with how far behind the front they stand, and how far from its middle. */
function ranksOf(rules: Ruleset, members: readonly Combatant[]): [Combatant, number, number][] {
  const rear = members.filter((each) => fightsFromAfar(rules, each));
  const front = members.filter((each) => !rear.includes(each));
  const frontDepth = front.length === 0 ? 0 : (Math.ceil(front.length / WIDEST_RANK) - 1) * RANK + REAR;
  const block = (all: readonly Combatant[], behind: number): [Combatant, number, number][] =>
    all.map((each, index) => {
      const rank = Math.floor(index / WIDEST_RANK);
      const width = Math.min(WIDEST_RANK, all.length - rank * WIDEST_RANK);
      return [each, behind + rank * RANK, ((index % WIDEST_RANK) - (width - 1) / 2) * FILE];
    });
  return [...block(front, 0), ...block(rear, frontDepth)];
}

function fightsFromAfar(rules: Ruleset, who: Combatant): boolean {
  const plans = [
    ...(who.weapon ? [actionPlan(rules, who.weapon, 'strike')] : []),
    ...who.actions.map((each) => actionPlan(rules, each, 'act')),
  ];
  return (
    modesHeld(rules.attackModes, who).length > 0 ||
    !who.weapon ||
    plans.some(({ hostile, range }) => hostile && range > rules.reach + REAR)
  );
}

/** The nearest spots to `centre`, on a 5 ft grid, that nobody stands on. */
export function spotsAround(centre: Point, taken: readonly Point[], count: number): Point[] {
  const reach = Math.ceil(Math.sqrt(count + 4 * taken.length));
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => (index - reach) * FILE);
  const near = taken.filter((spot) => feetBetween(spot, centre) < 2 * FILE * (reach + 1));
  const free: Point[] = [];
  const offsets = steps
    .flatMap((x) => steps.map((y) => [x, y] as const))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b) || Math.abs(a[0]) - Math.abs(b[0]));
  for (const [x, y] of offsets) {
    const spot = point(centre[0] + x, centre[1] + y);
    if (free.length < count && near.every((other) => feetBetween(spot, other) >= FILE / 2)) free.push(spot);
  }
  return free;
}

/** Each side keeps its shape, and all but the first are moved. */
function movedApart(combatants: readonly Combatant[], distance: number): Combatant[] {
  const [first = [], ...others] = bySide(combatants);
  const home = middleOf(first.map(({ at }) => at!));
  const moved = others.flatMap((members) => {
    // They back away from the first side until they are clear of it, and then the nearest two close up.
    const middle = middleOf(members.map(({ at }) => at!));
    let drawn = members;
    while (nearestFoes([...first, ...drawn])!.feet < distance)
      drawn = slid(drawn, home, middle, Math.max(FILE, distance / 4));
    const { feet, from, to } = nearestFoes([...first, ...drawn], first[0]!.side)!;
    return slid(drawn, from, to, distance - feet);
  });
  return combatants.map((each) => moved.find(({ id }) => id === each.id) ?? each);
}

/** Moved so many feet in the direction from one point to another. */
function slid(members: readonly Combatant[], from: Point, to: Point, feet: number): Combatant[] {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return members.map((each) => ({
    ...each,
    at: point(each.at![0] + feet * Math.cos(angle), each.at![1] + feet * Math.sin(angle)),
  }));
}

/** The nearest two who are on different sides. With `side`, `from` is where that side's one stands. */
function nearestFoes(combatants: readonly Combatant[], side?: string): { feet: number; from: Point; to: Point } | null {
  let nearest: ReturnType<typeof nearestFoes> = null;
  for (const a of combatants) {
    for (const b of combatants) {
      if (a.side === b.side || (side !== undefined && a.side !== side)) continue;
      const feet = feetBetween(a.at!, b.at!);
      if (nearest === null || feet < nearest.feet) nearest = { feet, from: a.at!, to: b.at! };
    }
  }
  return nearest;
}

function bySide(combatants: readonly Combatant[]): Combatant[][] {
  return [...new Set(combatants.map(({ side }) => side))].map((side) =>
    combatants.filter((each) => each.side === side),
  );
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, each) => sum + each[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

function feetBetween(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

/** To a tenth of a foot, which keeps a formation even and a replay readable. */
function point(x: number, y: number): Point {
  return [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0];
}
