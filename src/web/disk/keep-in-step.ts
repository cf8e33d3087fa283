// Keeps each campaign in the browser in step with its copy on disk. Whichever is ahead passes on what the other lacks,
// and neither is ever overwritten by a version that does not descend from it.

import { create } from 'zustand';
import { InputError } from '../../base/input-error.ts';
import { keepingLink } from '../storage/linked-file.ts';
import { amend, catchUp, nameWith } from '../store/campaigns.ts';
import { coalesced } from '../store/coalesced.ts';
import { newId, readHead, readHeads } from '../store/database.ts';
import { moveTo } from '../store/history.ts';
import { noteCopy } from '../store/last-copy.ts';
import { onNews } from '../store/news.ts';
import { usePreferences } from '../store/preferences.ts';
import { diskIdOf, type Head } from '../store/records.ts';
import { carryOn, hasUnsaved, unsavedOver, useSaving } from '../store/saving.ts';
import { table } from '../store/table.ts';
import { updateOver, writeUpdate } from '../store/updates.ts';
import { reporting } from '../ui/toast.ts';
import { fetchUpdate, listDisk, NoServer, sendUpdate, useDisk } from './client.ts';

const LOOK_EVERY_MILLISECONDS = 2000;
const RETRY_MILLISECONDS = 15_000;

/** Why a campaign, by its id in the browser, could not be brought into step though the server is up. */
export const useRefusals = create<Readonly<Record<string, { cause: string; at: number } | undefined>>>(() => ({}));

const revisionOnDisk = (head: Head): string | null => useDisk.getState().campaigns[diskIdOf(head)]?.revision ?? null;

export function followDisk(): void {
  onNews(({ id }) => keepInStep(id));
  document.addEventListener('visibilitychange', () => document.hidden || look(''));
  window.setInterval(() => useDisk.getState().status === 'none' || look(''), LOOK_EVERY_MILLISECONDS);
  void look('');
}

/** Nothing else tells of another browser's saves, or of the server's return. */
const look = coalesced(async () => {
  await listDisk();
  if (useDisk.getState().status !== 'up') return;
  // The screens tell of storage that cannot be read.
  const quietly = (): void => undefined;
  await reporting(restoreIfCleared, quietly);
  for (const head of (await reporting(readHeads, quietly)) ?? []) void keepInStep(head.id);
});

const keepInStep: (id: string) => Promise<void> = coalesced(async (id) => {
  const refusal = useRefusals.getState()[id];
  if (useDisk.getState().status !== 'up' || (refusal && Date.now() - refusal.at < RETRY_MILLISECONDS)) return;
  try {
    while (await stepCloser(id));
    if (refusal) useRefusals.setState({ [id]: undefined });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!(error instanceof NoServer)) useRefusals.setState({ [id]: { cause: error.message, at: Date.now() } });
  }
});

export function tryAgain(id: string): Promise<void> {
  useRefusals.setState({ [id]: undefined });
  return keepInStep(id);
}

/** Gives false once there is nothing more to be done. Every answer from the server says anew where the disk stands. */
async function stepCloser(id: string): Promise<boolean> {
  const head = await readHead(id);
  if (!head) return false;
  const onDisk = revisionOnDisk(head);
  if (onDisk === head.revision) noteCopy(id, head.position);
  // One that is deleted here and missing there may have been deleted for good in another browser.
  if (onDisk === head.revision || (onDisk === null && head.deleted)) return false;

  const ours = await updateOver(id, onDisk);
  if (ours) {
    await sendUpdate(diskIdOf(head), ours);
    return true;
  }
  if (table()?.head.id === id && hasUnsaved()) return false;
  const { summary, update: theirs } = await fetchUpdate(diskIdOf(head), head.revision);
  if (theirs) await writeUpdate(head, head.revision, theirs);
  else if (summary?.revision === onDisk) await keepBoth(head);
  return true;
}

/** The browser's version takes a new name and a new place on disk, so that whoever is playing it can play on. */
export async function keepBoth(head: Head): Promise<void> {
  const name = nameWith(head.name, 'copy');
  const diskId = newId();
  await amend(head.id, (now) =>
    diskIdOf(now.head) === diskIdOf(head) ? moveTo(now, { name }, { diskId }) : undefined,
  );
  if ((await readHead(head.id))?.diskId !== diskId) return;
  const notice = `${head.name} had changed both in this browser and on disk, so both are kept. This browser's version is now called ${name}.`;
  usePreferences.setState(({ notices }) => ({ notices: [...new Set([...notices, notice])] }));
}

/** If the browser is cleared in the middle of a game, and the disk has all that it held, the game just goes on. */
async function restoreIfCleared(): Promise<void> {
  await catchUp();
  const head = table()?.head;
  const base = unsavedOver() ?? head?.revision;
  if (useSaving.getState().status !== 'gone' || revisionOnDisk(head) !== base) return;
  const { update } = await fetchUpdate(diskIdOf(head));
  if (update?.summary.revision !== base) return;
  await keepingLink(async () => {
    await writeUpdate(head, null, update);
    await carryOn();
  });
}
