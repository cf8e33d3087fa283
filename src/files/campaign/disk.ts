// What the app and its server say to each other about the copies on disk.

import type { Summary, Update } from './update.ts';

/** Every request and answer bears it. No form or tag can send it, and no other site's script may. */
export const DISK_HEADER = 'Ironwill-Disk';

export interface Listing {
  readonly folder: string;
  readonly campaigns: Readonly<Record<string, Summary>>;
  readonly unreadable: readonly Unreadable[];
}

export interface Unreadable {
  readonly id: string;
  readonly cause: string;
  /** When its latest earlier copy was made, if it has one. */
  readonly copy?: number;
}

/** Where the disk's copy now stands, if there is one. An update was taken if it stands where the update leads. */
export interface Answer {
  readonly summary: Summary | null;
  /** For a request to read: the way there, unless the disk has never held the revision asked about. */
  readonly update?: Update;
}

export function folderNameOf(id: string): string {
  return `${id}.ironwill`;
}
