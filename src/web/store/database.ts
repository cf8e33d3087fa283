// How campaigns lie in IndexedDB. An action rewrites only the parts that it changed and the last page of the log.

import type { Campaign, LogEntry } from '../../files/campaign/campaign.ts';
import type { Change } from '../../files/campaign/change.ts';
import { type Transaction, transact } from './connection.ts';
import {
  entryOrStandIn,
  type Head,
  isSound,
  type Link,
  type Move,
  PAGE_LENGTH,
  pageOf,
  type Save,
  type Stored,
} from './records.ts';

export type Reading = Transaction<'readonly'> | Transaction<'readwrite'>;

export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

// An array sorts after every number and string.
export const allOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export async function putParts(
  transaction: Transaction<'readwrite'>,
  id: string,
  parts: Partial<Campaign>,
): Promise<void> {
  for (const [part, value] of Object.entries(parts))
    await transaction.objectStore('parts').put({ [part]: value }, [id, part]);
}

/** The moves that storage still lacks. Any tab may have written the others, and built on them since. */
async function notLanded<Each extends Move>(transaction: Reading, moves: readonly Each[]): Promise<readonly Each[]> {
  const { id } = moves[0]!.head;
  const revision = (await headOf(transaction, id))?.revision;
  const trail = await Promise.all(moves.map(({ over }) => transaction.objectStore('trail').get([id, over])));
  // Format 1 left no trail.
  const landed = ({ head }: Move, index: number): boolean => [trail[index]?.next, revision].includes(head.revision);
  return moves.slice(moves.findLastIndex(landed) + 1);
}

export function readNotLanded(moves: readonly Move[]): Promise<readonly Move[]> {
  return transact('readonly', (transaction) => notLanded(transaction, moves));
}

/** Writes a run of saves to one campaign, or none of them. It does no harm to write them twice. */
export function writeSaves(saves: readonly Save[]): Promise<'saved' | 'overtaken' | 'gone'> {
  const { head } = saves.at(-1)!;
  const { id } = head;
  return transact('readwrite', async (transaction) => {
    const stored = await headOf(transaction, id);
    if (!stored) return 'gone';
    const due = await notLanded(transaction, saves);
    if (!due[0]) return 'saved';
    if (due[0].over !== stored.revision) return 'overtaken';
    await transaction.objectStore('heads').put(head, id);
    await putParts(transaction, id, Object.assign({}, ...due.map(({ parts }) => parts)));
    const pages = new Map<number, readonly LogEntry[]>();
    for (const { over, head: after, patch, action, page } of due) {
      const footstep = { next: after.revision, parts: Object.keys(patch), from: action && after.position - 1 };
      await transaction.objectStore('trail').put(footstep, [id, over]);
      if (!action) continue;
      await transaction.objectStore('changes').put({ undo: action.undo, redo: patch }, [id, after.position - 1]);
      await transaction.objectStore('changes').delete([id, after.earliest - 1]);
      pages.set(pageOf(after.position - 1), page);
    }
    for (const [number, page] of pages) await transaction.objectStore('log').put(page, [id, number]);
    return 'saved';
  });
}

export function erase(id: string): Promise<void> {
  return transact('readwrite', async (transaction) => {
    for (const store of ['heads', 'links'] as const) await transaction.objectStore(store).delete(id);
    for (const store of ['parts', 'changes', 'log', 'trail'] as const)
      await transaction.objectStore(store).delete(allOf(id));
  });
}

/** A damaged head is made again from the other records, with nothing to undo. */
export async function headOf(transaction: Reading, id: string): Promise<Head | null> {
  const head = await transaction.objectStore('heads').get(id);
  if (head && isSound(head)) return head;
  const named = await transaction.objectStore('parts').get([id, 'name']);
  if (head === undefined && !named) return null;
  const last = await transaction.objectStore('log').openCursor(allOf(id), 'prev');
  const position = last ? last.key[1] * PAGE_LENGTH + (last.value?.length ?? 0) : 0;
  const name = String(named?.name ?? 'A campaign');
  return { id, name, revision: `mended${position}`, savedAt: 0, position, earliest: position, latest: position };
}

export function readHead(id: string): Promise<Head | null> {
  return transact('readonly', (transaction) => headOf(transaction, id));
}

export function readHeads(): Promise<Head[]> {
  return transact('readonly', async (transaction) => {
    const ids = new Set((await transaction.objectStore('parts').getAllKeys()).map(([id]) => id));
    const heads = await Promise.all([...ids].map((id) => headOf(transaction, id)));
    return heads.filter((head) => head !== null).sort((a, b) => b.savedAt - a.savedAt);
  });
}

/** A campaign, not yet checked, with the end of its log or, with `wholeLog`, all of it. */
export function readStored(id: string, wholeLog: boolean = false): Promise<Stored | null> {
  return transact('readonly', async (transaction) => {
    const head = await headOf(transaction, id);
    if (!head) return null;
    const recentFrom = wholeLog ? 0 : Math.max(0, pageOf(head.earliest) - 2) * PAGE_LENGTH;
    const [parts, recent] = await Promise.all([
      transaction.objectStore('parts').getAll(allOf(id)),
      entriesOf(transaction, id, recentFrom, head.latest),
    ]);
    return { head, campaign: Object.assign({}, ...parts), recent, recentFrom };
  });
}

export function readChange(id: string, action: number): Promise<Change | undefined> {
  return transact('readonly', (transaction) => transaction.objectStore('changes').get([id, action]));
}

/** Log entries from `from` up to, but without, `to`. */
export async function readEntries(id: string, from: number, to: number): Promise<LogEntry[]> {
  return from < to ? await transact('readonly', (transaction) => entriesOf(transaction, id, from, to)) : [];
}

export async function entriesOf(transaction: Reading, id: string, from: number, to: number): Promise<LogEntry[]> {
  const log = transaction.objectStore('log');
  const range = IDBKeyRange.bound([id, pageOf(from)], [id, pageOf(to)]);
  const [keys, values] = await Promise.all([log.getAllKeys(range), log.getAll(range)]);
  const pages = new Map(keys.map(([, number], index) => [number, values[index]]));
  return Array.from({ length: to - from }, (_, index) =>
    entryOrStandIn(pages.get(pageOf(from + index))?.[(from + index) % PAGE_LENGTH]),
  );
}

export function readLink(id: string): Promise<Link | undefined> {
  return transact('readonly', (transaction) => transaction.objectStore('links').get(id));
}

export function writeLink(id: string, link: Link | null): Promise<unknown> {
  return transact<'readwrite', unknown>('readwrite', (transaction) => {
    const links = transaction.objectStore('links');
    return link ? links.put(link, id) : links.delete(id);
  });
}

/** Runs `work` while no other tab is at a campaign's link. */
export function holdingLink<Result>(id: string, work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request(`ironwill-link-${id}`, work);
}
