// Work that is not in the campaign, such as a character half rolled up. It outlasts Back, a closed dialog and a reload.

import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { stateVersion } from '../../rules/state/state.ts';
import { useTable } from '../store/table.ts';
import { browserNotes } from '../store/web-storage.ts';

const KEY = `ironwill-unfinished-${stateVersion}`;

const unfinished = create<Record<string, unknown>>()(
  persist(() => ({}), {
    name: KEY,
    storage: createJSONStorage(() => browserNotes),
    // What another tab has finished must be forgotten here too.
    merge: (stored) => (stored ?? {}) as Record<string, unknown>,
  }),
);

window.addEventListener('storage', ({ key }) => (key ?? KEY) === KEY && unfinished.persist.rehydrate());

/** State that is kept under this name for the open campaign. Setting it to undefined forgets it. */
export function useUnfinished<Value>(name: string): [Value | undefined, (value: Value | undefined) => void] {
  const key = `${useTable().head.id} ${name}`;
  return [unfinished((all) => all[key] as Value | undefined), (value) => unfinished.setState({ [key]: value })];
}
