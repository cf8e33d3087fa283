// What is stored, and what is made of a record that turns out to be damaged.

import type { Campaign, LogEntry } from '../../files/campaign/campaign.ts';
import { type Patch, patched } from '../../files/campaign/change.ts';
import { logEntrySchema } from '../../files/campaign/schema.ts';
import { type Summary, summarySchema } from '../../files/campaign/update.ts';

export const PAGE_LENGTH = 50;

export const pageOf = (entry: number): number => Math.floor(entry / PAGE_LENGTH);

export interface Head extends Summary {
  readonly id: string;
  /** Its id on disk, where that differs because this browser's version and another's have parted ways. */
  readonly diskId?: string;
}

export const diskIdOf = ({ id, diskId }: Head): string => diskId ?? id;

/** How a revision was left behind. The trail of them tells what another copy lacks, and whether a save has landed. */
export interface Footstep {
  readonly next: string;
  readonly parts: readonly string[];
  /** The first action that was replaced, if any was. */
  readonly from?: number;
}

/** One action, undo or redo, in the least that says what it did. */
export interface Move {
  /** The revision that it builds on. */
  readonly over: string;
  readonly head: Head;
  readonly patch: Patch;
  /** For a new action: its log entry, and the way back. */
  readonly action?: { readonly entry: LogEntry; readonly undo: Patch };
}

/** A move, with the parts that it leaves changed and, for a new action, the page of the log that it ends. */
export interface Save extends Move {
  readonly parts: Partial<Campaign>;
  readonly page: readonly LogEntry[];
}

export interface Stored {
  readonly head: Head;
  readonly campaign: Campaign;
  /** The log from entry `recentFrom` on: all that undo and redo can reach, and a page or more before it. */
  readonly recent: readonly LogEntry[];
  readonly recentFrom: number;
}

export function afterMove(from: Stored, move: Move): { stored: Stored; save: Save } {
  const { head, patch, action } = move;
  const { campaign, recentFrom } = from;
  const parts = patched(campaign, patch);
  const last = head.position - 1;
  const recent = action ? [...from.recent.slice(0, last - recentFrom), action.entry] : from.recent;
  const page = action ? recent.slice(pageOf(last) * PAGE_LENGTH - recentFrom) : [];
  return { stored: { head, campaign: { ...campaign, ...parts }, recent, recentFrom }, save: { ...move, parts, page } };
}

/** The file in which a campaign keeps a copy of itself. */
export interface Link {
  readonly handle: FileSystemFileHandle;
  /** The revision in the file, the time that the file bore once written, and how many log entries it lacks. */
  readonly written?: { readonly revision: string; readonly at: number; readonly lost: number };
}

export function isSound(head: Head): boolean {
  return summarySchema.safeParse(head).success && typeof head.id === 'string';
}

const lostEntry: LogEntry = { clock: 0, events: [], note: "This entry was lost from the browser's storage." };

/** A stand-in keeps the place of an entry that is missing or damaged, so that the rest can be read and exported. */
export function entryOrStandIn(entry: LogEntry | undefined): LogEntry {
  return entry && logEntrySchema.safeParse(entry).success ? entry : lostEntry;
}

export function isLost({ note }: LogEntry): boolean {
  return note === lostEntry.note;
}
