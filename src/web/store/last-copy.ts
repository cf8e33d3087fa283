// How long each campaign's log was when a copy of it last left the browser.

import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { browserNotes } from './web-storage.ts';

const KEY = 'ironwill-copies';

export const useLastCopy = create<Readonly<Record<string, number>>>()(
  persist(() => ({}), { name: KEY, storage: createJSONStorage(() => browserNotes) }),
);

export function noteCopy(id: string, position: number): void {
  if (useLastCopy.getState()[id] !== position) useLastCopy.setState({ [id]: position });
}

window.addEventListener('storage', ({ key }) => key === KEY && useLastCopy.persist.rehydrate());
