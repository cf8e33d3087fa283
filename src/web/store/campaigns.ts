// Opening, adding and deleting campaigns, and keeping in step with other tabs.

import { InputError, within } from '../../base/input-error.ts';
import type { CampaignWithLog } from '../../files/campaign/campaign.ts';
import { checkCampaign } from '../../files/campaign/file.ts';
import { reporting } from '../ui/toast.ts';
import { erase, readHead, readStored, writeNew } from './database.ts';
import { queued } from './history.ts';
import { usePreferences } from './preferences.ts';
import type { Stored } from './records.ts';
import { dropUnsaved, flush, hasUnsaved, otherTabs, save, useSaving } from './saving.ts';
import { dropStash, withStash } from './stash.ts';
import { show, table, tableStore, withWholeLog } from './table.ts';
import { tabNotes } from './web-storage.ts';

/** Opens the campaign that this tab had before a reload, or else the one last opened, and follows other tabs' saves. */
export async function resume(open: (id: string) => Promise<void> = takeUp): Promise<void> {
  otherTabs.addEventListener('message', ({ data }) => data === table()?.head.id && reporting(() => catchUp(close)));
  // A tab that the browser had frozen has missed its messages, and nothing tells of storage being cleared.
  document.addEventListener('visibilitychange', () => document.hidden || reporting(() => catchUp(holdOn)));
  const id = tabNotes.getItem('campaign') ?? usePreferences.getState().campaign;
  if (id) await open(id);
}

/** Shows a campaign in this tab, and writes nothing. */
export async function view(id: string): Promise<void> {
  show(await readChecked(id));
  tabNotes.setItem('campaign', id);
}

/** The same, and saves whatever a tab that closed had no time to. */
async function takeUp(id: string): Promise<void> {
  await view(id);
  if (!table()) return;
  const { stored, saves } = withStash(table());
  if (saves.length === 0) return dropStash(id);
  show(stored);
  saves.forEach(save);
}

async function readChecked(id: string): Promise<Stored | null> {
  const stored = await readStored(id);
  if (stored)
    within(
      `${stored.head.name} is damaged in this browser's storage. Open a copy, or export it and mend the file`,
      () => checkCampaign({ campaign: stored.campaign, log: [] }),
    );
  return stored;
}

const holdOn = (): void => useSaving.setState({ status: 'gone' }, true);

function close(): void {
  dropUnsaved();
  show(null);
}

async function catchUp(ifGone: () => void): Promise<void> {
  const before = tableStore.getState();
  if (!before || hasUnsaved()) return;
  const { id, revision } = before.head;
  if ((await readHead(id))?.revision === revision) return;
  const stored = await readChecked(id);
  if (table() !== before) await catchUp(ifGone);
  else if (stored) show(stored);
  else ifGone();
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
    await storeAndOpen(contents);
  });
}

export async function deleteCampaign(id: string): Promise<void> {
  await erase(id);
  dropStash(id);
  otherTabs.postMessage(id);
  if (table()?.head.id === id) close();
}

/** When this tab's version cannot be saved where it was, it becomes a campaign of its own. */
export function keepAsCopy(): Promise<void> {
  return queued(async () => {
    if (!hasUnsaved()) return;
    const { campaign, log } = await withWholeLog(table());
    const name = useSaving.getState().status === 'gone' ? campaign.name : `${campaign.name.slice(0, 90)} (copy)`;
    await storeAndOpen({ campaign: { ...campaign, name }, log });
  });
}

/** This tab gives up what it could not save, for whatever storage holds. */
export async function takeTheirs(): Promise<void> {
  dropUnsaved();
  await catchUp(close);
}

async function settle(): Promise<void> {
  await flush();
  if (hasUnsaved()) throw new InputError(`${table().campaign.name} has unsaved actions, which leaving it would lose.`);
}

async function switchTo(id: string): Promise<void> {
  await takeUp(id);
  usePreferences.setState({ campaign: id });
}

async function storeAndOpen(contents: CampaignWithLog): Promise<void> {
  const id = await writeNew(contents).catch((error: Error) => {
    throw new InputError(`The campaign could not be stored. ${error.message}`);
  });
  dropUnsaved();
  await switchTo(id);
  void navigator.storage?.persist();
}
