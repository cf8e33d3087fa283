// Keeps a copy of the open campaign in a file of the GM's choosing, where the browser allows it.

import { wrap } from 'comlink';
import { create } from 'zustand';
import { fileNameOf } from '../campaigns/transfer.ts';
import { holdingLink, readLink, writeLink } from '../store/database.ts';
import type { Link } from '../store/records.ts';
import { useSaving } from '../store/saving.ts';
import { table } from '../store/table.ts';
import { reporting, toast } from '../ui/toast.ts';
import type { LinkState, LinkWorker } from './linked-file.worker.ts';

const PAUSE_MILLISECONDS = 1500;

export const canLink: boolean = 'showSaveFilePicker' in window;

export const useLink = create<LinkState>(() => ({ status: 'none' }));

let writer: LinkWorker | undefined;

/** Comlink would wait for ever on a worker that fails to load. */
function startWriter(): LinkWorker {
  const worker = new Worker(new URL('./linked-file.worker.ts', import.meta.url), { type: 'module' });
  const write = wrap<LinkWorker>(worker);
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      writer = undefined;
      reject(new Error('The part of Ironwill that writes it could not be loaded.'));
    }),
  );
  return (id) => Promise.race([write(id), broken]);
}

export async function updateLinkedFile(id: string): Promise<void> {
  const link = await reporting(() => readLink(id));
  let state: LinkState = { status: 'none' };
  if (link) {
    writer ??= startWriter();
    state = await writer(id).catch((error: Error): LinkState => ({ status: 'failed', link, cause: error.message }));
  }
  if (table()?.head.id === id) useLink.setState(state, true);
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
  await reporting(() => holdingLink(id, () => writeLink(id, link)));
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
    if ((error as Error).name !== 'AbortError') toast(`No file was linked: ${(error as Error).message}`, 'problem');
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
