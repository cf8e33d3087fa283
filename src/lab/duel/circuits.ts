// Passes and free misses change neither vigor, and can bring a moment round again. Such moments are solved together.

import type { Moment } from './moments.ts';
import { Unsolvable } from './unsolvable.ts';

/** Moments that can lead to one another at no toll, or else one moment alone. */
export interface Circuit {
  /** Each comes after those that it leads to, but for the last, the head, through which every loop passes. */
  readonly moments: readonly Moment[];
  readonly loops: boolean;
}

function followers({ options }: Moment): Moment[] {
  return options.flatMap(({ branches }) => branches.flatMap(({ toll, to }) => (toll === null ? to : [])));
}

/** Each comes after those that it leads to. This is Tarjan's search for strongly connected components. */
export function circuitsOf(moments: readonly Moment[]): Circuit[] {
  const circuits: Circuit[] = [];
  const lowest = new Map<Moment, number>();
  const open: Moment[] = [];
  const visit = (moment: Moment): number => {
    const known = lowest.get(moment);
    if (known !== undefined) return known;
    const depth = open.push(moment) - 1;
    lowest.set(moment, depth);
    const reached = Math.min(depth, ...followers(moment).map(visit));
    lowest.set(moment, reached);
    if (reached < depth) return reached;
    const members = open.splice(depth);
    for (const member of members) lowest.set(member, Infinity);
    circuits.push(circuitOf(members));
    return Infinity;
  };
  // Those found last lie deepest, so starting from them keeps the search shallow.
  moments.toReversed().forEach(visit);
  return circuits;
}

function circuitOf(members: readonly Moment[]): Circuit {
  if (members.length === 1 && !followers(members[0]!).includes(members[0]!)) return { moments: members, loops: false };
  const forks = members.some(({ options }) =>
    options.some(({ branches }) => branches.filter(({ toll, to }) => toll === null && members.includes(to)).length > 1),
  );
  for (const head of forks ? [] : members) {
    const moments: Moment[] = [];
    const path = new Set<Moment>();
    const sorts = (moment: Moment): boolean => {
      if (moments.includes(moment)) return true;
      if (path.has(moment)) return false;
      path.add(moment);
      return (
        followers(moment).every((next) => next === head || !members.includes(next) || sorts(next)) &&
        moments.push(moment) > 0
      );
    };
    if (sorts(head)) return { moments, loops: true };
  }
  throw new Unsolvable('An attack that costs nothing could bring a condition again and again, with no damage');
}
