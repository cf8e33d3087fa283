// A tab that is closing cannot wait for IndexedDB, and a phone gives no warning. So the saves that are still waiting
// go to localStorage, which is written at once, for any other tab to take up.

import { inEach, inFields, upgradeFrom } from '../../files/campaign/migrations.ts';
import { versioned } from '../../files/campaign/update.ts';
import { newId } from './database.ts';
import { isSound, type Move, type Save } from './records.ts';
import { browserNotes } from './web-storage.ts';

export interface Stash {
  readonly key: string;
  /** Empty if it is damaged. */
  readonly moves: readonly Move[];
}

const thisTab = newId();
const prefixOf = (id: string): string => `ironwill-unsaved-${id}`;
const ownKey = (id: string): string => `${prefixOf(id)}-${thisTab}`;

/**
 * It holds only a few megabytes, so what can be worked out again is left out. The first state is kept whole, since the
 * one that its patch builds on may be gone by the time that it is wanted.
 */
export function stash(saves: readonly Save[]): void {
  const first = saves.findIndex(({ parts }) => parts.state);
  const moves = saves.map(
    ({ parts: { state }, page: _, ...move }, index): Move =>
      index === first ? { ...move, patch: { ...move.patch, state } } : move,
  );
  if (moves[0]) browserNotes.setItem(ownKey(moves[0].head.id), JSON.stringify(versioned({ moves })));
}

export function dropOwnStash(id: string): void {
  browserNotes.removeItem(ownKey(id));
}

export function dropStash({ key }: Stash): void {
  browserNotes.removeItem(key);
}

/** What other tabs have stashed for a campaign, longest first, since one may have taken up another's and gone on. */
export function stashesOf(id: string): Stash[] {
  return browserNotes
    .keys()
    .filter((key) => `${key}-`.startsWith(`${prefixOf(id)}-`) && key !== ownKey(id))
    .flatMap((key) => {
      const text = browserNotes.getItem(key);
      return text === null ? [] : { key, moves: movesIn(text) };
    })
    .sort((a, b) => b.moves.length - a.moves.length);
}

function movesIn(text: string): Move[] {
  try {
    const found = JSON.parse(text);
    // Format 1 stashed a bare list.
    const { version, moves } = Array.isArray(found) ? { version: 1, moves: found } : found;
    const { patch, log } = upgradeFrom(version);
    const action = inFields({ undo: patch, entry: (entry) => log([entry])[0] });
    const upgraded: Move[] = inEach(inFields({ patch, action }))(moves);
    return upgraded.every(({ over, head }) => typeof over === 'string' && isSound(head)) ? upgraded : [];
  } catch {
    return [];
  }
}
