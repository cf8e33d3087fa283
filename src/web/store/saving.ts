// Actions are shown at once and saved behind, in order. One that cannot be saved waits here and is tried again.

import { create } from 'zustand';
import { type Change, type Save, writeSave } from './database.ts';

export type Saving =
  | { readonly status: 'saved' | 'saving' }
  | { readonly status: 'failed'; readonly cause: string }
  /** Another tab saved first, so this tab's actions would overwrite its work. */
  | { readonly status: 'overtaken' };

export const useSaving = create<Saving>(() => ({ status: 'saved' }));

/** Carries the id of each campaign that is saved or deleted, to every other tab. */
export const otherTabs: BroadcastChannel = new BroadcastChannel('ironwill-saves');

const RETRY_MILLISECONDS = 3000;
const unsaved: Save[] = [];
let flushing: Promise<void> = Promise.resolve();
let retry: number | undefined;

export function save(next: Save): void {
  unsaved.push(next);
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
  try {
    for (let next = unsaved[0]; next; next = unsaved[0]) {
      if (!(await writeSave(next))) return useSaving.setState({ status: 'overtaken' }, true);
      unsaved.shift();
      otherTabs.postMessage(next.head.id);
    }
    useSaving.setState({ status: 'saved' }, true);
  } catch (error) {
    useSaving.setState({ status: 'failed', cause: causeOf(error as Error) }, true);
    retry = window.setTimeout(flush, RETRY_MILLISECONDS);
  }
}

export function causeOf({ name, message }: Error): string {
  return name === 'QuotaExceededError' ? "The browser's storage is full." : message;
}

export function hasUnsaved(): boolean {
  return unsaved.length > 0;
}

export function unsavedChange(action: number): Change | undefined {
  return unsaved.findLast((each) => each.action && each.head.position === action + 1)?.action?.change;
}

export function dropUnsaved(): void {
  unsaved.length = 0;
  useSaving.setState({ status: 'saved' }, true);
}

window.addEventListener('beforeunload', (event) => {
  if (hasUnsaved()) event.preventDefault();
});
