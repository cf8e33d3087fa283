import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { browserNotes } from './web-storage.ts';

/** What belongs to this browser, and not to any campaign. */
export interface Preferences {
  /** Null to follow the system. */
  readonly theme: 'light' | 'dark' | null;
  readonly typedDice: boolean;
  readonly singleKeys: boolean;
  /** The id of the campaign last opened in any tab. */
  readonly campaign: string | null;
  /** What the GM must be told, and has not yet dismissed in any tab. */
  readonly notices: readonly string[];
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ theme: null, typedDice: false, singleKeys: true, campaign: null, notices: [] }), {
    name: 'ironwill',
    storage: createJSONStorage(() => browserNotes),
  }),
);

window.addEventListener('storage', () => usePreferences.persist.rehydrate());
