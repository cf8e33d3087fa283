// Keeps a copy of the open campaign in a file of the GM's choosing, where the browser allows it.

import { wrap } from 'comlink';
import { create } from 'zustand';
import { fileNameOf } from '../campaigns/transfer.ts';
import { coalesced } from '../store/coalesced.ts';
import { holdingLink, readHead, readLink, writeLink } from '../store/database.ts';
import { noteCopy } from '../store/last-copy.ts';
import { announce, onNews } from '../store/news.ts';
import type { Link } from '../store/records.ts';
import { table, tableStore } from '../store/table.ts';
import { reporting, toast } from '../ui/toast.ts';
import type { LinkState, LinkWorker } from './linked-file.worker.ts';

export const canLink: boolean = 'showSaveFilePicker' in window;

export const useLink = create<LinkState>(() => ({ status: 'unknown' }));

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

const updateLinkedFile = coalesced(async (id) => {
  const started = performance.now();
  const link = await reporting(() => readLink(id));
  // If storage has been cleared, this tab's memory of the link is all that is left of it.
  if (!link && 'link' in useLink.getState() && !(await reporting(() => readHead(id)))) return;
  let state: LinkState = { status: 'none' };
  if (link) {
    writer ??= startWriter();
    state = await writer(id).catch((error: Error): LinkState => ({ status: 'failed', link, cause: error.message }));
  }
  const head = table()?.head;
  if (head?.id !== id) return;
  useLink.setState(state, true);
  if (state.status !== 'current') return;
  if (state.link.written?.revision === head.revision) noteCopy(id, head.position);
  // Reading a long log holds up saves, so they are given at least half of the time.
  await new Promise((resolve) => setTimeout(resolve, performance.now() - started));
});

/** Updates the file when a campaign is opened, and straight after each save. */
export function followLinkedFile(): void {
  const opened = (id: string | undefined): void => {
    useLink.setState({ status: 'unknown' }, true);
    if (id) void updateLinkedFile(id);
  };
  opened(table()?.head.id);
  tableStore.subscribe((now, before) => now?.head.id !== before?.head.id && opened(now?.head.id));
  onNews(({ id }) => id === table()?.head.id && updateLinkedFile(id));
  window.addEventListener('beforeunload', (event) => {
    const state = useLink.getState();
    if (state.status === 'current' && state.link.written?.revision !== table().head.revision) event.preventDefault();
  });
}

/** Runs work that stores the open campaign afresh, and gives it back the link that it had. */
export async function keepingLink(storeAgain: () => Promise<void>): Promise<void> {
  const state = useLink.getState();
  await storeAgain();
  if ('link' in state) await setLink(state.link);
}

async function setLink(link: Link | null): Promise<void> {
  const { id } = table().head;
  await reporting(() => holdingLink(id, () => writeLink(id, link)));
  announce({ id });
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
