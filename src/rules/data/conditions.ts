// The two conditions that the posts bring. The rules treat them like any other.

import { findNamed } from '../../base/names.ts';
import type { ConditionTraits, Effect } from './action.ts';
import type { Settings } from './settings.ts';

/** Each has a field on a sheet and a figure in the odds, under the name given here. */
export const standardConditions = [
  { field: 'stunned', effect: 'stun', traits: { name: 'Stunned', losesTurns: true, endsWith: 'fight' } },
  { field: 'afraid', effect: 'fear', traits: { name: 'Afraid', losesTurns: true, endsWith: 'fight' } },
] as const;

export type StandardField = (typeof standardConditions)[number]['field'];
export type StandardEffect = (typeof standardConditions)[number]['effect'];

const allTraits: readonly ConditionTraits[] = standardConditions.map(({ traits }) => traits);

/** Whoever writes "Stunned" means the stun of the rules, so it needs no more than its name. */
export function withStandardTraits<Written extends ConditionTraits>(written: Written): Written {
  const standard = findNamed(allTraits, written.name);
  return standard ? { ...standard, ...written, name: standard.name } : written;
}

/** A figure for each standard condition, under its `field` or its `effect`. */
export function byStandardCondition<Key extends 'field' | 'effect'>(
  key: Key,
  figure: (name: string) => number,
): Record<(typeof standardConditions)[number][Key], number> {
  return Object.fromEntries(standardConditions.map((each) => [each[key], figure(each.traits.name)])) as never;
}

/** What an attack mode's `effect` stands for. */
export function standardEffect(rules: Settings, effect: StandardEffect): Required<Pick<Effect, 'save' | 'inflicts'>> {
  const [stun, fear] = standardConditions;
  return effect === stun.effect
    ? { save: 'will', inflicts: { ...stun.traits, rounds: stunTurns(rules) } }
    : { save: 'presence', inflicts: { ...fear.traits, rounds: rules.fearRounds } };
}

export function stunTurns(rules: Pick<Settings, 'stunSeconds' | 'roundSeconds'>): number {
  return Math.ceil(rules.stunSeconds / rules.roundSeconds);
}
