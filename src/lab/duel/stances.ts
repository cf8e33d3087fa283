import type { DefenseMode } from '../../rules/data/ruleset.ts';
import { covers } from '../../rules/mechanics/defense.ts';
import type { Tactic } from '../../rules/state/state.ts';
import type { Fighter } from '../tactics/fighter.ts';
import { Unsolvable } from './unsolvable.ts';

export type Stance = DefenseMode | null;

/** Whether `a` guards its user at least as well as `b`, and a foe at this distance no better. */
function outdoes(a: Stance, b: DefenseMode, distance: number): boolean {
  const forFoe = (mode: DefenseMode): number => (covers(mode, distance) ? mode.bonus : 0);
  return a !== null && a.bonus >= b.bonus && forFoe(a) <= forFoe(b);
}

/**
 * The defenses that a duelist may come to hold. The one that they settle on comes first and the paid ones last, so
 * every change that costs nothing leads to an earlier stance.
 */
export function stancesOf({ actor }: Fighter, tactic: Tactic, distance: number): Stance[] {
  const { defenseModes, freeDefense, defense } = actor;
  const free = defenseModes.filter(({ cost }) => cost === 0);
  let settled = freeDefense;
  let raised: DefenseMode[];
  if (typeof tactic === 'object') {
    raised = defenseModes.filter(({ name }) => name === tactic.defense);
    settled = raised.find(({ cost }) => cost === 0) ?? settled;
  } else {
    if (tactic === 'best' && free.length > 0) {
      settled = free.find((mode) => free.every((other) => outdoes(mode, other, distance))) ?? null;
      if (!settled)
        throw new Unsolvable(`${actor.name} could switch for ever between a free aura and another free defense`);
    }
    raised = defenseModes.filter((mode) => mode.cost > 0 && !outdoes(settled, mode, distance));
  }
  return [...new Set([settled, freeDefense, defense, ...raised])];
}
