// Opening, adding and deleting campaigns, and keeping in step with other tabs.

import { InputError } from '../../base/input-error.ts';
import type { CampaignWithLog } from '../../files/campaign/campaign.ts';
import { erase, readStored, writeNew } from './database.ts';
import { usePreferences } from './preferences.ts';
import { causeOf, dropUnsaved, flush, hasUnsaved, otherTabs } from './saving.ts';
import { show, table, tableStore, withWholeLog } from './table.ts';

/** Opens the campaign that this tab had before a reload, or else the one last opened, and follows other tabs' saves. */
export async function resume(): Promise<void> {
  otherTabs.addEventListener('message', ({ data }) => data === table()?.head.id && catchUp());
  // A tab that the browser had frozen has missed its messages.
  document.addEventListener('visibilitychange', () => document.hidden || catchUp());
  const id = sessionStorage.getItem('campaign') ?? usePreferences.getState().campaign;
  if (id) await view(id);
}

/** Shows a campaign in this tab, and tells no other. */
export async function view(id: string): Promise<void> {
  show(await readStored(id));
  sessionStorage.setItem('campaign', id);
}

async function catchUp(): Promise<void> {
  const before = tableStore.getState();
  if (!before || hasUnsaved()) return;
  const stored = await readStored(before.head.id);
  if (table() === before && stored?.head.revision !== before.head.revision) show(stored);
  else if (table() !== before) await catchUp();
}

export async function openCampaign(id: string): Promise<void> {
  await settle();
  await view(id);
  usePreferences.setState({ campaign: id });
}

/** Stores a campaign beside the others, and opens it. */
export async function addCampaign(contents: CampaignWithLog): Promise<void> {
  await settle();
  await openCampaign(await store(contents));
  void navigator.storage?.persist();
}

export async function deleteCampaign(id: string): Promise<void> {
  await erase(id);
  otherTabs.postMessage(id);
  if (table()?.head.id !== id) return;
  dropUnsaved();
  show(null);
}

/** Settles a clash with another tab: this tab's version becomes a campaign of its own. */
export async function keepAsCopy(): Promise<void> {
  const { campaign, log } = await withWholeLog(table());
  const id = await store({ campaign: { ...campaign, name: `${campaign.name.slice(0, 90)} (copy)` }, log });
  dropUnsaved();
  await openCampaign(id);
}

/** Settles a clash with another tab: this tab gives up the actions that it could not save. */
export async function takeTheirs(): Promise<void> {
  dropUnsaved();
  await catchUp();
}

async function settle(): Promise<void> {
  await flush();
  if (hasUnsaved()) throw new InputError(`${table().campaign.name} has unsaved actions, which leaving it would lose.`);
}

function store(contents: CampaignWithLog): Promise<string> {
  return writeNew(contents).catch((error: Error) => {
    throw new InputError(`The campaign could not be stored. ${causeOf(error)}`);
  });
}
