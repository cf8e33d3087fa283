// Writes a campaign's linked file. The whole log goes into it, so this is kept off the page's thread.

import { expose } from 'comlink';
import { writeCampaign } from '../../files/campaign/file.ts';
import { database, holdingLink, type Link, readStored } from '../store/database.ts';

export type LinkState =
  | { readonly status: 'none' }
  | { readonly status: 'current' | 'needs permission' | 'changed elsewhere'; readonly link: Link }
  | { readonly status: 'failed'; readonly link: Link; readonly cause: string };

/** Brings the file up to what is stored. The lock keeps two tabs from finishing out of order. */
function update(id: string): Promise<LinkState> {
  return holdingLink(id, async (): Promise<LinkState> => {
    const link = await (await database()).get('links', id);
    if (!link) return { status: 'none' };
    return write(id, link).catch((error: Error) => ({ status: 'failed', link, cause: error.message }));
  });
}

async function write(id: string, link: Link): Promise<LinkState> {
  const { handle, written } = link;
  const db = await database();
  if ((await handle.queryPermission({ mode: 'readwrite' })) !== 'granted') return { status: 'needs permission', link };
  if (written && (await handle.getFile()).lastModified !== written.at) return { status: 'changed elsewhere', link };
  if (written && written.revision === (await db.get('heads', id))?.revision) return { status: 'current', link };

  const stored = await readStored(id, true);
  if (!stored) return { status: 'none' };
  // The browser swaps the new contents in on close, so a crash leaves the old ones whole.
  const stream = await handle.createWritable();
  await stream.write(writeCampaign({ campaign: stored.campaign, log: stored.recent.slice(0, stored.head.position) }));
  await stream.close();
  const updated = { handle, written: { revision: stored.head.revision, at: (await handle.getFile()).lastModified } };
  await db.put('links', updated, id);
  return { status: 'current', link: updated };
}

export type LinkWorker = typeof update;

expose(update);
