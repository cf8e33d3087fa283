// Asks the browser not to clear its storage, where that may hold the only copy.

import { create } from 'zustand';
import { useDisk } from '../disk/client.ts';
import { tableStore } from '../store/table.ts';

export const useProtection = create<'not asked' | 'granted' | 'refused' | 'cannot ask'>(() =>
  navigator.storage ? 'not asked' : 'cannot ask',
);

export async function askForProtection(): Promise<void> {
  useProtection.setState((await navigator.storage.persist()) ? 'granted' : 'refused', true);
}

/** Firefox puts the question to the GM, so it waits for a campaign to protect, and comes once a visit. */
export async function protectWhenNeeded(): Promise<void> {
  if (useProtection.getState() === 'cannot ask') return;
  if (await navigator.storage.persisted()) return useProtection.setState('granted', true);
  const consider = (): void => {
    if (!tableStore.getState() || !['none', 'down'].includes(useDisk.getState().status)) return;
    for (const stop of stops) stop();
    void askForProtection();
  };
  const stops = [tableStore.subscribe(consider), useDisk.subscribe(consider)];
  consider();
}
