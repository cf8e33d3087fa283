// A campaign's records in IndexedDB as an update for another copy of it, and the other way about.

import type { CampaignWithLog } from '../../files/campaign/campaign.ts';
import type { Update } from '../../files/campaign/update.ts';
import { transact } from './connection.ts';
import { allOf, entriesOf, headOf, newId, putParts, type Reading } from './database.ts';
import { announce } from './news.ts';
import { type Footstep, type Head, PAGE_LENGTH, pageOf } from './records.ts';

/** What a copy at the revision `over` lacks, or with null all of it. It is null if this one never was at `over`. */
export function updateOver(id: string, over: string | null): Promise<Update | null> {
  return transact('readonly', async (transaction) => {
    const head = await headOf(transaction, id);
    const trail = head && (over === null ? [] : await trailFrom(transaction, over, head));
    if (!trail) return null;
    const { id: _, diskId: __, ...summary } = head;
    const { earliest, latest } = summary;
    const from = over === null ? 0 : trail.reduce((first, { from = latest }) => Math.min(first, from), latest);

    const [parts, changes] = [transaction.objectStore('parts'), transaction.objectStore('changes')];
    const touched = [...new Set(trail.flatMap((footstep) => footstep.parts))];
    const first = Math.max(from, earliest);
    const [records, log, undoable] = await Promise.all([
      over === null ? parts.getAll(allOf(id)) : Promise.all(touched.map((part) => parts.get([id, part]))),
      entriesOf(transaction, id, from, latest),
      Promise.all(Array.from({ length: latest - first }, (_, index) => changes.get([id, first + index]))),
    ]);
    const numbered = undoable.flatMap((change, index) => (change ? [[first + index, change]] : []));
    return { over, summary, parts: Object.assign({}, ...records), from, log, changes: Object.fromEntries(numbered) };
  });
}

async function trailFrom(transaction: Reading, start: string, { id, revision }: Head): Promise<Footstep[] | null> {
  const trail = new Map<string, Footstep>();
  for (let at = start; at !== revision; at = trail.get(at)!.next) {
    const footstep = await transaction.objectStore('trail').get([id, at]);
    if (typeof footstep?.next !== 'string' || trail.has(at)) return null;
    trail.set(at, footstep);
  }
  return [...trail.values()];
}

/** Writes an update, unless storage has meanwhile left the revision `over`, which is null for a campaign it lacks. */
export async function writeUpdate(
  { id, diskId }: Pick<Head, 'id' | 'diskId'>,
  over: string | null,
  { summary, parts, from, log, changes }: Update,
): Promise<void> {
  await transact('readwrite', async (transaction) => {
    if (((await headOf(transaction, id))?.revision ?? null) !== over) return;
    await transaction.objectStore('heads').put({ ...summary, id, diskId }, id);
    await putParts(transaction, id, parts);
    const footstep = { next: summary.revision, parts: Object.keys(parts), from };
    if (over !== null && over !== summary.revision) await transaction.objectStore('trail').put(footstep, [id, over]);

    const kept = transaction.objectStore('changes');
    await kept.delete(IDBKeyRange.bound([id], [id, summary.earliest], false, true));
    await kept.delete(IDBKeyRange.bound([id, from], [id, []]));
    for (const [action, change] of Object.entries(changes)) await kept.put(change, [id, Number(action)]);

    const start = pageOf(from) * PAGE_LENGTH;
    const entries = (await entriesOf(transaction, id, start, from)).concat(log);
    for (let index = 0; index < entries.length; index += PAGE_LENGTH)
      await transaction.objectStore('log').put(entries.slice(index, index + PAGE_LENGTH), [id, pageOf(start + index)]);
  });
  announce({ id });
}

/** Stores a new campaign, and returns its id. */
export async function writeNew({ campaign, log }: CampaignWithLog): Promise<string> {
  const [id, position] = [newId(), log.length];
  const place = { position, earliest: position, latest: position };
  const summary = { name: campaign.name, revision: newId(), savedAt: Date.now(), ...place };
  await writeUpdate({ id }, null, { over: null, summary, parts: campaign, from: 0, log, changes: {} });
  return id;
}
