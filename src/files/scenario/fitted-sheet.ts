import { findNamed } from '../../base/names.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { manifested } from '../../rules/state/stats.ts';

/** A kept sheet as the rules now in force can take it. It holds on to abilities that their table lacks. */
export function fitted(rules: Ruleset, sheet: CombatantInput): CombatantInput {
  const { abilities = [], otherAbilities = [], defense, maintaining = [], ...rest } = sheet;
  const named = typeof abilities === 'number' ? rules.abilities.slice(0, abilities).map(({ name }) => name) : abilities;
  const held = [...named, ...otherAbilities];
  const row = (name: string): Ruleset['abilities'][number] | undefined => findNamed(rules.abilities, name);
  return {
    ...rest,
    abilities: held.filter(row),
    otherAbilities: held.filter((name) => !row(name)),
    maintaining: maintaining.filter((each) => row(typeof each === 'string' ? each : each.ability)?.upkeep),
    ...(defense && findNamed(manifested(rules.defenseModes, held.length), defense) && { defense }),
  };
}
