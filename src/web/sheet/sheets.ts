// Sheets that are kept off the table, in the library or an encounter, while the rules may change around them.

import { fitted } from '../../files/scenario/fitted-sheet.ts';
import { combatantInput } from '../../files/scenario/writer.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { type CombatantInput, newCombatant } from '../../rules/state/sheet.ts';
import { type Combatant, emptyState } from '../../rules/state/state.ts';
import { type Standing, standings } from '../../rules/steps/standing.ts';

/** Abilities are kept by name, since a count of rows would mean others under another table. */
export function shelved(rules: Ruleset, combatant: Combatant): CombatantInput {
  const { otherAbilities: _, ...sheet } = combatantInput(rules, combatant);
  return { ...sheet, abilities: combatant.abilities };
}

/** The Foes screen asks about every sheet of every encounter each time that it is drawn. */
const made = new WeakMap<CombatantInput, { readonly rules: Ruleset; readonly combatant: Combatant }>();

export function combatantOf(rules: Ruleset, sheet: CombatantInput): Combatant {
  if (made.get(sheet)?.rules !== rules)
    made.set(sheet, { rules, combatant: newCombatant(rules, '#0', fitted(rules, sheet)) });
  return made.get(sheet)!.combatant;
}

export function standingOf(rules: Ruleset, sheet: CombatantInput): Standing {
  return standings(rules, { ...emptyState, combatants: [combatantOf(rules, sheet)] }).combatants[0]!;
}
