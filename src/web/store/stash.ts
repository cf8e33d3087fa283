// A tab that is closing cannot wait for IndexedDB, and a phone gives no warning. So the saves that are still waiting
// go to localStorage, which is written at once, for whichever tab next opens the campaign.

import { checkCampaign } from '../../files/campaign/file.ts';
import { stillToWrite } from './database.ts';
import type { Save, Stored } from './records.ts';
import { browserNotes } from './web-storage.ts';

const keyOf = (id: string): string => `ironwill-unsaved-${id}`;

export function stash(saves: readonly Save[]): void {
  if (saves[0]) browserNotes.setItem(keyOf(saves[0].head.id), JSON.stringify(saves));
}

export function dropStash(id: string): void {
  browserNotes.removeItem(keyOf(id));
}

/** The campaign with whatever stashed saves follow on from it, and those saves. */
export function withStash(stored: Stored): { stored: Stored; saves: readonly Save[] } {
  try {
    const stashed: Save[] = JSON.parse(browserNotes.getItem(keyOf(stored.head.id)) ?? '[]');
    const saves = stillToWrite(stashed, stored.head.revision) ?? [];
    const after = saves.reduce(afterSave, stored);
    if (saves.length > 0) checkCampaign({ campaign: after.campaign, log: after.recent });
    return { stored: after, saves };
  } catch {
    return { stored, saves: [] };
  }
}

function afterSave({ campaign, recent, recentFrom }: Stored, { head, parts, action }: Save): Stored {
  return {
    head,
    campaign: { ...campaign, ...parts },
    recent: action ? [...recent.slice(0, head.position - 1 - recentFrom), action.page.at(-1)!] : recent,
    recentFrom,
  };
}
