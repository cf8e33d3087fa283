// What happened, with every number that decided it. Events are plain JSON, and text/ turns them into sentences.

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

export type SaveKind = 'stun' | 'fear' | 'coma';

export type UpkeepEnd = 'dropped' | 'out' | 'sleep' | 'spent';

/** Each kind of event, and what it carries. `who` is always the one that it is about. */
export interface EventDetails {
  initiative: { rolls: { side: string; face: number }[]; sides: string[] };
  round: { round: number };
  fightEnded: { rounds: number };
  attack: { who: Who; mode: string; target: Who | null; cost: number; hp: number };
  strike: { who: Who; weapon: string; target: Who };
  attackRoll: { who: Who; roll: Sum; against: Sum; psionic: boolean; hit: boolean; distance: number | null };
  damageRoll: { who: Who; roll: Roll; psionic: boolean };
  psionicDamage: { who: Who; amount: number; band: Band | null; total: number; hp: number };
  wound: { who: Who; amount: number; band: Band | null; hp: number; excess: number };
  healed: { who: Who; amount: number; hp: number; roll: Roll | null };
  soothed: { who: Who; amount: number; total: number; roll: Roll | null; bonus: number };
  save: { who: Who; against: SaveKind } & Check;
  stunned: { who: Who; turns: number };
  afraid: { who: Who; turns: number; roll: Roll };
  coma: { who: Who; psionicDamage: number; hp: number };
  down: { who: Who };
  woke: { who: Who };
  defense: { who: Who; mode: string; cost: number; hp: number };
  defenseLapsed: { who: Who; mode: string };
  passed: { who: Who; stunned: number; afraid: number };
  waited: { who: Who; speed: number };
  moved: { who: Who; to: Point | null };
  ability: { who: Who; ability: string; target: Who | null } & Check;
  upkeepPaid: { who: Who; ability: string; amount: number; hp: number };
  upkeepEnded: { who: Who; ability: string; cause: UpkeepEnd };
  rolled: { who: Who; what: string; roll: Roll };
  psionicCheck: { who: Who; accepted: boolean } & Check;
  potential: { who: Who; roll: Roll; maxAbilities: number; experienceBase: number };
  manifestCheck: { who: Who } & Check;
  manifested: { who: Who; ability: string; faces: number[]; modes: string[] };
  levelUp: { who: Who; level: number; hp: number };
  xp: { who: Who; amount: number; xp: number; needed: number };
  rest: { seconds: number };
  sleep: { hours: number };
  added: { who: Who; side: string };
  removed: { who: Who };
  edited: { who: Who; fields: string[] };
  reordered: { who: Who };
}

export type EventType = keyof EventDetails;

export type GameEvent<Type extends EventType = EventType> = {
  [T in Type]: { readonly type: T } & Readonly<EventDetails[T]>;
}[Type];
