import { InputError } from '../../base/input-error.ts';
import { findNamed, fold } from '../../base/names.ts';
import { counted } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Action, Blow, Weapon } from '../data/action.ts';
import { actionsOf, unnamedWeapon } from '../data/action.ts';
import { type StandardField, standardConditions, withStandardTraits } from '../data/conditions.ts';
import { roundsOf } from '../data/plan.ts';
import { allModes, type Ruleset } from '../data/ruleset.ts';
import { lookUp, lookUpName } from './lookup.ts';
import type { BorneCondition, Combatant, Maintained, Point, Tactic, Targeting } from './state.ts';
import { partySide } from './state.ts';
import { experienceBaseWith, modesHeld, type Stat, stats } from './stats.ts';

export type TacticInput =
  | 'best'
  | 'sensible'
  | { readonly attack?: string | readonly string[]; readonly defense?: string; readonly target?: Targeting };

export type WeaponInput = Partial<Weapon>;
export type ConditionInput = BorneCondition & { readonly minutes?: number };

type Reworded =
  'id' | `${Stat}Bonus` | 'abilities' | 'maintaining' | 'defense' | 'weapon' | 'conditions' | 'at' | 'tactic';
/** `stunned` and `afraid` give the turns still to lose to those two conditions. */
type Plain = Omit<Combatant, Reworded> & Readonly<Record<`${Stat}Bonus` | StandardField, number>>;

/** Any of a combatant's fields, as a person writes them. */
export interface CombatantChanges extends Partial<Plain> {
  /** Names from the table, or a count of its first rows. */
  readonly abilities?: number | readonly string[];
  /** Abilities that the table lacks, such as those kept from an earlier table. */
  readonly otherAbilities?: readonly string[];
  readonly maintaining?: readonly (string | Maintained)[];
  readonly defense?: string;
  readonly weapon?: WeaponInput;
  readonly conditions?: readonly ConditionInput[];
  readonly at?: Point;
  readonly tactic?: TacticInput;
}

/** A combatant as a scenario gives them. */
export interface CombatantInput extends CombatantChanges {
  readonly name: string;
  readonly hp: number;
}

/** The fields that an edit can return to their defaults. */
export const clearable = [
  'weapon',
  'at',
  'tactic',
  'defense',
  'strBonus',
  'dexBonus',
  'mindBonus',
  'chaBonus',
] as const;
export type Clearable = (typeof clearable)[number];

/** A combatant with nothing typed in. */
export function blankCombatant(rules: Ruleset, id: string): Combatant {
  return {
    id,
    name: '',
    side: partySide,
    level: 1,
    hp: 1,
    maxHp: 1,
    unhealable: 0,
    psionicDamage: 0,
    coma: false,
    conditions: [],
    str: 10,
    dex: 10,
    mind: 10,
    cha: 10,
    strBonus: null,
    dexBonus: null,
    mindBonus: null,
    chaBonus: null,
    fortitudeModifier: 0,
    reflexModifier: 0,
    willModifier: 0,
    fearModifier: 0,
    mindless: false,
    checked: false,
    abilities: [],
    maxAbilities: 0,
    modes: [],
    maintaining: [],
    defense: null,
    experienceBase: rules.experienceBase,
    xp: 0,
    ac: 10,
    weapon: null,
    actions: [],
    usedToday: [],
    receivedToday: [],
    move: 120,
    at: null,
    tactic: null,
    absent: false,
    hidden: false,
    class: '',
    race: '',
    notes: '',
  };
}

export function newCombatant(rules: Ruleset, id: string, input: CombatantInput): Combatant {
  return edited(rules, blankCombatant(rules, id), { maxHp: Math.max(1, input.hp), ...input });
}

/** With all back that nights of sleep would bring back. */
export function fullyRested(who: Combatant): Combatant {
  return { ...who, hp: who.maxHp, unhealable: 0, psionicDamage: 0, coma: false, usedToday: [], receivedToday: [] };
}

/** `before` with these fields back at their defaults. */
export function cleared(before: Combatant, fields: readonly Clearable[]): Combatant {
  return { ...before, ...Object.fromEntries(fields.map((field) => [field, null])) };
}

