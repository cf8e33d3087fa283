import type { ComponentType } from 'react';
import { create } from 'zustand';

export interface Route {
  /** The parts of the address after the screen's own: ["3"] at #/characters/3. */
  readonly rest: readonly string[];
  readonly path: string;
  readonly title: string;
  readonly View: ComponentType;
}

export const useRoute = create<Route>(() => ({ rest: [], path: '', title: '', View: () => null }));

export function go(path: string): void {
  location.hash = `#/${path}`;
}
