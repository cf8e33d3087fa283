import type { TypedDie } from '../state/log.ts';
import type { Clearable, CombatantChanges, CombatantInput } from '../state/sheet.ts';
import type { Point } from '../state/state.ts';

/** A combatant's id or name. */
type Someone = string;
type OneOrMore = Someone | readonly Someone[];

/** Each step, and its fields. docs/formats.md describes them. */
export interface StepFields {
  attack: {
    by: Someone;
    mode: string;
    target?: Someone;
    /** Aims a cone at a point and not at a target. */
    aim?: Point;
    /** The GM's own list of whom a cone catches. A missing distance is measured. */
    caught?: readonly { readonly target: Someone; readonly distance?: number }[];
    /** Added to each save that the attack forces. */
    saveModifier?: number;
  };
  strike: { by: Someone; target: Someone };
  use: { by: Someone; ability: string; target?: Someone };
  drop: { by: Someone; ability: string };
  defend: { by: Someone; mode: string };
  pass: { by: Someone };
  wait: { by: Someone };
  /** Without `to`, it takes them off the map. */
  move: { by: Someone; to?: Point };
  damage: { target: OneOrMore; amount: number; psionic?: boolean };
  heal: { target: OneOrMore; amount: number; psionic?: boolean };
  start: { initiative?: readonly string[] };
  end: Record<never, never>;
  /** With `certain`, the GM waives the d20. */
  check: { by: Someone; accept: boolean; certain?: boolean };
  levelUp: { by: Someone; hp?: number };
  xp: { target: OneOrMore; amount: number };
  rest: { hours?: number; minutes?: number };
  sleep: Record<never, never>;
  add: { combatants: readonly CombatantInput[] };
  remove: { target: OneOrMore };
  /** `clear` returns the fields that it names to their defaults. */
  edit: { target: OneOrMore; set?: CombatantChanges; clear?: readonly Clearable[] };
  /** Moves `target` up or down the list, to just before someone or else to the end. */
  reorder: { target: Someone; before?: Someone };
  initiative: { sides: readonly string[] };
}

export type StepName = keyof StepFields;

export type Step<Name extends StepName = StepName> = {
  [N in Name]: { readonly do: N; readonly dice?: readonly TypedDie[] } & Readonly<StepFields[N]>;
}[Name];
