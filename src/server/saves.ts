// One campaign on disk: a row of numbered saves, of which the first is whole and each other holds only what changed.
//
// A save is a folder that appears at one stroke, and a number can be taken only once. So a crash leaves no half of a
// save, and servers on different ports can share the row with no lock.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { attempt, InputError } from '../base/input-error.ts';
import {
  checkUpdate,
  follows,
  joined,
  NewerFormat,
  readUpdate,
  type Summary,
  summarySchema,
  type Update,
  versioned,
  versionOf,
} from '../files/campaign/update.ts';
import { validateExactly } from '../files/validate.ts';
import { discard, isMissing, makeFolder, namesIn, placeFile, placeFolder, unlessMissing } from './files.ts';

/** A save is missing, will not parse, could not be opened, or does not follow the one before. */
export class Damaged extends Error {}

/** An update, and the earlier revisions that it leads on from. */
export interface Save {
  readonly update: Update;
  readonly past: readonly string[];
}

const SUMMARY = 'summary.json';
const UPDATE = 'update.json';
const pastSchema = z.object({ past: z.array(z.string()) });

const pathOf = (folder: string, number: number): string => join(folder, String(number).padStart(9, '0'));

const textOf = ({ update, past }: Save): string => JSON.stringify(versioned({ ...update, past }));

export async function numbersIn(folder: string): Promise<number[]> {
  return (await namesIn(folder)).filter((name) => /^\d{9}$/.test(name)).map(Number);
}

async function readJson<Contents>(path: string, read: (document: unknown) => Contents): Promise<Contents> {
  try {
    return read(JSON.parse(await readFile(path, 'utf8')));
  } catch (error) {
    const isDamage = isMissing(error) || error instanceof SyntaxError || error instanceof InputError;
    throw isDamage && !(error instanceof NewerFormat) ? new Damaged(path, { cause: error }) : error;
  }
}

function readSave(folder: string, number: number): Promise<Save> {
  return readJson(join(pathOf(folder, number), UPDATE), (document) => {
    const update = readUpdate(document);
    return { update, past: update.over === null ? validateExactly(pastSchema, document).past : [update.over] };
  });
}

/** The summary has a file of its own, so that finding it never means reading a whole log. */
export async function lastSave(folder: string): Promise<{ number: number; summary: Summary } | null> {
  const number = (await numbersIn(folder)).at(-1);
  if (number === undefined) return null;
  return readJson(join(pathOf(folder, number), SUMMARY), (document) => {
    versionOf(document);
    return { number, summary: validateExactly(summarySchema, document) };
  });
}

/** Adds an update to the end of the row, if that is where it belongs, and otherwise does nothing. */
export async function append(folder: string, update: Update): Promise<void> {
  const last = await lastSave(folder);
  if (update.over !== (last?.summary.revision ?? null)) return;
  if (last && !follows(update, last.summary)) throw new InputError('It would leave a gap in the log.');
  if (!last) await makeFolder(folder);
  const number = (last?.number ?? 0) + 1;
  const files = { [SUMMARY]: JSON.stringify(versioned(update.summary)), [UPDATE]: textOf({ update, past: [] }) };
  await placeFolder(pathOf(folder, number), files).catch(async (error: unknown) => {
    const beaten = (await numbersIn(folder)).some((taken) => taken >= number);
    if (!beaten) throw error;
  });
}

/** The saves up to number `last` as one, going back as far as the revision `since`, or else to the beginning. */
export async function readBack(folder: string, last: number, since: string | null): Promise<Save> {
  // They are joined as they are read, since each may hold a whole state.
  let later = await readSave(folder, last);
  for (let number = last - 1; later.update.over !== null && later.update.over !== since; number--) {
    const earlier = await readSave(folder, number);
    if (!follows(later.update, earlier.update.summary)) throw new Damaged(pathOf(folder, number));
    later = { update: joined([earlier.update, later.update]), past: earlier.past.concat(later.past) };
  }
  if (!canBeOpened(later.update)) throw new Damaged(pathOf(folder, last));
  return later;
}

/** Damage that still parses must not replace a browser's sound copy. A log entry's costs only itself. */
function canBeOpened(update: Update): boolean {
  return !(attempt(() => checkUpdate({ ...update, log: [] })) instanceof InputError);
}

/** Makes a save whole, so that those before it can go. */
export async function fold(folder: string, number: number, whole: Save): Promise<void> {
  try {
    await placeFile(join(pathOf(folder, number), UPDATE), textOf(whole));
  } catch (error) {
    // Another server has folded it into a later one.
    return unlessMissing(error);
  }
  for (const earlier of await numbersIn(folder)) if (earlier < number) await discard(pathOf(folder, earlier));
}

/** The campaign as far as its saves are sound, if any of it is. */
export async function salvage(folder: string): Promise<Update | null> {
  let sound: Update | null = null;
  for (const number of await numbersIn(folder)) {
    const { update } = (await readSave(folder, number).catch(() => null)) ?? {};
    if (!update || !canBeOpened(update)) continue;
    if (update.over === null) sound = update;
    else if (sound && follows(update, sound.summary)) sound = joined([sound, update]);
  }
  return sound;
}
