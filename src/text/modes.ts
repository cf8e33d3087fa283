import { parts, signed } from '../base/words.ts';
import { modeEffect } from '../rules/data/plan.ts';
import type { AttackMode, DefenseMode, Mode, Ruleset } from '../rules/data/ruleset.ts';
import { describeEffect } from './actions.ts';

/** What a hit does: "2d6 psionic; WILL save or stunned for 1 turn". */
export function describeAttackMode(rules: Ruleset, mode: AttackMode): string {
  const { coneShortMultiplier, coneShortRange, coneLongMultiplier, coneMediumRange } = rules;
  const { cone, range } = mode;
  const bands = `×${coneShortMultiplier} to ${coneShortRange} ft, ×${coneLongMultiplier} past ${coneMediumRange} ft`;
  return parts([
    describeEffect(modeEffect(mode)),
    cone ? `${range === null ? '' : `${range} ft `}cone, ${bands}` : range !== null && `range ${range} ft`,
  ]);
}

/** "+4 Psionic AC for everyone within 10 ft". */
export function describeDefenseMode({ bonus, radius }: DefenseMode): string {
  return `${signed(bonus)} Psionic AC${radius > 0 ? ` for everyone within ${radius} ft` : ''}`;
}

/** What marks a mode that the posts do not have, wherever it is shown. */
export const HOUSE_RULE: string = 'house rule';

/** A mode's name, marked if a house rule added it. Any other name, or one that is marked already, stays as it is. */
export function marked({ attackModes, defenseModes }: Ruleset, name: string): string {
  const added = (mode: Mode): boolean => mode.name === name && mode.origin === 'added';
  return attackModes.some(added) || defenseModes.some(added) ? withHouseMark(name) : name;
}

export function withHouseMark(name: string): string {
  const mark = ` (${HOUSE_RULE})`;
  return name.endsWith(mark) ? name : name + mark;
}

/** The same rules with each added mode's mark made part of its name, for work that is all to be shown. */
export function withMarkedModes(rules: Ruleset): Ruleset {
  const mark = <Each extends Mode>(mode: Each): Each => ({ ...mode, name: marked(rules, mode.name) });
  return { ...rules, attackModes: rules.attackModes.map(mark), defenseModes: rules.defenseModes.map(mark) };
}
