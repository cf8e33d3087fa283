// Keeps a copy of the open campaign in a file of the GM's choosing, where the browser allows it.

import { type Remote, wrap } from 'comlink';
import { create } from 'zustand';
import { fileNameOf } from '../campaigns/transfer.ts';
import { database, holdingLink, type Link } from '../store/database.ts';
import { useSaving } from '../store/saving.ts';
import { table } from '../store/table.ts';
import type { LinkState, LinkWorker } from './linked-file.worker.ts';

const PAUSE_MILLISECONDS = 1500;

export const canLink: boolean = 'showSaveFilePicker' in window;

export const useLink = create<LinkState>(() => ({ status: 'none' }));

let worker: Remote<LinkWorker> | undefined;

export async function updateLinkedFile(id: string): Promise<void> {
  const report = (state: LinkState): void => {
    if (table()?.head.id === id) useLink.setState(state, true);
  };
  if (!(await (await database()).getKey('links', id))) return report({ status: 'none' });
  worker ??= wrap<LinkWorker>(new Worker(new URL('./linked-file.worker.ts', import.meta.url), { type: 'module' }));
  report(await worker(id));
}

/** Updates the file now, and soon after each save. Returns the way to stop. */
export function followSaves(id: string): () => void {
  let timer: number | undefined;
  useLink.setState({ status: 'none' }, true);
  void updateLinkedFile(id);
  return useSaving.subscribe(({ status }) => {
    if (status !== 'saved') return;
    clearTimeout(timer);
    timer = window.setTimeout(updateLinkedFile, PAUSE_MILLISECONDS, id);
  });
}

async function setLink(link: Link | null): Promise<void> {
  const { id } = table().head;
  const db = await database();
  await holdingLink<unknown>(id, () => (link ? db.put('links', link, id) : db.delete('links', id)));
  await updateLinkedFile(id);
}

export async function linkFile(): Promise<void> {
  try {
    const handle = await showSaveFilePicker({
      suggestedName: fileNameOf(table().campaign.name),
      types: [{ description: 'Ironwill campaign', accept: { 'application/json': ['.json'] } }],
    });
    await setLink({ handle });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') throw error;
  }
}

export function unlinkFile(): Promise<void> {
  return setLink(null);
}

/** Writes the file afresh, whatever is in it. */
export async function overwriteLinkedFile({ handle }: Link): Promise<void> {
  await setLink({ handle });
}

/** The browser asks for permission only in answer to a click. */
export async function allowLinkedFile({ handle }: Link): Promise<void> {
  await handle.requestPermission({ mode: 'readwrite' });
  await updateLinkedFile(table().head.id);
}
