// Writing that survives a crash: everything is drafted, flushed to the disk, and only then given its name.

import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';

const DRAFT = 'draft-';
const ABANDONED_MILLISECONDS = 3_600_000;

export const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/** A failure in words for the GM, such as "/home/gm/saves: no space left on device." */
export function inWords({ errno = 0, path, message }: NodeJS.ErrnoException): string {
  const cause = getSystemErrorMap().get(errno)?.[1];
  return cause ? `${path ?? 'The data folder'}: ${cause}.` : message;
}

/** The names in a folder, in order. One that does not exist is empty. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort();
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

/** Makes a folder, and any above it, for this user's eyes only. */
export async function makeFolder(folder: string): Promise<void> {
  const highest = await mkdir(folder, { recursive: true, mode: 0o700 });
  if (highest) for (let made = folder; made.length >= highest.length; made = dirname(made)) await flush(dirname(made));
}

/** Replaces a file whole or not at all. */
export function placeFile(path: string, text: string): Promise<void> {
  return place(path, (draft) => writeFile(draft, text, { flush: true }));
}

/** Makes a folder with all of its files, or none. It fails if another has taken the name, which a file would not. */
export function placeFolder(path: string, files: Readonly<Record<string, string>>): Promise<void> {
  return place(path, async (draft) => {
    await mkdir(draft);
    await Promise.all(Object.entries(files).map(([name, text]) => writeFile(join(draft, name), text, { flush: true })));
    await flush(draft);
  });
}

async function place(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = draftBeside(path);
  try {
    await write(draft);
    await rename(draft, path);
  } catch (error) {
    await remove(draft);
    throw error;
  }
  await flush(dirname(path));
}

/** Takes a folder out of sight at one stroke, and then deletes it. */
export async function discard(path: string): Promise<void> {
  const draft = draftBeside(path);
  await rename(path, draft).catch(unlessMissing);
  await remove(draft);
}

/** Deletes the drafts that a server was stopped in the middle of. */
export async function sweepDrafts(folder: string): Promise<void> {
  for (const name of await namesIn(folder)) {
    if (!name.startsWith(DRAFT)) continue;
    const found = await stat(join(folder, name)).catch(unlessMissing);
    if (found && Date.now() - found.mtimeMs > ABANDONED_MILLISECONDS) await discard(join(folder, name));
  }
}

export function unlessMissing(error: unknown): undefined {
  if (!isMissing(error)) throw error;
}

const draftBeside = (path: string): string => join(dirname(path), DRAFT + randomUUID());

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** A name is on the disk only once its folder has been flushed, which Windows has no way to ask for. */
async function flush(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}
