// The vocabulary of a game in progress. All of it is plain JSON.

import type { Action, ConditionTraits, Weapon } from '../data/action.ts';

/** A position in feet. */
export type Point = readonly [x: number, y: number];

/** A condition that someone is under. */
export interface BorneCondition extends ConditionTraits {
  /** Still to run. With none, it lasts until it is cleared. */
  readonly rounds?: number;
}

export const targetings = ['random', 'first', 'weakest'] as const;
export type Targeting = (typeof targetings)[number];

export interface ScriptedTactic {
  readonly attack: readonly string[];
  readonly defense: string | null;
  readonly target: Targeting;
}

/** How the lab plays a combatant. */
export type Tactic = 'best' | 'sensible' | ScriptedTactic;

export function isScripted(tactic: Tactic | null): tactic is ScriptedTactic {
  return tactic !== null && typeof tactic === 'object';
}

export interface Maintained {
  readonly ability: string;
  /** Until the next payment. */
  readonly secondsLeft: number;
}

/** The side of anyone who is given none. */
export const partySide: string = 'Party';

export interface Combatant {
  /** Never reused, and kept through renaming. */
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly level: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Paid for actions since they last slept. Healing stops this far short of `maxHp`. */
  readonly unhealable: number;
  readonly psionicDamage: number;
  readonly coma: boolean;
  readonly conditions: readonly BorneCondition[];
  readonly str: number;
  readonly dex: number;
  readonly mind: number;
  readonly cha: number;
  /** A typed bonus, which wins over the score. */
  readonly strBonus: number | null;
  readonly dexBonus: number | null;
  readonly mindBonus: number | null;
  readonly chaBonus: number | null;
  /** Class modifiers to the four saves. The last is to Presence saves. */
  readonly fortitudeModifier: number;
  readonly reflexModifier: number;
  readonly willModifier: number;
  readonly fearModifier: number;
  readonly mindless: boolean;
  /** Whether the one psionic check has been made. */
  readonly checked: boolean;
  /** May include abilities that the table in force lacks. They still count toward modes. */
  readonly abilities: readonly string[];
  readonly maxAbilities: number;
  /** Modes held outright, whatever the count of abilities. */
  readonly modes: readonly string[];
  readonly maintaining: readonly Maintained[];
  /** The chosen defense mode, or null for the best free one. */
  readonly defense: string | null;
  readonly experienceBase: number;
  readonly xp: number;
  readonly ac: number;
  readonly weapon: Weapon | null;
  readonly actions: readonly Action[];
  /** Actions and abilities with a daily limit, once for each use since they last slept. */
  readonly usedToday: readonly string[];
  /** Abilities that work once on a target, and have on them since they last slept. */
  readonly receivedToday: readonly string[];
  /** Feet in one advance. */
  readonly move: number;
  readonly at: Point | null;
  readonly tactic: Tactic | null;
  /** Away from the action: takes no turns, and no cone or aura reaches them. Time still passes. */
  readonly absent: boolean;
  /** Kept from the players. The rules ignore it, as they do the three below. */
  readonly hidden: boolean;
  readonly class: string;
  readonly race: string;
  readonly notes: string;
}

export interface Fight {
  readonly round: number;
  /** Whether anyone has acted or waited in this round. */
  readonly begun: boolean;
  /** The sides in tie-breaking order. */
  readonly sides: readonly string[];
  /** The d6 that each of them rolled, or 0 if its rank was given. A side that joins rolls against these. */
  readonly rolls: readonly number[];
  /** The id of whoever acts now; null when everyone is out. */
  readonly turn: string | null;
  /** Ids of those who have let a place go by this round, once for each place. */
  readonly waiting: readonly string[];
  /** Ids of those with no place left in this round. */
  readonly done: readonly string[];
}

/** The version of the campaign format that a State is in. */
export const stateVersion = 2;

export interface State {
  readonly version: typeof stateVersion;
  readonly combatants: readonly Combatant[];
  readonly fight: Fight | null;
  /** Seconds of game time gone by. */
  readonly clock: number;
  /** The number in the next newcomer's id. */
  readonly nextId: number;
}

/** Nobody on the table, and no time gone by. */
export const emptyState: State = { version: stateVersion, combatants: [], fight: null, clock: 0, nextId: 1 };

export function isId(text: string): boolean {
  return /^#\d+$/.test(text);
}
