// What each of a combatant's numbers is made of. One list gives both the total and its explanation.

import { type ConditionModifier, type SaveKind, saveTable } from '../data/action.ts';
import type { ConditionPlan } from '../data/plan.ts';
import type { Ruleset } from '../data/ruleset.ts';
import type { Sum } from './events.ts';
import type { Combatant } from './state.ts';
import { bonusOf, halfLevel } from './stats.ts';

export type Modifier = readonly [value: number, label: string];

interface Modified {
  readonly rules: Ruleset;
  readonly sheet: Combatant;
  readonly conditions: readonly { readonly condition: ConditionPlan }[];
}

export function total(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const [value] of modifiers) sum += value;
  return sum;
}

/** A die or base number and its modifiers, leaving out those that are 0. */
export function sum(first: number, ...modifiers: Modifier[]): Sum {
  const terms = modifiers.filter(([value]) => value !== 0).map(([value, label]) => ({ value, label }));
  return { total: first + total(modifiers), terms: [{ value: first, label: '' }, ...terms] };
}

/** The first modifier is shown even if it is 0. */
export function sumWithoutBase(modifiers: readonly Modifier[]): Sum {
  const terms = modifiers.filter(([value], index) => value !== 0 || index === 0);
  return { total: total(modifiers), terms: terms.map(([value, label]) => ({ value, label })) };
}

export function fromConditions({ conditions }: Modified, to: ConditionModifier): Modifier[] {
  return conditions.map(({ condition }) => [condition[to], condition.name]);
}

function fromMind({ rules, sheet }: Modified): Modifier {
  return [bonusOf(rules, sheet, 'mind'), 'MIND'];
}

export function psionicAttackModifiers(who: Modified): Modifier[] {
  const { length } = who.sheet.abilities;
  return [fromMind(who), [length, length === 1 ? 'ability' : 'abilities'], ...fromConditions(who, 'attack')];
}

/** All but the defense mode, which may be someone else's. */
export function psionicACModifiers(who: Modified): Modifier[] {
  return [fromMind(who), ...fromConditions(who, 'psionicAC')];
}

export function abilityModifiers(who: Modified): Modifier[] {
  return [fromMind(who), [halfLevel(who.sheet.level), 'half level']];
}

export function saveModifiers(who: Modified, kind: SaveKind): Modifier[] {
  const { stat, modifier } = saveTable[kind];
  return [
    [bonusOf(who.rules, who.sheet, stat), stat.toUpperCase()],
    [who.sheet[modifier], 'class'],
    ...fromConditions(who, 'saves'),
  ];
}

export function saveDCModifiers(level: number): Modifier[] {
  return [[-halfLevel(level), 'half level']];
}
