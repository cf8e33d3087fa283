// Opening, adding, renaming and deleting campaigns, and keeping in step with other tabs.

import { create } from 'zustand';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import type { CampaignWithLog } from '../../files/campaign/campaign.ts';
import { checkCampaign } from '../../files/campaign/file.ts';
import { name } from '../../files/fields.ts';
import { validate } from '../../files/validate.ts';
import { reporting } from '../ui/toast.ts';
import { erase, readHead, readStored, writeSaves } from './database.ts';
import { type Action, moveFor, moveTo, queued } from './history.ts';
import { noteCopy } from './last-copy.ts';
import { strandedVersion, takeUpStashes, useStranded } from './left-unsaved.ts';
import { announce, onNews } from './news.ts';
import { usePreferences } from './preferences.ts';
import { afterMove, type Move, type Stored } from './records.ts';
import { dropUnsaved, flush, hasUnsaved, unsavedOver, useSaving } from './saving.ts';
import { dropStash, type Stash, stashesOf } from './stash.ts';
import { show, table, tableStore, withWholeLog } from './table.ts';
import { writeNew } from './updates.ts';
import { openerNotes, tabNotes } from './web-storage.ts';

export class DamagedCampaign extends InputError {}

/** Why this tab has no campaign open, where that was none of its doing. */
export const useClosed = create<string | null>(() => null);

/** The campaign that this tab had before a reload, or else the one last opened. */
export function lastOpened(): string | null {
  return tabNotes.getItem('campaign') ?? usePreferences.getState().campaign;
}

/** Word that some tab has opened another campaign. */
const switches = new BroadcastChannel('ironwill-switches');

/** Shows the campaign of the tab that opened this window, or else stays with the first that it finds. It writes nothing. */
export async function watch(): Promise<void> {
  const keepUp = (opened: string | null): Promise<void> =>
    queued(async () => {
      const id = openerNotes.getItem('campaign') ?? lastOpened() ?? opened;
      if (id && id !== table()?.head.id) await view(id);
    });
  follow(() => undefined);
  switches.addEventListener('message', ({ data }) => reporting(() => keepUp(data)));
  await keepUp(null);
}

/** Opens the campaign last opened, follows other tabs' saves, and saves whatever any other tab had no time to. */
export async function resume(): Promise<void> {
  follow(takeUpStashes);
  const id = lastOpened();
  if (id) await view(id).then(takeUpStashes);
}

function follow(then: () => unknown): void {
  const look = (): unknown => reporting(() => catchUp().then(then));
  onNews(({ id, erased }) => {
    if (id !== table()?.head.id) return;
    if (erased && !unsavedOver()) close(`${table().head.name} was deleted for good in another tab.`);
    else look();
  });
  // A tab that the browser had frozen has missed its news, and nothing tells of storage being cleared.
  document.addEventListener('visibilitychange', () => document.hidden || look());
  window.addEventListener('storage', look);
}

/** Shows a campaign in this tab, and writes nothing. */
export async function view(id: string): Promise<void> {
  const stored = await readChecked(id);
  show(stored?.head.deleted ? null : stored);
  useClosed.setState(null, true);
  tabNotes.setItem('campaign', id);
}

async function readChecked(id: string): Promise<Stored | null> {
  const stored = await readStored(id);
  try {
    if (stored) checkCampaign({ campaign: stored.campaign, log: [] });
    return stored;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new DamagedCampaign(
      `${stored!.head.name} is damaged in this browser's storage. Open a copy, or export it and mend the file: ${error.message}`,
    );
  }
}

function close(reason: string | null = null): void {
  dropUnsaved();
  show(null);
  useClosed.setState(reason, true);
  useStranded.setState(null, true);
}

/** Shows what storage now holds. If that is nothing, this tab holds on to what it has. */
export async function catchUp(): Promise<void> {
  const before = tableStore.getState();
  if (!before || hasUnsaved()) return;
  const { id, name, revision } = before.head;
  if ((await readHead(id))?.revision === revision) return;
  const stored = await readChecked(id);
  if (table() !== before) await catchUp();
  else if (stored?.head.deleted) close(`${name} was deleted in another tab or browser. It can be recovered below.`);
  else if (stored) show(stored);
  else useSaving.setState({ status: 'gone' }, true);
}