/** `before` with the changes made, and with whatever follows from them unless that is given too. */
export function edited(rules: Ruleset, before: Combatant, changes: CombatantChanges): Combatant {
  const { maintaining, defense, weapon, tactic } = changes;
  const plain = Object.entries(changes).filter(([field, value]) => field in before && value !== undefined);
  const rescored = stats.filter((stat) => changes[stat] !== undefined).map((stat) => [`${stat}Bonus`, null]);
  const abilities = abilitiesAfter(rules, before, changes);
  const maxAbilities = changes.maxAbilities ?? Math.max(before.maxAbilities, abilities.length);
  const maxHp = changes.maxHp ?? before.maxHp;
  const modes =
    changes.modes?.map((name) => (before.modes.includes(name) ? name : modeName(rules, name))) ?? before.modes;
  const arms = {
    weapon: weapon ? tidyAction<Weapon>({ name: unnamedWeapon, bonus: 0, ...definedIn(weapon) }) : before.weapon,
    actions: changes.actions?.map(tidyAction) ?? before.actions,
  };
  const actions = actionsOf(arms);
  const after: Combatant = {
    ...before,
    hp: Math.min(before.hp, maxHp),
    experienceBase: experienceBaseWith(before, maxAbilities),
    ...Object.fromEntries([...rescored, ...plain]),
    ...arms,
    abilities,
    maxAbilities,
    modes: [...new Set(modes)],
    checked: maxAbilities > 0 || (changes.checked ?? before.checked),
    conditions: conditionsAfter(rules, before, changes),
    maintaining: maintaining?.map((each) => maintained(rules, abilities, each)) ?? before.maintaining,
    defense: defense === undefined ? before.defense : heldDefense(rules, { abilities, modes }, defense),
    tactic: tactic === undefined ? before.tactic : resolveTactic(rules, actions, tactic),
  };
  refuseRepeats(
    'action',
    actions.map(({ name }) => name),
  );
  if (after.hp > maxHp) throw new InputError(`The hit points, ${after.hp}, are more than their maximum of ${maxHp}.`);
  if (abilities.length > maxAbilities)
    throw new InputError(`The most abilities, ${maxAbilities}, are fewer than the ${abilities.length} held.`);
  return after;
}

function definedIn<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

function refuseRepeats(kind: string, names: readonly string[]): void {
  const folded = names.map(fold);
  const twice = names.find((_, index) => folded.indexOf(folded[index]!) < index);
  if (twice !== undefined) throw new InputError(`The ${kind} ${twice} is listed twice.`);
}

/** The same action, with its dice spelt the one way. */
function tidyAction<Written extends Action>(action: Written): Written {
  return { ...tidyBlow(action), ...(action.and && { and: action.and.map(tidyBlow) }) };
}

function tidyBlow<Written extends Blow>(blow: Written): Written {
  const dice = (['psionicDamage', 'damage', 'heal', 'psionicHeal'] as const).flatMap((field) =>
    blow[field] === undefined ? [] : [[field, parseDice(blow[field]).text]],
  );
  return { ...definedIn(blow), ...Object.fromEntries(dice) };
}

function conditionsAfter(rules: Ruleset, before: Combatant, changes: CombatantChanges): readonly BorneCondition[] {
  let conditions = changes.conditions?.map((each) => borne(rules, each)) ?? before.conditions;
  for (const { field, traits } of standardConditions) {
    const rounds = changes[field];
    if (rounds === undefined) continue;
    const held = findNamed(conditions, traits.name);
    conditions = held
      ? conditions.map((each) => (each === held ? { ...each, rounds } : each))
      : [...conditions, { ...traits, rounds }];
  }
  refuseRepeats(
    'condition',
    conditions.map(({ name }) => name),
  );
  return conditions.filter(({ rounds }) => rounds !== 0);
}

function borne(rules: Ruleset, input: ConditionInput): BorneCondition {
  const { minutes: _, ...condition } = withStandardTraits(input);
  return definedIn({ ...condition, rounds: roundsOf(rules, input) });
}

function modeName(rules: Ruleset, name: string): string {
  return lookUp('mode', allModes(rules), name).name;
}

function abilitiesAfter(rules: Ruleset, before: Combatant, changes: CombatantChanges): readonly string[] {
  const { abilities = before.abilities, otherAbilities = [] } = changes;
  const table = rules.abilities;
  if (typeof abilities === 'number' && abilities > table.length)
    throw new InputError(`The ability table has ${counted(table.length, 'row')}, too few for ${abilities} abilities.`);
  const named =
    typeof abilities === 'number'
      ? table.slice(0, abilities).map(({ name }) => name)
      : abilities.map((name) => (before.abilities.includes(name) ? name : lookUp('ability', table, name).name));
  const held = [...named, ...otherAbilities];
  refuseRepeats('ability', held);
  return held;
}

function maintained(rules: Ruleset, held: readonly string[], entry: string | Maintained): Maintained {
  const ability = lookUpName('manifested ability', held, typeof entry === 'string' ? entry : entry.ability);
  const upkeep = findNamed(rules.abilities, ability)?.upkeep;
  if (!upkeep) throw new InputError(`${ability} has no upkeep, so it cannot be maintained.`);
  return { ability, secondsLeft: typeof entry === 'string' ? upkeep.minutes * 60 : entry.secondsLeft };
}

function heldDefense(rules: Ruleset, who: Pick<Combatant, 'abilities' | 'modes'>, name: string): string {
  const mode = lookUp('defense mode', rules.defenseModes, name);
  if (modesHeld([mode], who).length === 0)
    throw new InputError(`${mode.name} takes ${counted(mode.unlock, 'ability')}.`);
  return mode.name;
}

function resolveTactic(rules: Ruleset, actions: readonly Action[], tactic: TacticInput): Tactic {
  if (typeof tactic === 'string') return tactic;
  const { attack = [], defense, target = 'random' } = tactic;
  const attacks = [...rules.attackModes, ...actions, ...rules.abilities];
  return {
    attack: [attack].flat().map((name) => lookUp('attack mode or action', attacks, name).name),
    defense: defense === undefined ? null : lookUp('defense mode', rules.defenseModes, defense).name,
    target,
  };
}
