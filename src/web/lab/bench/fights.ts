// The fights on which the bench can try a rule.

import type { Campaign } from '../../../files/campaign/campaign.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import type { State } from '../../../rules/state/state.ts';
import { sampleCampaign } from '../../campaigns/starters.ts';
import type { Table } from '../../store/table.ts';
import { type Matchup, matchupsOf, stateOf } from '../forecast/matchups.ts';

/** So that a campaign with no fight of its own can still try a rule. */
const sample = { id: 'sample', title: 'The sample party against a cult' };

export function fightsOf(table: Table): Matchup[] {
  const own = matchupsOf(table);
  return own.length > 0 ? own : [sample];
}

export function startOf(rules: Ruleset, campaign: Campaign, id: string): State {
  return stateOf(rules, id === sample.id ? sampleCampaign().campaign : campaign, id);
}
