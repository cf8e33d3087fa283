// Actions are shown at once and saved behind, in order. One that cannot be saved waits here and is tried again.

import { create } from 'zustand';
import type { Change } from '../../files/campaign/change.ts';
import { writeSaves } from './database.ts';
import { announce } from './news.ts';
import type { Save } from './records.ts';
import { dropOwnStash, stash } from './stash.ts';

export type Saving =
  | { readonly status: 'saved' | 'saving' }
  | { readonly status: 'failed'; readonly cause: string }
  /** Another tab saved first, so this tab's actions would overwrite its work. */
  | { readonly status: 'overtaken' }
  /** Storage has been cleared, and this tab holds all that is left of the campaign. */
  | { readonly status: 'gone' };

export const useSaving = create<Saving>(() => ({ status: 'saved' }));

const RETRY_MILLISECONDS = 3000;
let unsaved: readonly Save[] = [];
let flushing: Promise<void> = Promise.resolve();
let retry: number | undefined;

export function save(next: Save): void {
  unsaved = [...unsaved, next];
  if (useSaving.getState().status === 'saved') useSaving.setState({ status: 'saving' }, true);
  void flush();
}

/** Tries now to save all that is waiting. */
export function flush(): Promise<void> {
  flushing = flushing.then(writeAll);
  return flushing;
}

async function writeAll(): Promise<void> {
  clearTimeout(retry);
  while (unsaved[0]) {
    const batch = unsaved;
    const { id } = unsaved[0].head;
    const outcome: Saving = await writeSaves(batch).then(
      (status) => ({ status }),
      (error: Error) => ({ status: 'failed', cause: error.message }),
    );
    const dropped = unsaved[0] !== batch[0];
    if (dropped) continue;
    if (outcome.status === 'failed') retry = window.setTimeout(flush, RETRY_MILLISECONDS);
    if (outcome.status !== 'saved') return useSaving.setState(outcome, true);
    if (unsaved === batch) dropUnsaved();
    else unsaved = unsaved.slice(batch.length);
    announce({ id });
  }
}

export function hasUnsaved(): boolean {
  return useSaving.getState().status !== 'saved';
}

/** Storage holds the campaign again, at the revision that it had when it went. */
export async function carryOn(): Promise<void> {
  if (useSaving.getState().status === 'gone') useSaving.setState({ status: unsaved[0] ? 'saving' : 'saved' }, true);
  await flush();
}

/** The revision on which the waiting saves build, if there are any. */
export function unsavedOver(): string | undefined {
  return unsaved[0]?.over;
}

export function unsavedChange(action: number): Change | undefined {
  const made = unsaved.findLast((each) => each.action && each.head.position === action + 1);
  return made?.action && { undo: made.action.undo, redo: made.patch };
}

export function dropUnsaved(): void {
  if (unsaved[0]) dropOwnStash(unsaved[0].head.id);
  unsaved = [];
  useSaving.setState({ status: 'saved' }, true);
}

// No one of these three is sent by every browser.
document.addEventListener('visibilitychange', () => stash(unsaved));
window.addEventListener('pagehide', () => stash(unsaved));
window.addEventListener('beforeunload', (event) => {
  stash(unsaved);
  if (hasUnsaved()) event.preventDefault();
});
