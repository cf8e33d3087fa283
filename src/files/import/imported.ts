// What an import is given, and what it finds.

import type { Ability } from '../../rules/data/ability-table.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { ScenarioInput } from '../scenario/scenario.ts';

export const acKinds = ['ascending', 'descending'] as const;
export type AcKind = (typeof acKinds)[number];

export interface ImportOptions {
  /** Ability names are looked up in these rules. */
  readonly rules?: Ruleset;
  /** How to read every bare AC of 10 or less. */
  readonly ac?: AcKind;
  /** How to read single ones, by the `id` of their question. These win over `ac`. */
  readonly answers?: Readonly<Record<number, AcKind>>;
  /** The side of anyone who is given none. */
  readonly side?: string;
  /** Rolls missing hit points, the same for the same seed and text. Without it they are the average. */
  readonly seed?: number;
}

/** Something to tell the user. The place is such as "line 3", or empty for the whole text. */
export interface Remark {
  readonly place: string;
  readonly text: string;
}

/** One line or row that was read. A head count makes it several combatants. */
export interface Entry {
  readonly place: string;
  /** Without the numbers that tell several apart. */
  readonly name: string;
  readonly combatants: readonly CombatantInput[];
  /** The dice that others of its kind would roll for hit points. */
  readonly hitDice?: string;
  /** No figure was given, so its own hit points come from those dice. */
  readonly isFromDice?: boolean;
}

/** A bare AC that may be ascending or descending. Its creature is held back until it is answered. */
export interface AcQuestion {
  readonly id: number;
  readonly place: string;
  readonly name: string;
  /** The ascending AC that each answer gives. */
  readonly gives: Readonly<Record<AcKind, number>>;
}

export interface Imported {
  /** What the text was taken for, such as "a roster". */
  readonly format: string;
  readonly entries: readonly Entry[];
  /** The rows of an ability table, if that is what it was. */
  readonly abilities?: readonly Ability[];
  /** The whole scenario, if that is what it was. */
  readonly scenario?: ScenarioInput;
  readonly assumed: readonly Remark[];
  readonly ignored: readonly Remark[];
  /** What bears on a fight and is left to the GM, such as a poison with no save given. */
  readonly unapplied: readonly Remark[];
  /** What looked like a creature or an ability and could not be read. */
  readonly unread: readonly Remark[];
  readonly questions: readonly AcQuestion[];
}
