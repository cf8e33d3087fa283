// Styles that were rehearsed at one head count, for use at another.

import { dequal } from 'dequal/lite';
import { kindOf } from '../../base/names.ts';
import type { Combatant } from '../../rules/state/state.ts';
import type { Taken } from '../simulation/rehearsal.ts';
import { isOfKind } from './head-count.ts';

/** A quarry is a list of seats, and those move with the head count. */
export function carriedOver(taken: Taken, from: readonly Combatant[], to: readonly Combatant[]): Taken {
  const alike = (a: Combatant, b: Combatant): boolean => a.side === b.side && isOfKind(kindOf(a.name).kind, b);
  const seatsLike = (quarry: readonly number[]): number[] =>
    [...to.keys()].filter((seat) => quarry.some((old) => alike(from[old]!, to[seat]!)));
  return taken.map((leanings) =>
    leanings.map((each) => (each.quarry ? { ...each, quarry: seatsLike(each.quarry) } : each)),
  );
}

/** A side with no leanings may be left off the list. */
export function leanAlike(a: Taken, b: Taken): boolean {
  return (a.length > b.length ? a : b).every((_, side) => dequal(a[side] ?? [], b[side] ?? []));
}
