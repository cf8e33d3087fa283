// Every change to a campaign passes through here as one action, which is logged, saved and can be undone.

import { dequal } from 'dequal/lite';
import pLimit, { type LimitFunction } from 'p-limit';
import { InputError, within } from '../../base/input-error.ts';
import { beatenBetween, type Campaign, type LogEntry } from '../../files/campaign/campaign.ts';
import { changeOf, type Patch, touchedBy } from '../../files/campaign/change.ts';
import { checkCampaign } from '../../files/campaign/file.ts';
import { trusted } from '../../files/campaign/game.ts';
import { UNDO_DEPTH } from '../../files/campaign/update.ts';
import { rulesetOf } from '../../rules/data/ruleset.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import type { State } from '../../rules/state/state.ts';
import { witnessed } from '../../seats/witness.ts';
import { newId, readChange } from './database.ts';
import { afterMove, type Head, type Move, type Stored } from './records.ts';
import { save, unsavedChange } from './saving.ts';
import { knownIn, show, type Table, table, tableStore } from './table.ts';

export interface Action {
  /** The parts of the campaign that it replaces. */
  readonly parts: Partial<Campaign>;
  readonly events?: readonly GameEvent[];
  readonly note?: string;
  /** The states that it passed through on the way. */
  readonly through?: readonly State[];
}

/** Runs `work` once all earlier work is done, so that quick presses each build on the one before. */
export const queued: LimitFunction = pLimit(1);

/** The same, for work on the open campaign. */
export function inTurn<Result>(work: (now: Table) => Promise<Result> | Result): Promise<Result> {
  return queued(() => {
    const now = tableStore.getState();
    if (!now) throw new InputError('No campaign is open.');
    return work(now);
  });
}

/** Makes `action`, worked out from `from`, the newest one, unless it does nothing. What could be redone is let go. */
export function commit(from: Table, action: Action): void {
  const move = moveFor(from, action);
  if (move) advance(from, move);
}

export function moveFor(from: Stored, action: Action): Move | undefined {
  const { head, campaign } = from;
  const { parts, events = [], note, through = [] } = action;
  if (events.length === 0 && dequal(campaign, { ...campaign, ...parts })) return undefined;
  const { undo, redo } = changeOf(campaign, { ...parts, ...learntFrom(from, action) });
  const states = [campaign.state, ...through, parts.state ?? campaign.state];
  const hidden = new Set(
    states.flatMap(({ combatants }) => combatants.flatMap((each) => (each.hidden ? each.id : []))),
  );
  const beaten = beatenBetween(campaign.state, parts.state ?? campaign.state);
  const entry: LogEntry = {
    clock: campaign.state.clock,
    events,
    ...(note !== undefined && { note }),
    ...(hidden.size > 0 && { hidden: [...hidden] }),
    ...(beaten.length > 0 && { beaten }),
  };
  within('Nothing was done, since the campaign could not then be opened again', () =>
    checkCampaign({ campaign: touchedBy(campaign, redo), log: [entry] }),
  );
  const position = head.position + 1;
  const earliest = Math.max(head.earliest, position - UNDO_DEPTH);
  return { ...moveTo(from, redo, { position, latest: position, earliest }), action: { entry, undo } };
}

/** What the players know is a part of the campaign, so it is saved and undone with the rest. */
function learntFrom(from: Stored, { parts, events = [], through = [] }: Action): Pick<Campaign, 'known'> {
  if (!parts.state) return {};
  const { campaign } = from;
  const rules = rulesetOf(parts.rules ?? campaign.rules);
  const known = witnessed({ rules, state: campaign.state, known: knownIn(from) }, events, [...through, parts.state]);
  return dequal(known, campaign.known) ? {} : { known };
}

/** A move that adds nothing to the log. */
export function moveTo({ head }: Stored, patch: Patch, changed: Partial<Head>): Move {
  const name = patch.name ?? head.name;
  return { over: head.revision, head: { ...head, ...changed, name, revision: newId(), savedAt: Date.now() }, patch };
}

/** The action that undo would take back, if there is one. */
export function undoable({ head, recent, recentFrom }: Table): LogEntry | undefined {
  return head.position > head.earliest ? recent[head.position - 1 - recentFrom] : undefined;
}

export function redoable({ head, recent, recentFrom }: Table): LogEntry | undefined {
  return recent[head.position - recentFrom];
}

/** Returns the action that was undone, if any was. */
export function undo(): Promise<LogEntry | undefined> {
  return inTurn((now) => travel(now, undoable(now), -1));
}

export function redo(): Promise<LogEntry | undefined> {
  return inTurn((now) => travel(now, redoable(now), 1));
}

async function travel(from: Table, entry: LogEntry | undefined, by: -1 | 1): Promise<LogEntry | undefined> {
  if (!entry) return undefined;
  const position = from.head.position + by;
  const action = Math.min(position, from.head.position);
  const change = unsavedChange(action) ?? (await readChange(from.head.id, action));
  const patch = by < 0 ? change?.undo : change?.redo;
  if (!patch || !fits(from.campaign, patch)) throw new InputError('That action is no longer in storage.');
  advance(from, moveTo(from, patch, { position }));
  return entry;
}

function fits(campaign: Campaign, patch: Patch): boolean {
  try {
    checkCampaign({ campaign: touchedBy(campaign, patch), log: [] });
    return true;
  } catch {
    return false;
  }
}

function advance(from: Table, move: Move): void {
  if (table()?.head.revision !== from.head.revision)
    throw new InputError('Another tab changed the campaign meanwhile, so nothing was done here. Try again.');
  const after = afterMove(from, move);
  // Every move has been checked, so the next step need not check its state again.
  trusted(after.stored.campaign.state);
  show(after.stored);
  save(after.save);
}
