import { create } from 'zustand';
import { tabNotes } from '../store/web-storage.ts';

export const SHARING_NOTE = 'sharing';

interface ShareButtonState {
  /** It has been pressed, now or before a reload. */
  readonly wanted: boolean;
  readonly open: boolean;
  /** How many seats are in touch, or null if nothing is shared. */
  readonly inTouch: number | null;
}

export const useShareButton = create<ShareButtonState>(() => ({
  wanted: tabNotes.getItem(SHARING_NOTE) !== null,
  open: false,
  inTouch: null,
}));
