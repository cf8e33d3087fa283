// Dated copies of a campaign. They are ordinary campaign files, which open with no help from the saves beside them.

import { join } from 'node:path';
import { writeCampaign } from '../files/campaign/file.ts';
import { contentsOf, type Update } from '../files/campaign/update.ts';
import { discard, namesIn, placeFile } from './files.ts';

const LATEST_KEPT = 3;
const DAYS_KEPT = 5;

/** Windows allows no colon in a name. */
export function copyPath(folder: string, time: number): string {
  return join(folder, `${new Date(time).toISOString().replaceAll(':', '-')}.ironwill.json`);
}

/** When each was made, latest first. */
export async function copiesIn(folder: string): Promise<number[]> {
  return (await namesIn(folder))
    .map((name) => /^([\d-]{10}T\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.ironwill\.json$/.exec(name))
    .map((parts) => Date.parse(parts?.slice(1).join(':') ?? ''))
    .filter(Number.isFinite)
    .reverse();
}

/** Keeps the latest few, and the first of each of the last few days of play, which shows how that evening began. */
export async function addCopy(folder: string, whole: Update): Promise<void> {
  await placeFile(copyPath(folder, Date.now()), writeCampaign(contentsOf(whole)));
  const times = await copiesIn(folder);
  const firstOfDay = new Map(times.map((time) => [new Date(time).toDateString(), time]));
  const kept = [...times.slice(0, LATEST_KEPT), ...[...firstOfDay.values()].slice(0, DAYS_KEPT)];
  for (const time of times) if (!kept.includes(time)) await discard(copyPath(folder, time));
}
