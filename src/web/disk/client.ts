// The app's side of the routes by which its server keeps campaigns on disk, and what it last heard from them.

import { create } from 'zustand';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { type Answer, DISK_HEADER, type Listing } from '../../files/campaign/disk.ts';
import { readUpdate, type Update, versioned } from '../../files/campaign/update.ts';
import { browserNotes } from '../store/web-storage.ts';

export interface Disk extends Listing {
  /** It is `none` on a static host, and `down` where the server has answered before and now cannot. */
  readonly status: 'unknown' | 'none' | 'up' | 'down';
  readonly cause?: string;
}

const FOLDER_NOTE = 'ironwill-folder';
const SILENT = "Ironwill's server is not answering.";
const PATIENCE_MILLISECONDS = { listing: 8000, campaign: 300_000 };

const empty: Listing = { folder: '', campaigns: {}, unreadable: [] };

// The server answers to no other name, so no other host is troubled with the question.
const mayHaveDisk = ['127.0.0.1', 'localhost'].includes(location.hostname);

export const useDisk = create<Disk>(() => ({
  ...empty,
  folder: browserNotes.getItem(FOLDER_NOTE) ?? '',
  status: mayHaveDisk ? 'unknown' : 'none',
}));

/** The server did not answer, or something else did. */
export class NoServer extends InputError {}

async function ask(path: string, request: RequestInit = {}): Promise<string> {
  const headers = { [DISK_HEADER]: '1', 'Content-Type': 'application/json' };
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS[path === '' ? 'listing' : 'campaign']);
  const silence = (): never => {
    useDisk.setState(({ folder }) => ({ status: folder ? 'down' : 'none', cause: SILENT }));
    throw new NoServer(SILENT);
  };
  const response = await fetch(`disk/${path}`, { ...request, headers, signal }).catch(silence);
  if (!response.headers.has(DISK_HEADER)) {
    browserNotes.removeItem(FOLDER_NOTE);
    useDisk.setState({ ...empty, status: 'none' });
    throw new NoServer(SILENT);
  }
  const text = await response.text().catch(silence);
  if (!response.ok) throw new InputError(text);
  return text;
}

/** Asks what is on the disk, if there may be one. */
export async function listDisk(): Promise<void> {
  if (!mayHaveDisk) return;
  const before = useDisk.getState().campaigns;
  try {
    const listing: Listing = JSON.parse(await ask(''));
    browserNotes.setItem(FOLDER_NOTE, listing.folder);
    // An answer about one campaign that came meanwhile is the later news.
    const later = Object.entries(useDisk.getState().campaigns).filter(([id, summary]) => summary !== before[id]);
    useDisk.setState({ ...listing, campaigns: { ...listing.campaigns, ...Object.fromEntries(later) }, status: 'up' });
  } catch (error) {
    if (!(error instanceof NoServer)) useDisk.setState({ status: 'down', cause: (error as Error).message });
  }
}

async function askAbout(id: string, query: string, request?: RequestInit): Promise<Answer> {
  const answer: Answer = JSON.parse(await ask(id + query, request));
  const { [id]: _, ...others } = useDisk.getState().campaigns;
  useDisk.setState({ campaigns: answer.summary ? { ...others, [id]: answer.summary } : others });
  return answer;
}

export async function sendUpdate(id: string, update: Update): Promise<Answer> {
  const body = JSON.stringify(versioned(update));
  // The server would hang up in the middle, which looks like its being down.
  if (body.length > limits.campaignBytes)
    throw new InputError(`It is past the limit of ${limits.campaignBytes / 1e6} MB.`);
  return askAbout(id, '', { method: 'POST', body });
}

/** What a copy at the revision `since` lacks, or with none the whole campaign. */
export async function fetchUpdate(id: string, since?: string): Promise<Answer> {
  const { summary, update } = await askAbout(id, since === undefined ? '' : `?${new URLSearchParams({ since })}`);
  return { summary, update: update && readUpdate(update) };
}

export function eraseOnDisk(id: string): Promise<Answer> {
  return askAbout(id, '', { method: 'DELETE' });
}

/** When each of a campaign's earlier copies was made, latest first. */
export async function listCopies(id: string): Promise<number[]> {
  return JSON.parse(await ask(`${id}/copies`));
}

export function fetchCopy(id: string, time: number): Promise<string> {
  return ask(`${id}/copies/${time}`);
}