export function openCampaign(id: string): Promise<void> {
  return queued(async () => {
    await settle();
    await switchTo(id);
  });
}

/** Stores a campaign beside the others, and opens it. */
export function addCampaign(contents: CampaignWithLog): Promise<void> {
  return queued(async () => {
    await settle();
    noteCopy(await storeAndOpen(contents), contents.log.length);
  });
}

/** Makes a move in any campaign, whether or not it is open. */
export function amend(id: string, moveFrom: (stored: Stored) => Move | undefined): Promise<void> {
  return queued(async () => {
    if (table()?.head.id === id) await settle();
    const stored = await readStored(id);
    const move = stored && moveFrom(stored);
    if (!move) return;
    if ((await writeSaves([afterMove(stored, move).save])) !== 'saved')
      throw new InputError('Another tab changed the campaign meanwhile, so nothing was done here. Try again.');
    if (move.head.deleted && table()?.head.id === id) close();
    announce({ id });
    await catchUp();
  });
}

export function renaming(typed: string): Required<Pick<Action, 'note' | 'parts'>> {
  const checked = validate(name, typed);
  return { note: `The campaign is named ${checked}.`, parts: { name: checked } };
}

export function renameCampaign(id: string, typed: string): Promise<void> {
  return amend(id, (stored) => moveFor(stored, renaming(typed)));
}

/** Deleting is a move like any other, so it reaches the disk and other browsers, and can be taken back. */
export function setDeleted(id: string, deleted: boolean): Promise<void> {
  return amend(id, (stored) => moveTo(stored, {}, { deleted }));
}

export async function eraseCampaign(id: string): Promise<void> {
  await erase(id);
  stashesOf(id).forEach(dropStash);
  if (table()?.head.id === id) close();
  announce({ id, erased: true });
}

/** "The Open Eye (copy)", cut to fit. */
export function nameWith(name: string, remark: string): string {
  return `${name.slice(0, limits.nameLength - remark.length - 3)} (${remark})`;
}

export function renamed({ campaign, log }: CampaignWithLog, remark: string): CampaignWithLog {
  return { campaign: { ...campaign, name: nameWith(campaign.name, remark) }, log };
}

/** When this tab's version cannot be saved where it was, it becomes a campaign of its own. */
export function keepAsCopy(): Promise<void> {
  return queued(async () => {
    if (!hasUnsaved()) return;
    const contents = await withWholeLog(table());
    await storeAndOpen(useSaving.getState().status === 'gone' ? contents : renamed(contents, 'copy'));
  });
}

/** This tab gives up what it could not save, for whatever storage holds. */
export async function takeTheirs(): Promise<void> {
  if (useSaving.getState().status === 'gone') return close();
  dropUnsaved();
  await catchUp();
}

/** What another tab left unsaved becomes a campaign of its own, and this one stays open. */
export function keepStranded(stranded: Stash): Promise<void> {
  return queued(async () => {
    if (useStranded.getState()?.key !== stranded.key) return;
    await writeNew(renamed(await strandedVersion(table(), stranded), 'copy'));
    await dropStranded(stranded);
  });
}

export function dropStranded(stranded: Stash): Promise<void> {
  dropStash(stranded);
  useStranded.setState(null, true);
  return takeUpStashes();
}

async function settle(): Promise<void> {
  await flush();
  if (hasUnsaved()) throw new InputError(`${table().campaign.name} has unsaved actions, which this would lose.`);
}

async function switchTo(id: string): Promise<void> {
  await view(id);
  await takeUpStashes();
  usePreferences.setState({ campaign: id });
  switches.postMessage(id);
}

async function storeAndOpen(contents: CampaignWithLog): Promise<string> {
  const id = await writeNew(contents).catch((error: Error) => {
    throw new InputError(`The campaign could not be stored. ${error.message}`);
  });
  dropUnsaved();
  await switchTo(id);
  return id;
}
