import type { Ruleset } from '../../rules/data/ruleset.ts';
import { endFight } from '../../rules/mechanics/turns.ts';
import { Scene } from '../../rules/state/scene.ts';
import { newCombatant } from '../../rules/state/sheet.ts';
import { emptyState, type State } from '../../rules/state/state.ts';
import { foeSide, isCharacter, type PreparedEncounter } from '../campaign/campaign.ts';
import { fitted } from '../scenario/fitted-sheet.ts';
import type { ScenarioInput } from '../scenario/scenario.ts';
import { scenarioOf } from '../scenario/writer.ts';

/** A prepared encounter against the characters who are present, as they would stand once any fight is over. */
export function encounterState(rules: Ruleset, state: State, encounter: PreparedEncounter): State {
  const scene = new Scene(rules, state);
  if (state.fight) endFight(scene);
  const { combatants, nextId } = scene.save();
  const party = combatants.filter((each) => isCharacter(each) && !each.absent);
  const foes = encounter.combatants.map((each, index) =>
    newCombatant(rules, `#${nextId + index}`, fitted(rules, { side: foeSide, ...each })),
  );
  return { ...emptyState, combatants: [...party, ...foes], nextId: nextId + foes.length };
}

export function encounterScenario(rules: Ruleset, state: State, encounter: PreparedEncounter): ScenarioInput {
  return { title: encounter.name, ...scenarioOf(rules, encounterState(rules, state, encounter)) };
}
