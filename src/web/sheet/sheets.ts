// Sheets that are kept off the table, in the library or an encounter, while the rules may change around them.

import { findNamed } from '../../base/names.ts';
import { combatantInput } from '../../files/scenario-writer.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { type CombatantInput, newCombatant } from '../../rules/sheet.ts';
import { type Standing, standings } from '../../rules/standing.ts';
import { type Combatant, emptyState } from '../../rules/state.ts';
import { manifested } from '../../rules/stats.ts';

/** Abilities are kept by name, since a count of rows would mean others under another table. */
export function shelved(rules: Ruleset, combatant: Combatant): CombatantInput {
  const { otherAbilities: _, ...sheet } = combatantInput(rules, combatant);
  return { ...sheet, abilities: combatant.abilities };
}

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

export function combatantOf(rules: Ruleset, sheet: CombatantInput): Combatant {
  return newCombatant(rules, '#0', fitted(rules, sheet));
}

export function standingOf(rules: Ruleset, sheet: CombatantInput): Standing {
  return standings(rules, { ...emptyState, combatants: [combatantOf(rules, sheet)] }).combatants[0]!;
}
