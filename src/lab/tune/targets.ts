// What tuning aims for, and how near a fight comes to it.

import { InputError } from '../../base/input-error.ts';
import { fold, hint, quote } from '../../base/names.ts';
import type { AttackMode } from '../../rules/data/ruleset.ts';
import type { DuelResult } from '../duel/duel.ts';
import type { SimulationResult } from '../simulation/simulator.ts';

/** A mode's share of all attacks made with modes, a side's chance to win, or the mean length of the fight. */
export const measures = ['share', 'win', 'rounds'] as const;
export type Measure = (typeof measures)[number];

export interface Target {
  readonly measure: Measure;
  /** The attack mode, or the side. Without it, a share is of each attack mode that anyone has, and a win the first side's. */
  readonly of?: string;
  /** Shares and chances are from 0 to 1. One bound is enough. */
  readonly least?: number;
  readonly most?: number;
}

type Fought = DuelResult | SimulationResult;

/** Each target that names a mode or a side, as the fight spells it. */
export function resolved(targets: readonly Target[], held: readonly string[], sides: readonly string[]): Target[] {
  const all = targets.flatMap((target): Target[] => {
    const { measure, of, least, most } = target;
    if (least === undefined && most === undefined) throw new InputError('A target needs a least value or a most.');
    if (least! > most!) throw new InputError("A target's least value cannot be more than its most.");
    if (measure === 'rounds') return [{ measure, least, most }];
    if (least! > 1 || most! > 1) throw new InputError('A share or a chance cannot be more than 1, which is 100%.');
    if (measure === 'share' && held.length === 0) throw new InputError('Nobody in this fight has an attack mode.');
    const [names, kind] = measure === 'share' ? [held, 'attack mode'] : [sides, 'side'];
    if (of === undefined) return (measure === 'share' ? held : sides.slice(0, 1)).map((of) => ({ ...target, of }));
    const name = names.find((each) => fold(each) === fold(of));
    if (name === undefined) throw new InputError(`This fight has no ${kind} called ${quote(of)}. ${hint(of, names)}`);
    return [{ ...target, of: name }];
  });
  // One that is named stands in for the same one among "each", if it comes later.
  return [...new Map(all.map((target) => [`${target.measure} ${target.of}`, target])).values()];
}

/** By mode, over everyone in the fight. All are 0 if no mode is ever used. */
export function sharesOf(modes: readonly AttackMode[], uses: readonly Readonly<Record<string, number>>[]): number[] {
  const counts = modes.map(({ name }) =>
    uses.reduce((sum, own) => sum + (Object.hasOwn(own, name) ? own[name]! : 0), 0),
  );
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => (total > 0 ? count / total : 0));
}

export function measureOf({ measure, of }: Target, modes: readonly AttackMode[], fought: Fought): number {
  if (measure === 'win') return fought.win[of!] ?? 0;
  if (measure === 'rounds') return typeof fought.rounds === 'number' ? fought.rounds : fought.rounds.mean;
  const uses = fought.combatants.map((each) => each.uses);
  return sharesOf(modes, uses)[modes.findIndex(({ name }) => name === of)]!;
}

/** It is 0 within the bounds. Square roots make a mode's first few uses count for most, which leads the search on. */
export function gapTo({ measure, least = 0, most = Number.POSITIVE_INFINITY }: Target, value: number): number {
  const wanted = Math.min(most, Math.max(least, value));
  const miss = Math.abs(wanted - value);
  if (miss < 1e-12) return 0;
  if (measure === 'rounds') return miss / Math.max(1, wanted);
  return measure === 'share' ? Math.abs(Math.sqrt(wanted) - Math.sqrt(value)) : miss;
}
