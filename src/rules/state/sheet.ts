import { InputError } from '../../base/input-error.ts';
import { findNamed, fold } from '../../base/names.ts';
import { counted } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Ruleset } from '../data/ruleset.ts';
import { lookUp, lookUpName } from './lookup.ts';
import type { Combatant, Maintained, Point, Tactic, Targeting } from './state.ts';
import { partySide } from './state.ts';

export type TacticInput =
  | 'best'
  | 'sensible'
  | { readonly attack?: string | readonly string[]; readonly defense?: string; readonly target?: Targeting };

type Plain = Omit<
  Combatant,
  'id' | 'mindBonus' | 'chaBonus' | 'abilities' | 'maintaining' | 'defense' | 'weapon' | 'at' | 'tactic'
>;

/** Any of a combatant's fields, as a person writes them. */
export interface CombatantChanges extends Partial<Plain> {
  readonly mindBonus?: number;
  readonly chaBonus?: number;
  /** Names from the table, or a count of its first rows. */
  readonly abilities?: number | readonly string[];
  /** Abilities that the table lacks, such as those kept from an earlier table. */
  readonly otherAbilities?: readonly string[];
  readonly maintaining?: readonly (string | Maintained)[];
  readonly defense?: string;
  readonly weapon?: {
    readonly name?: string;
    readonly bonus?: number;
    readonly damage: string;
    readonly speed?: number;
  };
  readonly at?: Point;
  readonly tactic?: TacticInput;
}

/** A combatant as a scenario gives them. */
export interface CombatantInput extends CombatantChanges {
  readonly name: string;
  readonly hp: number;
}

/** The fields that an edit can return to their defaults. */
export const clearable = ['weapon', 'at', 'tactic', 'defense', 'mindBonus', 'chaBonus'] as const;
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
    psionicDamage: 0,
    coma: false,
    stunned: 0,
    afraid: 0,
    mind: 10,
    cha: 10,
    mindBonus: null,
    chaBonus: null,
    willModifier: 0,
    fearModifier: 0,
    mindless: false,
    checked: false,
    abilities: [],
    maxAbilities: 0,
    maintaining: [],
    defense: null,
    experienceBase: rules.experienceBase,
    xp: 0,
    ac: 10,
    weapon: null,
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

/** `before` with these fields back at their defaults. */
export function cleared(before: Combatant, fields: readonly Clearable[]): Combatant {
  return { ...before, ...Object.fromEntries(fields.map((field) => [field, null])) };
}

/** `before` with the changes made, and with whatever follows from them unless that is given too. */
export function edited(rules: Ruleset, before: Combatant, changes: CombatantChanges): Combatant {
  const { abilities: _, otherAbilities: __, maintaining, defense, weapon, tactic, ...plain } = changes;
  const abilities = abilitiesAfter(rules, before, changes);
  const maxAbilities = changes.maxAbilities ?? Math.max(before.maxAbilities, abilities.length);
  const maxHp = changes.maxHp ?? before.maxHp;
  const after: Combatant = {
    ...before,
    hp: Math.min(before.hp, maxHp),
    mindBonus: changes.mind === undefined ? before.mindBonus : null,
    chaBonus: changes.cha === undefined ? before.chaBonus : null,
    experienceBase: Math.max(1, before.experienceBase + maxAbilities - before.maxAbilities),
    ...plain,
    abilities,
    maxAbilities,
    checked: maxAbilities > 0 || (changes.checked ?? before.checked),
    maintaining: maintaining?.map((each) => maintained(rules, abilities, each)) ?? before.maintaining,
    defense: defense === undefined ? before.defense : heldDefense(rules, abilities.length, defense),
    weapon: weapon
      ? {
          name: weapon.name ?? 'Weapon',
          bonus: weapon.bonus ?? 0,
          damage: parseDice(weapon.damage).text,
          speed: weapon.speed ?? null,
        }
      : before.weapon,
    tactic: tactic === undefined ? before.tactic : resolveTactic(rules, tactic),
  };
  if (after.hp > maxHp) throw new InputError(`hp is ${after.hp}, which is more than the maxHp of ${maxHp}.`);
  if (abilities.length > maxAbilities)
    throw new InputError(`maxAbilities is ${maxAbilities}, which is fewer than the ${abilities.length} held.`);
  return after;
}

function abilitiesAfter(rules: Ruleset, before: Combatant, changes: CombatantChanges): readonly string[] {
  const { abilities = before.abilities, otherAbilities = [] } = changes;
  const table = rules.abilities;
  if (typeof abilities === 'number' && abilities > table.length)
    throw new InputError(`abilities is ${abilities}, but the ability table has ${counted(table.length, 'row')}.`);
  const named =
    typeof abilities === 'number'
      ? table.slice(0, abilities).map(({ name }) => name)
      : abilities.map((name) => (before.abilities.includes(name) ? name : lookUp('ability', table, name).name));
  const held = [...named, ...otherAbilities];
  const folded = held.map(fold);
  const twice = held.find((_, index) => folded.indexOf(folded[index]!) < index);
  if (twice !== undefined) throw new InputError(`The ability ${twice} is listed twice.`);
  return held;
}

function maintained(rules: Ruleset, held: readonly string[], entry: string | Maintained): Maintained {
  const ability = lookUpName('manifested ability', held, typeof entry === 'string' ? entry : entry.ability);
  const upkeep = findNamed(rules.abilities, ability)?.upkeep;
  if (!upkeep) throw new InputError(`${ability} has no upkeep, so it cannot be maintained.`);
  return { ability, secondsLeft: typeof entry === 'string' ? upkeep.minutes * 60 : entry.secondsLeft };
}

function heldDefense(rules: Ruleset, abilities: number, name: string): string {
  const mode = lookUp('defense mode', rules.defenseModes, name);
  if (mode.unlock > abilities) throw new InputError(`${mode.name} takes ${counted(mode.unlock, 'ability')}.`);
  return mode.name;
}

function resolveTactic(rules: Ruleset, tactic: TacticInput): Tactic {
  if (typeof tactic === 'string') return tactic;
  const { attack = [], defense, target = 'random' } = tactic;
  return {
    attack: [attack].flat().map((name) => lookUp('attack mode', rules.attackModes, name).name),
    defense: defense === undefined ? null : lookUp('defense mode', rules.defenseModes, defense).name,
    target,
  };
}
