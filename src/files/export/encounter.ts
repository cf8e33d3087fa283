import type { Ruleset } from '../../rules/ruleset.ts';
import { newCombatant } from '../../rules/sheet.ts';
import { emptyState, type State } from '../../rules/state.ts';
import { type Encounter, foeSide, isCharacter } from '../campaign.ts';
import { fitted } from '../fitted-sheet.ts';
import type { ScenarioInput } from '../scenario.ts';
import { scenarioOf } from '../scenario-writer.ts';

/** A prepared encounter against the characters who are present, as they now stand. */
export function encounterScenario(rules: Ruleset, state: State, encounter: Encounter): ScenarioInput {
  const party = state.combatants.filter((each) => isCharacter(each) && !each.absent);
  const foes = encounter.combatants.map((each, index) =>
    newCombatant(rules, `foe ${index}`, fitted(rules, { side: foeSide, ...each })),
  );
  return { title: encounter.name, ...scenarioOf(rules, { ...emptyState, combatants: [...party, ...foes] }) };
}
