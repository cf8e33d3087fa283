// All that passes between a seat and the table. It is plain JSON, and this file is types alone, so that a screen can
// draw a view with none of the rules.

import type { Telling } from '../files/campaign/known.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { Band } from '../rules/state/events.ts';
import type { TypedDie } from '../rules/state/log.ts';
import type { Refusal } from '../rules/state/refusal.ts';
import type { Point } from '../rules/state/state.ts';
import type { Standing } from '../rules/steps/standing.ts';
import type { Badge, Token } from './tokens.ts';

export interface Seat {
  /** The id that views give its character, or the character's name. Null for one that only watches. */
  readonly character: string | null;
}

export interface ViewOptions {
  /** Odds give away a foe's AC and HP, so there are none unless the GM allows them. */
  readonly odds?: boolean;
}

/** What anyone in the room may see. Its ids and names are the players' own, and not the GM's. */
export interface Board {
  readonly round: number | null;
  /** Everyone in sight: in turn order in a fight. */
  readonly order: readonly Seen[];
  readonly tokens: readonly Token[];
  /** The latest tellings, oldest first. */
  readonly log: readonly Telling[];
}

export interface View extends Board {
  /** It changes whenever anything is told or the turn moves. A request that quotes an older one is stale. */
  readonly moment: string;
  /** Null for a watcher, and for a seat whose character has left the party. */
  readonly you: OwnView | null;
}

export type Margins = Pick<Standing, 'hp' | 'maxHp' | 'psionicDamage' | 'margin' | 'coma' | 'down' | 'psionicAC'>;

export interface Seen {
  readonly id: string;
  readonly name: string;
  readonly badge: Badge;
  readonly acting: boolean;
  readonly words: readonly string[];
  /** The party's own figures. Null for a foe. */
  readonly numbers: Margins | null;
}

export interface Described {
  readonly name: string;
  readonly description: string;
}

/** One number on a sheet, such as "Psionic AC", "17", "17 = 10 + 3 MIND + 4 Intellect Fortress". */
export interface SheetFigure {
  readonly name: string;
  readonly value: string;
  readonly sum: string | null;
}

export interface Sheet {
  readonly id: string;
  readonly name: string;
  /** "Level 7 Human Magic-user". */
  readonly title: string;
  readonly numbers: Margins;
  /** The mode that is up now. */
  readonly defense: string | null;
  readonly scores: readonly SheetFigure[];
  readonly figures: readonly SheetFigure[];
  readonly saves: readonly SheetFigure[];
  readonly conditions: readonly Described[];
  readonly modes: readonly Described[];
  readonly abilities: readonly Described[];
  readonly actions: readonly Described[];
  readonly maintaining: readonly string[];
}

export interface OwnView {
  readonly sheet: Sheet;
  /** Why they can do nothing just now, or null if they can. */
  readonly why: string | null;
  readonly choices: readonly SeatChoice[];
  /** What it takes to draw a cone. */
  readonly cones: Pick<
    Ruleset,
    'coneAngle' | 'coneShortRange' | 'coneMediumRange' | 'coneShortMultiplier' | 'coneLongMultiplier'
  >;
}

export interface SeatChoice extends Described {
  /** Send it as it is if `unaimed`, or else add a `target` or, for an area, an `aim`. */
  readonly step: SeatStep;
  /** In HP. */
  readonly cost: number;
  readonly usesLeft: number | null;
  /** Why it is closed for now, or null if it is open. */
  readonly why: string | null;
  /** Set if its cost would bring on a coma. */
  readonly warning: string | null;
  readonly hostile: boolean;
  /** In feet, or null for no limit. */
  readonly range: number | null;
  /** A routine takes one target, or a list with one for each blow. */
  readonly blows: number;
  readonly area:
    | { readonly shape: 'cone'; readonly banded: boolean }
    | { readonly shape: 'burst'; readonly radius: number }
    | null;
  /** For an ability, the chance that its own roll succeeds. */
  readonly works: number | null;
  readonly unaimed: boolean;
  readonly targets: readonly Target[];
}

export interface Target {
  readonly id: string;
  readonly name: string;
  readonly ally: boolean;
  /** Null off the map. */
  readonly feet: number | null;
  /** Out of reach, so the step would be refused. */
  readonly tooFar: boolean;
  /** Only a psionic cone has bands. */
  readonly band: Band | null;
  /** The chances that it lands, starts a coma, and fells them by any means. Null unless the GM allows odds. */
  readonly odds: { readonly hit: number; readonly coma: number; readonly out: number } | null;
}

interface Aimed {
  readonly target?: string | readonly string[];
  readonly aim?: Point;
}

export type SeatStep = {
  /** It can only be the seat's own character. */
  readonly by?: string;
  /** Give a list, even an empty one, to roll at the table. It is refused with `needsDice` until it is whole. */
  readonly dice?: readonly TypedDie[];
  /** The `moment` of the view that it was chosen from. */
  readonly moment?: string;
} & (
  | ({ readonly do: 'attack'; readonly mode: string } & Aimed)
  | ({ readonly do: 'strike' } & Aimed)
  | ({ readonly do: 'act'; readonly action: string } & Aimed)
  | ({ readonly do: 'use'; readonly ability: string } & Aimed)
  | { readonly do: 'advance'; readonly target?: string }
  | { readonly do: 'defend'; readonly mode: string }
  | { readonly do: 'drop'; readonly ability: string }
  | { readonly do: 'wait' | 'pass' }
);

/** It is made from what the seat can see and nothing else, so all of it may be shown. */
export type SeatRefusal =
  Refusal | { readonly code: 'notAllowed' | 'stale'; readonly details: Record<never, never>; readonly message: string };
