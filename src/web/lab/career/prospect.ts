import { create } from 'zustand';

/** Whose career is shown, and how far. The house-rule bench tries its changes on the same one. */
export const useProspect = create<{ readonly mind: number; readonly level: number }>(() => ({ mind: 16, level: 10 }));
