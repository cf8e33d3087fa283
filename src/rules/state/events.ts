// What happened, with every number that decided it. Events are plain JSON, and text/ turns them into sentences.

import type { SaveKind } from '../data/action.ts';
import type { Point } from './state.ts';

/** A combatant, with the name they had at the time. */
export interface Who {
  readonly id: string;
  readonly name: string;
}

/** A number and what it is made of. The first term is the die or the base. */
export interface Sum {
  readonly total: number;
  readonly terms: readonly { readonly value: number; readonly label: string }[];
}

export interface Roll {
  readonly dice: string;
  /** Empty if only a total was typed. */
  readonly faces: readonly number[];
  readonly total: number;
}

export type Band = 'short' | 'medium' | 'long';

/** A d20 roll that succeeds by reaching its DC. */
export interface Check {
  readonly roll: Sum;
  readonly dc: Sum;
  readonly made: boolean;
}

export const upkeepEnds = ['dropped', 'out', 'sleep', 'spent', 'broken', 'lost'] as const;
export type UpkeepEnd = (typeof upkeepEnds)[number];

export const conditionEndings = ['time', 'cleared', 'attack', 'wound', 'fight'] as const;
export type ConditionEnding = (typeof conditionEndings)[number];

/** One field of a sheet that was edited. Long text is given with neither value. */
export interface Change {
  readonly field: string;
  readonly from?: unknown;
  readonly to?: unknown;
}

/** Each kind of event, and what it carries. `who` is always the one that it is about. */
export interface EventDetails {
  initiative: { rolls: { side: string; face: number }[]; sides: string[] };
  round: { round: number };
  fightEnded: { rounds: number };
  /** `house` marks a mode that a house rule added. */
  attack: { who: Who; mode: string; house?: boolean; target: Who | null; cost: number; hp: number };
  strike: { who: Who; weapon: string; target: Who };
  act: { who: Who; action: string; target: Who | null; cost: number; hp: number; usesLeft: number | null };
  /** The next blow of a routine. */
  blow: { who: Who; name: string; target: Who | null };
  /** A player tried it on someone whom it cannot touch. `why` is for the GM. */
  noEffect: { who: Who; action: string; target: Who | null; why: string };
  beyondRange: { who: Who; action: string; distance: number; range: number };
  attackRoll: { who: Who; roll: Sum; against: Sum; psionic: boolean; hit: boolean; distance: number | null };
  /** With no `who`, the GM rolled it. */
  damageRoll: { who: Who | null; roll: Roll; psionic: boolean };
  psionicDamage: { who: Who; amount: number; band: Band | null; total: number; hp: number };
  wound: { who: Who; amount: number; band: Band | null; hp: number; excess: number };
  healed: { who: Who; amount: number; hp: number; roll: Roll | null };
  soothed: { who: Who; amount: number; total: number; roll: Roll | null; bonus: number };
  /** `against` is the condition that it stops, if there is one. */
  save: { who: Who; kind: SaveKind; against: string | null; toWake: boolean } & Check;
  /** `rounds` is how long it now has to run, or null if it has no count. */
  inflicted: { who: Who; condition: string; rounds: number | null; losesTurns: boolean; roll: Roll | null };
  conditionEnded: { who: Who; condition: string; cause: ConditionEnding };
  /** What the conditions named heal or, if negative, deal. The healing or the wound follows. */
  eachRound: { who: Who; conditions: string[]; amount: number };
  coma: { who: Who; psionicDamage: number; hp: number };
  down: { who: Who };
  /** `after` is the seconds of a rest that had gone by, if it was long enough for several saves. */
  woke: { who: Who; after?: number };
  defense: { who: Who; mode: string; house?: boolean; cost: number; hp: number };
  defenseLapsed: { who: Who; mode: string; house?: boolean };
  /** With a condition, the turn was lost to it, and `turns` more will be; null if it has no count. */
  passed: { who: Who; condition: string | null; turns: number | null };
  waited: { who: Who; speed: number };
  moved: { who: Who; to: Point | null };
  advanced: { who: Who; target: Who; feet: number; to: Point; distance: number };
  ability: { who: Who; ability: string; target: Who | null } & Check;
  upkeepPaid: { who: Who; ability: string; amount: number; hp: number };
  upkeepEnded: { who: Who; ability: string; cause: UpkeepEnd };
  rolled: { who: Who; what: string; roll: Roll };
  psionicCheck: { who: Who; accepted: boolean } & Check;
  potential: { who: Who; roll: Roll; maxAbilities: number; experienceBase: number };
  manifestCheck: { who: Who } & Check;
  /** `houseModes` are those of `modes` that a house rule added. */
  manifested: { who: Who; ability: string; faces: number[]; modes: string[]; houseModes?: string[] };
  levelUp: { who: Who; level: number; hp: number };
  xp: { who: Who; amount: number; xp: number; needed: number };
  rest: { seconds: number };
  sleep: { hours: number };
  added: { who: Who; side: string };
  removed: { who: Who };
  edited: { who: Who; changes: Change[] };
  reordered: { who: Who };
  freeRoll: { label: string | null; roll: Roll };
  note: { text: string };
}

export type EventType = keyof EventDetails;

export type GameEvent<Type extends EventType = EventType> = {
  [T in Type]: { readonly type: T } & Readonly<EventDetails[T]>;
}[Type];
