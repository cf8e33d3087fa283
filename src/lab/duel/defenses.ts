import type { DefenseMode } from '../../rules/data/ruleset.ts';
import { covers } from '../../rules/mechanics/defense.ts';
import type { Tactic } from '../../rules/state/state.ts';
import type { Move } from '../tactics/move.ts';
import type { Repertoire } from '../tactics/repertoire.ts';
import { Unsolvable } from './unsolvable.ts';

/** Whether `a` guards its user at least as well as `b`, and a foe at this distance no better. */
function outdoes(a: DefenseMode | null, b: DefenseMode, distance: number): boolean {
  const forFoe = (mode: DefenseMode): number => (covers(mode, distance) ? mode.bonus : 0);
  return a !== null && a.bonus >= b.bonus && forFoe(a) <= forFoe(b);
}

/** The free defense that a tactic settles on. It is the only one that it changes to, so no change can go back and forth. */
export function settledDefense({ actor }: Repertoire, tactic: Tactic, distance: number): DefenseMode | null {
  const free = actor.defenseModes.filter(({ cost }) => cost === 0);
  if (tactic !== 'best' || free.length === 0) return actor.freeDefense;
  const settled = free.find((mode) => free.every((other) => outdoes(mode, other, distance)));
  if (!settled)
    throw new Unsolvable(`${actor.name} could switch for ever between a free aura and another free defense`);
  return settled;
}

/** The defenses that a tactic might raise. A paid one that a free one outdoes is only a waste. */
export function raisesWorthWeighing(repertoire: Repertoire, tactic: Tactic, distance: number): Move[] {
  const raises = repertoire.raises.filter(({ defense }) => defense !== repertoire.actor.defense);
  if (typeof tactic === 'object') return raises.filter(({ name }) => name === tactic.defense);
  const settled = settledDefense(repertoire, tactic, distance);
  return raises.filter(
    ({ defense, cost }) => defense === settled || (cost > 0 && !outdoes(settled, defense!, distance)),
  );
}
