// The open campaign, and how screens read it.

import { create } from 'zustand';
import type { Campaign, CampaignWithLog, LogEntry } from '../../files/campaign/campaign.ts';
import type { Game } from '../../files/campaign/game.ts';
import type { Known } from '../../files/campaign/known.ts';
import { type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { type Standings, standings } from '../../rules/steps/standing.ts';
import { recalled } from '../../seats/witness.ts';
import { readEntries } from './database.ts';
import type { Stored } from './records.ts';

/** The open campaign, with what the rules make of it. */
export interface Table extends Stored {
  readonly rules: Ruleset;
  readonly standings: Standings;
}

/** As many as are sure to be at hand, so that every tab recalls the same. */
const RECALLED_ENTRIES = 100;

export const tableStore = create<Table | null>(() => null);

/** Each is called after a change, once the work that made it is done and before any screen draws it. */
export const beforeDrawing: Set<() => void> = new Set();
tableStore.subscribe(() => {
  for (const work of beforeDrawing) queueMicrotask(work);
});

export function show(stored: Stored | null): void {
  tableStore.setState(stored && derive(stored, tableStore.getState()), true);
}

function derive(stored: Stored, before: Table | null): Table {
  const { campaign } = stored;
  const rules = before?.campaign.rules === campaign.rules ? before.rules : rulesetOf(campaign.rules);
  const unchanged = before?.rules === rules && before.campaign.state === campaign.state;
  return { ...stored, rules, standings: unchanged ? before.standings : standings(rules, campaign.state) };
}

/** For screens, which are shown only while a campaign is open. */
export function useTable(): Table {
  return tableStore()!;
}

/** The open campaign at this moment, for event handlers. */
export function table(): Table {
  return tableStore.getState()!;
}

/** The last `count` log entries in force, oldest first. At least 100 are at hand. */
export function latestEntries({ head, recent, recentFrom }: Stored, count: number): LogEntry[] {
  const end = head.position - recentFrom;
  return recent.slice(Math.max(0, end - count), end);
}

export function knownIn(stored: Stored): Known {
  const { known, rules, state } = stored.campaign;
  return known ?? recalled({ rules: rulesetOf(rules), state }, latestEntries(stored, RECALLED_ENTRIES));
}

const games = new WeakMap<Campaign, Required<Game>>();

/** The campaign as `src/seats` takes it. It is one object until the next change, so that seats share their work. */
export function gameOf(now: Table): Required<Game> {
  const { campaign, rules } = now;
  if (!games.has(campaign)) games.set(campaign, { rules, state: campaign.state, known: knownIn(now) });
  return games.get(campaign)!;
}

/** Log entries from `from` up to, but without, `to`. Those not yet saved are included. */
export async function readLog({ head, recent, recentFrom }: Stored, from: number, to: number): Promise<LogEntry[]> {
  const older = await readEntries(head.id, from, Math.min(to, recentFrom));
  return older.concat(recent.slice(Math.max(0, from - recentFrom), Math.max(0, to - recentFrom)));
}

export async function withWholeLog(stored: Stored): Promise<CampaignWithLog> {
  return { campaign: stored.campaign, log: await readLog(stored, 0, stored.head.position) };
}
