// What a GM keeps from one evening to the next. All of it is plain JSON.

import { fold } from '../../base/names.ts';
import type { ConditionTraits } from '../../rules/data/action.ts';
import type { HouseRules } from '../../rules/data/ruleset.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { Combatant, State } from '../../rules/state/state.ts';
import { partySide } from '../../rules/state/state.ts';
import type { Known } from './known.ts';

/** A kind of foe, from which copies are made. */
export interface Foe {
  readonly id: string;
  readonly sheet: CombatantInput;
  /** Rolled for each copy's hit points. Without them, a copy has the sheet's. */
  readonly hitDice?: string;
}

/** Foes who are ready to bring on, with their hit points already rolled. */
export interface PreparedEncounter {
  readonly id: string;
  readonly name: string;
  readonly notes: string;
  readonly combatants: readonly CombatantInput[];
}

export interface Campaign {
  readonly name: string;
  readonly rules: HouseRules;
  /** The characters, and whichever foes are on the table. */
  readonly state: State;
  readonly foes: readonly Foe[];
  readonly encounters: readonly PreparedEncounter[];
  /** What the players know. Until there is any, it is made out from the state and the end of the log. */
  readonly known?: Known | null;
}

/** One whole action. */
export interface LogEntry {
  /** The game's clock when it began. */
  readonly clock: number;
  readonly events: readonly GameEvent[];
  /** What the GM did, where the events do not say. It is never for the players. */
  readonly note?: string;
  /** Ids of those who were hidden from the players at any point in it. */
  readonly hidden?: readonly string[];
  /** The foes that it left behind beaten, for whom XP are due. */
  readonly beaten?: readonly Beaten[];
}

export type Beaten = Pick<Combatant, 'id' | 'name' | 'level'>;

export interface CampaignWithLog {
  readonly campaign: Campaign;
  readonly log: readonly LogEntry[];
}

export const foeSide: string = 'Foes';

export function isCharacter({ side }: { readonly side: string }): boolean {
  return fold(side) === fold(partySide);
}

/** Out, or helpless for longer than the fight lasts. */
export function isBeaten({
  hp,
  coma,
  conditions,
}: Pick<Combatant, 'hp' | 'coma'> & { readonly conditions: readonly ConditionTraits[] }): boolean {
  return hp === 0 || coma || conditions.some(({ losesTurns, endsWith }) => losesTurns && endsWith !== 'fight');
}

/** The beaten foes that an action took out of a fight, or whose fight it ended. */
export function beatenBetween(before: State, after: State): Beaten[] {
  if (!before.fight) return [];
  const fighting = new Set(after.fight ? after.combatants.map(({ id }) => id) : []);
  return before.combatants
    .filter((each) => !fighting.has(each.id) && !isCharacter(each) && !each.absent && isBeaten(each))
    .map(({ id, name, level }) => ({ id, name, level }));
}
