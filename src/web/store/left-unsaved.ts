// What becomes of the actions that another tab left unsaved: they are taken up if they can be, and offered if not.

import { create } from 'zustand';
import { InputError } from '../../base/input-error.ts';
import type { CampaignWithLog } from '../../files/campaign/campaign.ts';
import { patched } from '../../files/campaign/change.ts';
import { checkCampaign } from '../../files/campaign/file.ts';
import { readChange, readNotLanded } from './database.ts';
import { afterMove, type Move, type Save, type Stored } from './records.ts';
import { hasUnsaved, save } from './saving.ts';
import { dropStash, type Stash, stash, stashesOf } from './stash.ts';
import { show, table, withWholeLog } from './table.ts';

/** A stash that the open campaign has moved on without, cut down to the moves that never landed. */
export const useStranded = create<Stash | null>(() => null);

export async function takeUpStashes(): Promise<void> {
  const before = table();
  let stranded: Stash | null = null;
  for (const found of before ? stashesOf(before.head.id) : []) {
    const moves = found.moves.length > 0 ? await readNotLanded(found.moves) : null;
    // Whatever changed meanwhile will bring news, and so another look.
    if (table() !== before || hasUnsaved()) return;
    const after = moves?.[0]?.over === before.head.revision ? replayed(before, moves) : null;
    if (after || moves?.length === 0) dropStash(found);
    else stranded ??= { ...found, moves: moves ?? [] };
    if (!after) continue;
    stash(after.saves);
    show(after.stored);
    after.saves.forEach(save);
    break;
  }
  useStranded.setState(stranded, true);
}

/** Null if the moves do not lead to a sound campaign. */
function replayed(from: Stored, moves: readonly Move[]): { stored: Stored; saves: Save[] } | null {
  try {
    let stored = from;
    const saves = moves.map((move) => {
      const after = afterMove(stored, move);
      stored = after.stored;
      return after.save;
    });
    checkCampaign({ campaign: stored.campaign, log: stored.recent });
    return { stored, saves };
  } catch {
    return null;
  }
}

/** The campaign as the other tab had it: ours, undone as far as where the two parted, and then its moves. */
export async function strandedVersion(now: Stored, { moves }: Stash): Promise<CampaignWithLog> {
  const parted = moves[0]!.head.position - (moves[0]!.action ? 1 : 0);
  let { campaign } = now;
  for (let action = now.head.position - 1; action >= parted; action--) {
    const change = await readChange(now.head.id, action);
    if (change) campaign = { ...campaign, ...patched(campaign, change.undo) };
  }
  const { log } = await withWholeLog({ ...now, head: { ...now.head, position: now.head.latest } });
  const after = replayed({ ...now, campaign, recent: log, recentFrom: 0 }, moves);
  if (!after) throw new InputError('Those actions no longer fit this campaign.');
  return withWholeLog(after.stored);
}
