// Styles that were rehearsed at one head count, for use at another.

import { dequal } from 'dequal/lite';
import { kindOf } from '../../base/names.ts';
import type { Combatant } from '../../rules/state/state.ts';
import type { SideLeanings } from '../simulation/rehearsal.ts';
import { isOfKind } from './head-count.ts';

/** A quarry's seats move with the head count, and so may the order of the sides. */
export function carriedOver(taken: SideLeanings, from: readonly Combatant[], to: readonly Combatant[]): SideLeanings {
  const alike = (a: Combatant, b: Combatant): boolean => a.side === b.side && isOfKind(kindOf(a.name).kind, b);
  const seatsLike = (quarry: readonly number[]): number[] =>
    [...to.keys()].filter((seat) => quarry.some((old) => alike(from[old]!, to[seat]!)));
  const [before, after] = [from, to].map((list) => [...new Set(list.map(({ side }) => side))]);
  return after!.map((side) =>
    (taken[before!.indexOf(side)] ?? []).map((each) =>
      each.quarry ? { ...each, quarry: seatsLike(each.quarry) } : each,
    ),
  );
}

/** A side with no leanings may be left off the list. */
export function leanAlike(a: SideLeanings, b: SideLeanings): boolean {
  return (a.length > b.length ? a : b).every((_, side) => dequal(a[side] ?? [], b[side] ?? []));
}
