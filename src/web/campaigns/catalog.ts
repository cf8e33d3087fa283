// Every campaign that the GM has, whether it is in this browser, on disk or both.

import { useEffect, useState } from 'react';
import { InputError, within } from '../../base/input-error.ts';
import { readCampaign } from '../../files/campaign/file.ts';
import type { Summary, Update } from '../../files/campaign/update.ts';
import { eraseOnDisk, fetchCopy, fetchUpdate, listDisk, useDisk } from '../disk/client.ts';
import { keepBoth, tryAgain } from '../disk/keep-in-step.ts';
import { addCampaign, DamagedCampaign, eraseCampaign, openCampaign, renamed } from '../store/campaigns.ts';
import { newId, readHead, readHeads } from '../store/database.ts';
import { onNews } from '../store/news.ts';
import { diskIdOf, type Head } from '../store/records.ts';
import { writeUpdate } from '../store/updates.ts';
import { reporting } from '../ui/toast.ts';

export interface Listed extends Summary {
  /** Missing while it is only on disk. */
  readonly id?: string;
  readonly diskId: string;
}

/** Making a format costs far more than using one, and the list is drawn again with each look at the disk. */
let dates: Intl.DateTimeFormat | undefined;

export function dated(time: number): string {
  dates ??= new Intl.DateTimeFormat([], { dateStyle: 'medium', timeStyle: 'short' });
  return Number.isNaN(new Date(time).getTime()) ? 'an unknown time' : dates.format(time);
}

/** The latest first, or null until that is known. It follows other tabs and other browsers. */
export function useCatalog(): Listed[] | null {
  const { status, campaigns } = useDisk();
  const [heads, setHeads] = useState<readonly Head[] | null>(null);
  useEffect(() => {
    const read = (): unknown => reporting(readHeads).then((found) => setHeads(found ?? []));
    read();
    return onNews(read);
  }, []);
  if (!heads || (heads.length === 0 && status === 'unknown')) return null;
  const here = heads.map((head): Listed => ({ ...head, diskId: diskIdOf(head) }));
  const onlyOnDisk = Object.entries(campaigns)
    .filter(([diskId]) => !here.some((each) => each.diskId === diskId))
    .map(([diskId, summary]) => ({ ...summary, diskId }));
  return [...here, ...onlyOnDisk].sort((a, b) => b.savedAt - a.savedAt);
}

async function fetchWhole(diskId: string): Promise<Update> {
  const { update } = await fetchUpdate(diskId);
  if (update) return update;
  await listDisk();
  throw new InputError('That campaign could not be read from the disk.');
}

/** Its id in this browser, to which it is brought if need be. */
export async function bringIn({ id, diskId }: Listed): Promise<string> {
  if (id && (await readHead(id))) return id;
  const whole = await fetchWhole(diskId);
  const heads = await readHeads();
  const broughtMeanwhile = heads.find((head) => diskIdOf(head) === diskId);
  if (broughtMeanwhile) return broughtMeanwhile.id;
  const free = heads.some((head) => head.id === diskId) ? newId() : diskId;
  await writeUpdate({ id: free, diskId }, null, whole);
  return free;
}

/** A campaign that is damaged in the browser is mended from the disk, unless that would lose its latest actions. */
export async function openMending(id: string): Promise<void> {
  try {
    await openCampaign(id);
  } catch (error) {
    if (!(error instanceof DamagedCampaign)) throw error;
    await listDisk();
    await tryAgain(id);
    const head = await readHead(id);
    if (!head || useDisk.getState().status !== 'up' || !useDisk.getState().campaigns[diskIdOf(head)]) throw error;
    const whole = await fetchWhole(diskIdOf(head));
    if (whole.summary.revision === head.revision) await writeUpdate(head, head.revision, whole);
    else await keepBoth(head);
    await openCampaign(id);
  }
}

/** It becomes a new campaign, so it can overwrite nothing. */
export async function openEarlierCopy(diskId: string, time: number): Promise<void> {
  const text = await fetchCopy(diskId, time);
  const contents = within('That copy was not opened', () => readCampaign(text));
  await addCampaign(renamed(contents, dated(time)));
}

/** The browser's goes first, or it would be copied straight back. With the server down, the disk's would come back. */
export async function deleteForGood({ id, diskId }: Pick<Listed, 'id' | 'diskId'>): Promise<void> {
  await listDisk();
  const { status, cause } = useDisk.getState();
  if (status === 'down') throw new InputError(`Its copy on disk cannot be deleted just now. ${cause}`);
  if (id) await eraseCampaign(id);
  if (status === 'up') await eraseOnDisk(diskId).then(listDisk);
}
