// What takes one copy of a campaign from a revision to a later one. Browsers and the disk trade nothing else.

import * as z from 'zod/mini';
import { InputError, within } from '../../base/input-error.ts';
import { emptyState } from '../../rules/state/state.ts';
import { isRecord, validateExactly } from '../validate.ts';
import type { Campaign, CampaignWithLog, LogEntry } from './campaign.ts';
import type { Change } from './change.ts';
import { checkCampaign } from './file.ts';
import { readableVersion } from './game.ts';
import { formatVersion, upgradeFrom } from './migrations.ts';
import { logEntrySchema } from './schema.ts';

export const UNDO_DEPTH = 250;

/** Where a campaign stands. Actions are numbered from 0, and each has one log entry and, for a time, one change. */
export interface Summary {
  readonly name: string;
  /** New with every save. */
  readonly revision: string;
  readonly savedAt: number;
  /** How many actions are in force. */
  readonly position: number;
  /** The positions that undo and redo can reach. */
  readonly earliest: number;
  readonly latest: number;
  /** It is kept whole all the same, so that it can be recovered. */
  readonly deleted?: boolean;
}

export interface Update {
  /** The revision that it builds on, or null if it is the whole campaign. */
  readonly over: string | null;
  readonly summary: Summary;
  readonly parts: Partial<Campaign>;
  /** The first action that it replaces. `log` runs from there to the latest, and so does whatever can be undone. */
  readonly from: number;
  readonly log: readonly LogEntry[];
  readonly changes: Readonly<Record<number, Change>>;
}

const text = z.string().check(z.maxLength(1000));
const count = z.int().check(z.minimum(0));

export const summarySchema: z.ZodMiniType<Summary> = z
  .object({
    name: text,
    revision: text,
    savedAt: z.number(),
    position: count,
    earliest: count,
    latest: count,
    deleted: z.optional(z.boolean()),
  })
  .check(
    z.refine(
      ({ earliest, position, latest }) => earliest <= position && position <= latest && latest <= earliest + UNDO_DEPTH,
      'Its place is outside its history.',
    ),
  );

const updateSchema = z
  .object({
    over: z.nullable(text),
    summary: summarySchema,
    parts: z.record(z.string(), z.unknown()),
    from: count,
    log: z.array(z.unknown()),
    changes: z.record(z.string(), z.unknown()),
  })
  .check(
    z.refine(
      ({ over, summary, from, log }) => from + log.length === summary.latest && (over !== null || from === 0),
      'Its log is not as long as its history.',
    ),
  );

/** What a newer Ironwill wrote is not damaged, and must be left alone. */
export class NewerFormat extends InputError {}

/** Gives what is about to be sent or stored the version of its format. */
export function versioned<Contents extends object>(contents: Contents): Contents & { version: number } {
  return { version: formatVersion, ...contents };
}

export function versionOf(document: unknown): number {
  const version = isRecord(document) ? document.version : undefined;
  if (typeof version === 'number' && version > formatVersion)
    throw new NewerFormat('A newer Ironwill has saved it. Update this one, and then close all of its tabs.');
  return readableVersion(version);
}

/** An update of any format up to ours. Its shape is checked, but not what it holds. */
export function readUpdate(document: unknown): Update {
  const upgrade = upgradeFrom(versionOf(document));
  const { parts, log, changes, ...rest } = validateExactly(updateSchema, document);
  return {
    ...rest,
    parts: upgrade.parts(parts),
    log: upgrade.log(log),
    changes: Object.fromEntries(Object.entries(changes).map(([action, change]) => [action, upgrade.change(change)])),
  };
}

const blank: Campaign = { name: 'Blank', rules: {}, state: emptyState, foes: [], encounters: [] };

/** Throws an InputError if a campaign could not be opened after it. Changes are checked when undo reaches them. */
export function checkUpdate({ over, parts, from, log }: Update): void {
  checkCampaign({ campaign: over === null ? parts : { ...blank, ...parts }, log: [] });
  // One at a time, so that a long log is not copied, and its first fault ends the work.
  for (const [index, entry] of log.entries())
    within(`log entry ${from + index + 1}`, () => validateExactly(logEntrySchema, entry));
}

export function follows(later: Update, earlier: Summary): boolean {
  return later.over === earlier.revision && later.from <= earlier.latest;
}

/** One update that does the work of several, each of which follows the one before. */
export function joined(updates: readonly Update[]): Update {
  // From the right, so that a long log at the start is copied only once.
  return updates.reduceRight((later, earlier) => {
    const kept = Object.entries(earlier.changes).filter(([action]) => Number(action) < later.from);
    const changes = [...kept, ...Object.entries(later.changes)];
    return {
      over: earlier.over,
      summary: later.summary,
      parts: { ...earlier.parts, ...later.parts },
      from: Math.min(earlier.from, later.from),
      log: earlier.log.slice(0, Math.max(0, later.from - earlier.from)).concat(later.log),
      changes: Object.fromEntries(changes.filter(([action]) => Number(action) >= later.summary.earliest)),
    };
  });
}

/** What a campaign file holds of an update that is a whole campaign. */
export function contentsOf({ parts, log, summary }: Update): CampaignWithLog {
  return { campaign: parts as Campaign, log: log.slice(0, summary.position) };
}
