// A tab that is closing cannot wait for IndexedDB, and a phone gives no warning. So the saves that are still waiting
// go to localStorage, which is written at once, for whichever tab next opens the campaign.

import { checkCampaign } from '../../files/campaign/file.ts';
import { formatVersion, upgradeFrom } from '../../files/campaign/migrations.ts';
import { stillToWrite } from './database.ts';
import { afterMove, type Move, type Save, type Stored } from './records.ts';
import { upgradeMoves } from './upgrade.ts';
import { browserNotes } from './web-storage.ts';

const keyOf = (id: string): string => `ironwill-unsaved-${id}`;

/** It holds only a few megabytes, so what can be worked out again is left out. */
export function stash(saves: readonly Save[]): void {
  const moves = saves.map(({ parts: _, page: __, ...move }): Move => move);
  if (moves[0]) browserNotes.setItem(keyOf(moves[0].head.id), JSON.stringify({ version: formatVersion, moves }));
}

export function dropStash(id: string): void {
  browserNotes.removeItem(keyOf(id));
}

function stashed(id: string): Move[] {
  const found = JSON.parse(browserNotes.getItem(keyOf(id)) ?? '[]');
  // Format 1 stashed a bare list.
  const { version, moves } = Array.isArray(found) ? { version: 1, moves: found } : found;
  return upgradeMoves(upgradeFrom(version), moves);
}

/** The campaign with whatever stashed saves follow on from it, and those saves. */
export function withStash(stored: Stored): { stored: Stored; saves: readonly Save[] } {
  try {
    const moves = stashed(stored.head.id);
    const saves: Save[] = [];
    let now = stored;
    for (const move of stillToWrite(moves, stored.head.revision) ?? []) {
      const after = afterMove(now, move);
      now = after.stored;
      saves.push(after.save);
    }
    if (saves.length > 0) checkCampaign({ campaign: now.campaign, log: now.recent });
    return { stored: now, saves };
  } catch {
    return { stored, saves: [] };
  }
}
