import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { browserNotes } from '../store/web-storage.ts';

/** What this phone remembers of its player. */
export const usePlayer = create<{ readonly name: string; readonly typedDice: boolean }>()(
  persist(() => ({ name: '', typedDice: false as boolean }), {
    name: 'ironwill-player',
    storage: createJSONStorage(() => browserNotes),
  }),
);
