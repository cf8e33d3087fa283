// The fights in a campaign that the lab can play.

import { fold } from '../../../base/names.ts';
import { type Campaign, isCharacter, type PreparedEncounter } from '../../../files/campaign/campaign.ts';
import { encounterState } from '../../../files/export/encounter.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { fullyRested } from '../../../rules/state/sheet.ts';
import type { State } from '../../../rules/state/state.ts';
import type { Table } from '../../store/table.ts';

export interface Matchup {
  /** A prepared encounter's id, or ON_THE_TABLE. */
  readonly id: string;
  readonly title: string;
}

export const ON_THE_TABLE = 'table';

export function matchupsOf({ campaign: { state, encounters }, standings }: Table): Matchup[] {
  const present = standings.combatants.filter(({ absent }) => !absent);
  const sidesStanding = new Set(present.flatMap(({ out, side }) => (out ? [] : fold(side))));
  const title = state.fight ? `This fight, from round ${state.fight.round}` : 'Those on the table';
  return [
    ...(sidesStanding.size > 1 ? [{ id: ON_THE_TABLE, title }] : []),
    ...(present.some(isCharacter)
      ? encounters.map(({ id, name }) => ({ id, title: `The party against “${name}”` }))
      : []),
  ];
}

/** How a matchup begins. For a prepared encounter, any fight under way is over and its foes are gone. */
export function stateOf(rules: Ruleset, { state, encounters }: Campaign, id: string, rested: boolean = false): State {
  const prepared = encounters.find((encounter) => encounter.id === id);
  return prepared ? stateAgainst(rules, state, prepared, rested) : state;
}

export function stateAgainst(rules: Ruleset, state: State, prepared: PreparedEncounter, rested: boolean): State {
  const start = encounterState(rules, state, prepared);
  return {
    ...start,
    combatants: start.combatants.map((each) => (rested && isCharacter(each) ? fullyRested(each) : each)),
  };
}
