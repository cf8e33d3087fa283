// The vocabulary of a game in progress. All of it is plain JSON.

/** A position in feet. */
export type Point = readonly [x: number, y: number];

export interface Weapon {
  readonly name: string;
  readonly bonus: number;
  readonly damage: string;
  /** Null for the ruleset's `weaponSpeed`. */
  readonly speed: number | null;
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
  readonly psionicDamage: number;
  readonly coma: boolean;
  /** Turns still to lose. */
  readonly stunned: number;
  readonly afraid: number;
  readonly mind: number;
  readonly cha: number;
  /** A typed bonus, which wins over the score. */
  readonly mindBonus: number | null;
  readonly chaBonus: number | null;
  /** Class modifiers to the two saves. */
  readonly willModifier: number;
  readonly fearModifier: number;
  readonly mindless: boolean;
  /** Whether the one psionic check has been made. */
  readonly checked: boolean;
  /** May include abilities that the table in force lacks. They still count toward modes. */
  readonly abilities: readonly string[];
  readonly maxAbilities: number;
  readonly maintaining: readonly Maintained[];
  /** The chosen defense mode, or null for the best free one. */
  readonly defense: string | null;
  readonly experienceBase: number;
  readonly xp: number;
  readonly ac: number;
  readonly weapon: Weapon | null;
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
  /** The sides in tie-breaking order. */
  readonly sides: readonly string[];
  /** The id of whoever acts now; null when everyone is out. */
  readonly turn: string | null;
  /** Ids of those who let their earlier action go by this round. */
  readonly waiting: readonly string[];
  /** Ids of those with no place left in this round. */
  readonly done: readonly string[];
}

export interface State {
  readonly combatants: readonly Combatant[];
  readonly fight: Fight | null;
  /** Seconds of game time gone by. */
  readonly clock: number;
  /** The number in the next newcomer's id. */
  readonly nextId: number;
}

/** Nobody on the table, and no time gone by. */
export const emptyState: State = { combatants: [], fight: null, clock: 0, nextId: 1 };
