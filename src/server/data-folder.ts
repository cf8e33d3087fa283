// The user's data folder, which has a folder for each campaign: its saves, and its earlier copies.

import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../base/input-error.ts';
import { type Answer, folderNameOf, type Listing, type Unreadable } from '../files/campaign/disk.ts';
import { checkUpdate, type Summary, type Update, versioned } from '../files/campaign/update.ts';
import { addCopy, copiesIn, copyPath } from './earlier-copies.ts';
import { discard, inWords, namesIn, sweepDrafts, unlessMissing } from './files.ts';
import { append, Damaged, fold, lastSave, numbersIn, readBack, salvage } from './saves.ts';

const COPY_EVERY_MILLISECONDS = 3_600_000;
const MOST_SAVES = 1000;

/** Nothing but such an id is ever made into a path. The names that Windows reserves are all shorter. */
const isId = (text: string): boolean => /^[0-9a-z]{5,40}$/.test(text);

export class DataFolder {
  readonly path: string;
  private readonly tidying = new Set<string>();

  constructor(path: string) {
    this.path = path;
  }

  async list(): Promise<Listing> {
    const campaigns: Record<string, Summary> = {};
    const unreadable: Unreadable[] = [];
    for (const name of await namesIn(this.path)) {
      const id = name.split('.')[0]!;
      if (!isId(id) || name !== folderNameOf(id)) continue;
      try {
        const summary = await this.summary(id);
        if (summary) campaigns[id] = summary;
        else unreadable.push(...(await this.remainsOf(id)));
      } catch (error) {
        unreadable.push({ id, cause: inWords(error as Error) });
      }
    }
    return { folder: this.path, campaigns, unreadable };
  }

  /** Once this has answered, the update is on the disk or has been turned down. */
  async write(id: string, update: Update): Promise<Answer> {
    checkUpdate(update);
    await this.inSaves(id, (saves) => append(saves, update));
    return { summary: await this.summary(id) };
  }

  /** What a copy at the revision `since` lacks, or with null the whole campaign. */
  async read(id: string, since: string | null): Promise<Answer> {
    const save = await this.inSaves(id, async (saves) => {
      const last = await lastSave(saves);
      return last && readBack(saves, last.number, since);
    });
    if (!save) return { summary: null };
    const { update, past } = save;
    const known = since === null || since === update.summary.revision || past.includes(since);
    return { summary: update.summary, ...(known && { update: versioned(update) }) };
  }

  /** The work that grows with the log, which is due after an hour's play and is never waited for. */
  async tidy(id: string): Promise<void> {
    if (this.tidying.has(id)) return;
    this.tidying.add(id);
    await this.inSaves(id, async (saves) => {
      const [numbers, [copied = 0]] = await Promise.all([numbersIn(saves), this.copies(id)]);
      const copyIsDue = Math.abs(Date.now() - copied) >= COPY_EVERY_MILLISECONDS;
      // The copy is of how things stood before the latest save, which may be the very mistake that it is wanted for.
      const number = numbers.at(-2) ?? numbers[0];
      if (number === undefined || (!copyIsDue && numbers.length < MOST_SAVES)) return;
      const whole = await readBack(saves, number, null);
      if (copyIsDue) await addCopy(this.folderOf(id), whole.update);
      if (number !== numbers[0]) await fold(saves, number, whole);
      for (const folder of [saves, this.folderOf(id)]) await sweepDrafts(folder);
    }).finally(() => this.tidying.delete(id));
  }

  erase(id: string): Promise<void> {
    return discard(this.folderOf(id));
  }

  copies(id: string): Promise<number[]> {
    return copiesIn(this.folderOf(id));
  }

  async copyPath(id: string, time: number): Promise<string> {
    if (!(await this.copies(id)).includes(time)) throw new InputError('That copy is no longer kept.');
    return copyPath(this.folderOf(id), time);
  }

  private folderOf(id: string): string {
    if (!isId(id)) throw new InputError("That is not a campaign's id.");
    return join(this.path, folderNameOf(id));
  }

  /** What is left of a campaign with no saves. One whose first save is still being written has left nothing. */
  private async remainsOf(id: string): Promise<Unreadable[]> {
    const [names, [copy]] = await Promise.all([namesIn(this.folderOf(id)), this.copies(id)]);
    const isLost = copy !== undefined || names.some((each) => each.startsWith('damaged-'));
    return isLost ? [{ id, cause: 'It is damaged.', copy }] : [];
  }

  private async summary(id: string): Promise<Summary | null> {
    return (await this.inSaves(id, lastSave))?.summary ?? null;
  }

  /**
   * Saves that are folded away under a reader look like damage, so it is real only if the row has stayed the same. It is
   * then set aside, with a copy of all that came before it, so that any browser that has the campaign sends it afresh.
   */
  private async inSaves<Result>(id: string, work: (saves: string) => Promise<Result>): Promise<Result | null> {
    const folder = this.folderOf(id);
    const saves = join(folder, 'saves');
    const rows: string[] = [];
    while (rows.length < 2 || rows[0] !== rows[1]) {
      try {
        return await work(saves);
      } catch (error) {
        if (!(error instanceof Damaged)) throw error;
      }
      rows.unshift((await numbersIn(saves)).join());
    }
    const sound = await salvage(saves);
    if (sound) await addCopy(folder, sound);
    await rename(saves, join(folder, `damaged-${Date.now()}`)).catch(unlessMissing);
    return null;
  }
}
