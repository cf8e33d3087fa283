import { counted, duration, signed } from '../base/words.ts';
import type { Ability } from '../rules/data/ability-table.ts';
import type { AttackMode, DefenseMode, Ruleset } from '../rules/data/ruleset.ts';
import { stunTurns } from '../rules/mechanics/attack.ts';
import type { Weapon } from '../rules/state/state.ts';
import type { Standing } from '../rules/steps/standing.ts';

/** What a hit does: "2d6 psionic; WILL save or stunned for 1 turn". */
export function describeAttackMode(rules: Ruleset, mode: AttackMode): string {
  const { coneShortMultiplier, coneShortRange, coneLongMultiplier, coneMediumRange } = rules;
  return [
    `${mode.damage.text} psionic${mode.hpDamage ? ` and ${mode.hpDamage.text} HP` : ''}`,
    mode.cone &&
      `${mode.range === null ? '' : `${mode.range} ft `}cone, ×${coneShortMultiplier} to ${coneShortRange} ft, ×${coneLongMultiplier} past ${coneMediumRange} ft`,
    !mode.cone && mode.range !== null && `range ${mode.range} ft`,
    mode.effect === 'stun' && `WILL save or stunned for ${counted(stunTurns(rules), 'turn')}`,
    mode.effect === 'fear' && `save or afraid for ${rules.fearRounds.text} rounds`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** "+4 Psionic AC for everyone within 10 ft". */
export function describeDefenseMode({ bonus, radius }: DefenseMode): string {
  return `${signed(bonus)} Psionic AC${radius > 0 ? ` for everyone within ${radius} ft` : ''}`;
}

/** "1 HP every 10 minutes". */
export function describeUpkeep({ hp, minutes }: NonNullable<Ability['upkeep']>): string {
  return `${hp} HP every ${duration(minutes * 60).replace(/^1 (\w+)$/, '$1')}`;
}

/** "Mace +3 (1d6)". */
export function describeWeapon({ name, bonus, damage }: Pick<Weapon, 'name' | 'bonus' | 'damage'>): string {
  return `${name} ${signed(bonus)} (${damage})`;
}

/** Whatever ails someone, such as "coma" or "afraid 3". */
export function conditionsOf({ coma, down, stunned, afraid, absent }: Standing): string[] {
  return [
    coma && 'coma',
    down && 'down',
    stunned > 0 && `stunned ${stunned}`,
    afraid > 0 && `afraid ${afraid}`,
    absent && 'absent',
  ].filter((condition) => condition !== false);
}

export const effectWords: Record<NonNullable<Ability['effect']>['kind'], string> = {
  heal: 'heals HP',
  soothe: 'heals psionic damage',
  harm: 'deals HP damage',
};

/** The figures of an ability: "DC 12; Self; While maintained; 1 HP every 10 minutes". */
export function describeAbility({ dc, range, duration: lasts, upkeep, effect }: Ability): string {
  const parts = [
    `DC ${dc}`,
    range,
    lasts,
    upkeep && describeUpkeep(upkeep),
    effect && `${effectWords[effect.kind]}, ${effect.dice}`,
  ];
  return parts.filter(Boolean).join('; ');
}
