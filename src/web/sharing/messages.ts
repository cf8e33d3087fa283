// What a phone and the GM's tab say to each other. It is types alone, so a phone loads none of what checks them.

import type { Allowed, SeatRefused } from '../../seats/check.ts';
import type { SeatStep, View } from '../../seats/view.ts';

export interface Character {
  readonly id: string;
  readonly name: string;
  readonly taken: boolean;
}

/** All that a phone shows. */
export type Screen =
  | { readonly at: 'door'; readonly characters: readonly Character[] }
  /** The name of the character asked for, or null to watch. */
  | { readonly at: 'knocking'; readonly character: string | null }
  | { readonly at: 'table'; readonly view: View }
  /** The GM has another campaign open, or none. */
  | { readonly at: 'pause' };

export type Move =
  | { readonly type: 'knock'; readonly name: string; readonly character: string | null }
  | { readonly type: 'act'; readonly step: SeatStep }
  | { readonly type: 'withdraw' }
  | { readonly type: 'leave' };

export type FromPhone =
  | (Move & { readonly ticket: string })
  /** Asks what a step would catch, or what dice it lacks. It changes nothing. */
  | { readonly type: 'check'; readonly id: number; readonly step: SeatStep };

export type Checked = Allowed | SeatRefused;

export type ToPhone =
  | {
      readonly type: 'screen';
      /** Good for one move, and only until the next ticket is sent. */
      readonly ticket: string;
      /** The step that is with the GM, in words. */
      readonly waiting: string | null;
      /** Left out if it is as it was. */
      readonly screen?: Screen;
    }
  | { readonly type: 'checked'; readonly id: number; readonly answer: Checked }
  | { readonly type: 'notice'; readonly text: string };
