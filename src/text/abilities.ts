import { duration, parts } from '../base/words.ts';
import { type Ability, speltOut } from '../rules/data/ability-table.ts';
import { describeCondition, describeEffect, describePerDay } from './actions.ts';

/** "1 HP every 10 minutes". */
export function describeUpkeep({ hp, minutes }: NonNullable<Ability['upkeep']>): string {
  return `${hp} HP every ${duration(minutes * 60).replace(/^1 (\w+)$/, '$1')}`;
}

/** What the rules apply of an ability, beyond its roll and upkeep. */
export function describeAbilityEffect(ability: Ability): string {
  const { meanwhile, perDay, oncePerTarget, mindsOnly, upToOwnLevel } = ability;
  return parts([
    describeEffect(speltOut(ability)),
    meanwhile && `its user is ${describeCondition(meanwhile)}`,
    perDay && describePerDay(perDay),
    oncePerTarget && 'once a day on each target',
    upToOwnLevel && "up to its user's level",
    mindsOnly && 'not on the mindless',
  ]);
}

/** The figures of an ability: "DC 12; Self; While maintained; 1 HP every 10 minutes". */
export function describeAbility(ability: Ability): string {
  const { dc, range, duration: lasts, upkeep } = ability;
  return parts([`DC ${dc}`, range, lasts, upkeep && describeUpkeep(upkeep), describeAbilityEffect(ability)]);
}
