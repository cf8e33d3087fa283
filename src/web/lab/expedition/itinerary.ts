// The expedition that is being put together. It is not part of the campaign.

import type { Campaign, PreparedEncounter } from '../../../files/campaign/campaign.ts';
import type { StageInput } from '../../../files/scenario/expedition.ts';
import { fitted } from '../../../files/scenario/fitted-sheet.ts';
import type { ScenarioInput } from '../../../files/scenario/scenario.ts';
import { scenarioOf } from '../../../files/scenario/writer.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { stateAgainst } from '../forecast/matchups.ts';

/** `key` tells a stage from its like as the list is reordered. */
export type PlannedStage = { readonly key: number } & (
  | { readonly kind: 'fight'; readonly encounter: string }
  | { readonly kind: 'rest'; readonly hours: number }
  | { readonly kind: 'sleep' }
);

export interface Itinerary {
  /** Missing until the GM has changed them. */
  readonly stages?: readonly PlannedStage[];
  readonly rested?: boolean;
}

const FIRST_FIGHTS = 3;

/** Those that can still be played, or to begin with, the first few encounters in a row. */
export function stagesIn(stages: Itinerary['stages'], encounters: readonly PreparedEncounter[]): PlannedStage[] {
  return (
    stages?.filter((stage) => stage.kind !== 'fight' || encounters.some(({ id }) => id === stage.encounter)) ??
    encounters.slice(0, FIRST_FIGHTS).map(({ id }, key) => ({ key, kind: 'fight', encounter: id }))
  );
}

export function scenarioFor(
  rules: Ruleset,
  campaign: Campaign,
  stages: readonly PlannedStage[],
  rested: boolean,
): ScenarioInput {
  const party = stateAgainst(rules, campaign.state, { id: '', name: '', notes: '', combatants: [] }, rested);
  const expedition = stages.map((stage): StageInput => {
    if (stage.kind === 'sleep') return { sleep: true };
    if (stage.kind === 'rest') return { rest: { hours: stage.hours } };
    const { name, combatants } = campaign.encounters.find(({ id }) => id === stage.encounter)!;
    return { name, fight: combatants.map((each) => fitted(rules, each)) };
  });
  return { ...scenarioOf(rules, party), expedition };
}
