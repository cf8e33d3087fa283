import type { Effect, SaveKind } from '../data/action.ts';
import type { TypedDie } from '../state/log.ts';
import type { Clearable, CombatantChanges, CombatantInput } from '../state/sheet.ts';
import type { Point } from '../state/state.ts';

/** A combatant's id or name. */
type Someone = string;
type OneOrMore = Someone | readonly Someone[];

/** Where an action goes. */
export interface Aim {
  /** A routine may have a list, with one for each blow. An area is aimed at its target. */
  readonly target?: OneOrMore;
  /** Aims an area at a point and not at a target. */
  readonly aim?: Point;
  /** The GM's own list of whom an area catches. A missing distance is measured. */
  readonly caught?: readonly { readonly target: Someone; readonly distance?: number }[];
}

interface Acting extends Aim {
  by: Someone;
  /** Added to each attack roll. */
  modifier?: number;
  /** Added to each save that the action forces. */
  saveModifier?: number;
}

/** Each step, and its fields. docs/formats.md describes them. */
interface StepFields {
  attack: Acting & { mode: string };
  strike: Acting;
  act: Acting & { action: string };
  use: Acting & { ability: string };
  advance: { by: Someone; target: Someone };
  drop: { by: Someone; ability: string };
  defend: { by: Someone; mode: string };
  pass: { by: Someone };
  wait: { by: Someone };
  /** Without `to`, it takes them off the map. */
  move: { by: Someone; to?: Point };
  /** `amount` is a number or dice. */
  damage: { target: OneOrMore; amount: number | string; psionic?: boolean };
  heal: { target: OneOrMore; amount: number | string; psionic?: boolean };
  affect: Effect & { target: OneOrMore; saveModifier?: number };
  save: { target: OneOrMore; save: SaveKind; saveModifier?: number };
  clear: { target: OneOrMore; condition: string };
  /** Dice that no rule reads, such as for morale. */
  roll: { roll: string; label?: string };
  note: { text: string };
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

/** A step that takes a mode, a weapon, another action or an ability. */
export type ActionStep = Step<'attack' | 'strike' | 'act' | 'use'>;

export function isActionStep(step: Step): step is ActionStep {
  return ['attack', 'strike', 'act', 'use'].includes(step.do);
}

export function secondsOf({ hours = 0, minutes = 0 }: StepFields['rest']): number {
  return hours * 3600 + minutes * 60;
}
