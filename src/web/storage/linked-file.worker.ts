// Writes a campaign's linked file. The whole log goes into it, so this is kept off the page's thread.

import { expose } from 'comlink';
import { checkCampaign, writeCampaign } from '../../files/campaign/file.ts';
import { holdingLink, readHead, readLink, readStored, writeLink } from '../store/database.ts';
import { isLost, type Link } from '../store/records.ts';

export type LinkState =
  | { readonly status: 'unknown' }
  | { readonly status: 'none' }
  | { readonly status: 'current' | 'needs permission' | 'changed elsewhere' | 'missing'; readonly link: Link }
  | { readonly status: 'failed'; readonly link: Link; readonly cause: string };

/** Brings the file up to what is stored. The lock keeps two tabs from finishing out of order. */
function update(id: string): Promise<LinkState> {
  return holdingLink(id, async (): Promise<LinkState> => {
    const link = await readLink(id);
    if (!link) return { status: 'none' };
    return write(id, link).catch((error: Error) => {
      if (error.name === 'NotFoundError') return { status: 'missing', link };
      throw error;
    });
  });
}

async function write(id: string, link: Link): Promise<LinkState> {
  const { handle, written } = link;
  if ((await handle.queryPermission({ mode: 'readwrite' })) !== 'granted') return { status: 'needs permission', link };
  if (written && (await handle.getFile()).lastModified !== written.at) return { status: 'changed elsewhere', link };
  if (written && written.revision === (await readHead(id))?.revision) return { status: 'current', link };

  const stored = await readStored(id, true);
  if (!stored) return { status: 'none' };
  // The file is the remedy for damaged storage, so damage must never reach it.
  const { campaign } = checkCampaign({ campaign: stored.campaign, log: [] });
  const log = stored.recent.slice(0, stored.head.position);
  const lost = log.filter(isLost).length;
  if (written && lost > written.lost)
    throw new Error("The browser's storage has lost part of the log that this file holds. Open it as a campaign file.");
  // The browser swaps the new contents in on close, so a crash leaves the old ones whole.
  const stream = await handle.createWritable();
  await stream.write(writeCampaign({ campaign, log }));
  await stream.close();
  const updated = {
    handle,
    written: { revision: stored.head.revision, at: (await handle.getFile()).lastModified, lost },
  };
  await writeLink(id, updated);
  return { status: 'current', link: updated };
}

export type LinkWorker = typeof update;

expose(update);
