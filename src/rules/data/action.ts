// What can be done in a fight, as people write it. Dice are text, and all of it is plain JSON.

export const saveKinds = ['fortitude', 'reflex', 'will', 'presence'] as const;
export type SaveKind = (typeof saveKinds)[number];

/** Each save as a sheet prints it, the stat that it adds, and the field for a class's modifier to it. */
export const saveTable = {
  fortitude: { label: 'FORT', stat: 'str', modifier: 'fortitudeModifier' },
  reflex: { label: 'REF', stat: 'dex', modifier: 'reflexModifier' },
  will: { label: 'WILL', stat: 'mind', modifier: 'willModifier' },
  presence: { label: 'Presence', stat: 'cha', modifier: 'fearModifier' },
} as const;

/** How much of the damage a made save leaves. */
export const saveShares = ['full', 'half', 'none'] as const;
export type SaveShare = (typeof saveShares)[number];

/** The numbers that a condition can add to. */
export const conditionModifiers = ['attack', 'ac', 'psionicAC', 'saves'] as const;
export type ConditionModifier = (typeof conditionModifiers)[number];

/** What can end a condition early: its bearer's attack, a wound to its bearer, or the end of the fight. */
export const conditionEnds = ['attack', 'wound', 'fight'] as const;
export type ConditionEnd = (typeof conditionEnds)[number];

/** What a condition does, apart from how long it lasts. */
export interface ConditionTraits extends Readonly<Partial<Record<ConditionModifier, number>>> {
  readonly name: string;
  /** Healed with each action that its bearer spends or, if negative, dealt. */
  readonly eachRound?: number;
  readonly losesTurns?: boolean;
  readonly stopsHealing?: boolean;
  readonly endsWith?: ConditionEnd;
}

/** With neither `rounds` nor `minutes`, it lasts until it is cleared. */
export interface Condition extends ConditionTraits {
  /** Dice are rolled for each bearer. */
  readonly rounds?: number | string;
  /** A length that holds whatever the length of a round. */
  readonly minutes?: number;
}

/** What lands on a target. */
export interface Effect {
  readonly psionicDamage?: string;
  readonly damage?: string;
  readonly heal?: string;
  /** Takes psionic damage away. */
  readonly psionicHeal?: string;
  readonly save?: SaveKind;
  readonly onSave?: SaveShare;
  readonly inflicts?: Condition;
}

/** One entry of a routine. With a bonus it is an attack. */
export interface Blow extends Effect {
  readonly name?: string;
  readonly bonus?: number;
  readonly times?: number;
}

/** A weapon, a spell, a potion or a breath. */
export interface Action extends Blow {
  readonly name: string;
  /** In HP, which cannot be healed before a night's sleep. */
  readonly cost?: number;
  readonly speed?: number;
  /** In feet. */
  readonly range?: number;
  /** The radius, in feet. */
  readonly burst?: number;
  readonly cone?: boolean;
  readonly perDay?: number;
  /** The uses that are left, which never come back. */
  readonly charges?: number;
  /** The rest of a routine. */
  readonly and?: readonly Blow[];
}

/** A weapon is an action that always rolls to hit. */
export interface Weapon extends Action {
  readonly bonus: number;
}

/** The name of a weapon that is given none. */
export const unnamedWeapon: string = 'Weapon';

/** A sheet keeps its weapon apart from its other actions. */
export interface Arms {
  readonly weapon: Weapon | null;
  readonly actions: readonly Action[];
}

/** The weapon, and then the other actions. */
export function actionsOf({ weapon, actions }: Arms): readonly Action[] {
  return weapon ? [weapon, ...actions] : actions;
}

/** A weapon must do some harm. */
export function canBeWeapon({ damage, psionicDamage, inflicts, and }: Partial<Action>): boolean {
  return (damage ?? psionicDamage ?? inflicts ?? and) !== undefined;
}

/** The weapon is the first that rolls to hit and can be one. */
export function armsOf(actions: readonly Action[]): Arms {
  const weapon = actions.find((each): each is Weapon => each.bonus !== undefined && canBeWeapon(each));
  return { weapon: weapon ?? null, actions: actions.filter((each) => each !== weapon) };
}

/** The action's own blow and then the rest of its routine, each with the name and bonus that it takes from the action. */
export function blowsOf(action: Action): (Blow & { readonly name: string })[] {
  return [action, ...(action.and ?? [])].map((blow) => ({
    ...blow,
    name: blow.name ?? action.name,
    bonus: blow.bonus ?? action.bonus,
  }));
}

/** In HP, as Microlite20 has it. */
export function spellCost(level: number): number {
  return 1 + 2 * level;
}
