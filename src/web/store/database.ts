// How campaigns lie in IndexedDB. An action rewrites only the parts that it changed and the last page of the log.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { InputError } from '../../base/input-error.ts';
import type { Campaign, CampaignWithLog, LogEntry } from '../../files/campaign/campaign.ts';

export const PAGE_LENGTH = 50;
export const UNDO_DEPTH = 250;

/** Where a campaign stands. Actions are numbered from 0, and each has one log entry and, for a time, one change. */
export interface Head {
  readonly id: string;
  readonly name: string;
  /** New with every save. */
  readonly revision: string;
  readonly savedAt: number;
  /** How many actions are in force. */
  readonly position: number;
  /** The positions that undo and redo can reach. */
  readonly earliest: number;
  readonly latest: number;
}

/** The parts of a campaign that an action changed. */
export interface Change {
  readonly before: Partial<Campaign>;
  readonly after: Partial<Campaign>;
}

/** What one action, undo or redo writes. */
export interface Save {
  /** The revision that it builds on. */
  readonly over: string;
  readonly head: Head;
  readonly parts: Partial<Campaign>;
  /** For a new action: its change, and the page of the log that it ends. */
  readonly action?: { readonly change: Change; readonly page: readonly LogEntry[] };
}

export interface Stored {
  readonly head: Head;
  readonly campaign: Campaign;
  /** The log from entry `recentFrom` on: all that undo and redo can reach, and a page or more before it. */
  readonly recent: readonly LogEntry[];
  readonly recentFrom: number;
}

/** The file in which a campaign keeps a copy of itself. */
export interface Link {
  readonly handle: FileSystemFileHandle;
  /** The revision in the file, and the time that the file bore once it was written. */
  readonly written?: { readonly revision: string; readonly at: number };
}

/** Runs `work` while no other tab is at a campaign's link. */
export function holdingLink<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request(`ironwill-link-${id}`, work);
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  parts: { key: [string, string]; value: Partial<Campaign> };
  changes: { key: [string, number]; value: Change };
  log: { key: [string, number]; value: readonly LogEntry[] };
  links: { key: string; value: Link };
}

const campaignStores = ['heads', 'parts', 'changes', 'log'] as const;
type Writing = IDBPTransaction<Schema, typeof campaignStores, 'readwrite'>;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB<Schema>('ironwill', 1, {
    upgrade(db) {
      for (const store of [...campaignStores, 'links'] as const) db.createObjectStore(store);
    },
    terminated: forget,
  }).catch((error: Error) => {
    forget();
    throw new InputError(`This browser will not let Ironwill keep campaigns: ${error.message}`);
  });
  return connection;
}

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export const pageOf = (entry: number): number => Math.floor(entry / PAGE_LENGTH);

// An array sorts after every number and string.
const allOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);
const pages = (id: string, from: number, to: number): IDBKeyRange =>
  IDBKeyRange.bound([id, pageOf(from)], [id, pageOf(to)]);

/** Commits all of `work`, or none of it. */
async function writing<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  const transaction = (await database()).transaction(campaignStores, 'readwrite', { durability: 'strict' });
  const worked = work(transaction).catch((error: unknown) => {
    // A request that fails aborts its transaction, but one that throws on being made does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result, done] = await Promise.allSettled([worked, transaction.done]);
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (done.status === 'rejected') throw done.reason;
  return result.value;
}

async function putParts(transaction: Writing, id: string, parts: Partial<Campaign>): Promise<void> {
  for (const [part, value] of Object.entries(parts))
    await transaction.objectStore('parts').put({ [part]: value }, [id, part]);
}

/** Returns false, and writes nothing, if another tab has saved or deleted the campaign since. */
export function writeSave({ over, head, parts, action }: Save): Promise<boolean> {
  return writing(async (transaction) => {
    const { id } = head;
    const heads = transaction.objectStore('heads');
    if ((await heads.get(id))?.revision !== over) return false;
    await heads.put(head, id);
    await putParts(transaction, id, parts);
    if (action) {
      const number = head.position - 1;
      await transaction.objectStore('changes').put(action.change, [id, number]);
      await transaction.objectStore('changes').delete([id, head.earliest - 1]);
      await transaction.objectStore('log').put(action.page, [id, pageOf(number)]);
    }
    return true;
  });
}

/** Stores a new campaign, and returns its id. */
export function writeNew({ campaign, log }: CampaignWithLog): Promise<string> {
  const [id, position] = [newId(), log.length];
  const head = { id, name: campaign.name, revision: newId(), savedAt: Date.now(), position };
  return writing(async (transaction) => {
    await transaction.objectStore('heads').put({ ...head, earliest: position, latest: position }, id);
    await putParts(transaction, id, campaign);
    for (let from = 0; from < position; from += PAGE_LENGTH)
      await transaction.objectStore('log').put(log.slice(from, from + PAGE_LENGTH), [id, pageOf(from)]);
    return id;
  });
}

export async function erase(id: string): Promise<void> {
  await writing((transaction) =>
    Promise.all(
      campaignStores.map((store) => transaction.objectStore(store).delete(store === 'heads' ? id : allOf(id))),
    ),
  );
  await (await database()).delete('links', id);
}

export async function readHeads(): Promise<Head[]> {
  return (await (await database()).getAll('heads')).sort((a, b) => b.savedAt - a.savedAt);
}

/** A campaign with the end of its log or, with `wholeLog`, all of it. */
export async function readStored(id: string, wholeLog: boolean = false): Promise<Stored | null> {
  const transaction = (await database()).transaction(campaignStores);
  const head = await transaction.objectStore('heads').get(id);
  if (!head) return null;
  const recentFrom = wholeLog ? 0 : Math.max(0, pageOf(head.earliest) - 2) * PAGE_LENGTH;
  const [parts, log] = await Promise.all([
    transaction.objectStore('parts').getAll(allOf(id)),
    transaction.objectStore('log').getAll(pages(id, recentFrom, head.latest)),
  ]);
  const recent = log.flat().slice(0, head.latest - recentFrom);
  return { head, campaign: Object.assign({}, ...parts), recent, recentFrom };
}

export async function readChange(id: string, action: number): Promise<Change | undefined> {
  return (await database()).get('changes', [id, action]);
}

/** Log entries from `from` up to, but without, `to`. */
export async function readEntries(id: string, from: number, to: number): Promise<LogEntry[]> {
  if (from >= to) return [];
  const entries = (await (await database()).getAll('log', pages(id, from, to - 1))).flat();
  return entries.slice(from % PAGE_LENGTH, (from % PAGE_LENGTH) + to - from);
}
