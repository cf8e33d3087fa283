// The characters that the study assumes. Classes, armour and hit points belong to the base game, so these are ours.

import { possibilities } from '../../dice/distribution.ts';
import { ceilings } from '../../lab/career.ts';
import type { Encounter } from '../../lab/encounter.ts';
import { type Action, spellCost } from '../../rules/data/action.ts';
import type { AttackMode, Mode, Ruleset } from '../../rules/data/ruleset.ts';
import { modesByArrival } from '../../rules/data/ruleset.ts';
import { type CombatantChanges, newCombatant } from '../../rules/state/sheet.ts';
import { emptyState } from '../../rules/state/state.ts';

export type Build = CombatantChanges & { readonly level: number; readonly hp: number };

export const MIND = 16;
/** The side whose chances are reported, and the other. */
export const [OURS, THEIRS] = ['Ours', 'Theirs'];

const VETERAN_ABILITIES = 9;
const TOP_DUELIST_LEVEL = 14;
const UNARMOURED = 12;
const HIT_DIE = 4.5;

export function isAttack(mode: Mode): mode is AttackMode {
  return 'damage' in mode;
}

/** The most abilities that anyone can manifest. */
export function mostAbilities(rules: Ruleset): number {
  return possibilities(ceilings(rules)).at(-1)!.value;
}

export function reachableModes(rules: Ruleset): Mode[] {
  const most = mostAbilities(rules);
  return modesByArrival(rules).filter(({ unlock }) => unlock <= most);
}

/** The counts of abilities at which a mode arrives, in rising order, and a veteran's if every mode comes before it. */
export function ranksOf(rules: Ruleset): number[] {
  const ranks = [...new Set(reachableModes(rules).map(({ unlock }) => unlock))];
  const veteran = Math.min(mostAbilities(rules), VETERAN_ABILITIES);
  return ranks.length > 0 && ranks.at(-1)! < veteran ? [...ranks, veteran] : ranks;
}

/** A full d6 at first level, and an average one at each after it. */
function hitPointsAt(level: number): number {
  return 6 + Math.floor(3.5 * (level - 1));
}

/** Only their number counts in a fight, so they need not come from the table. */
export function holding(abilities: number): CombatantChanges {
  return { otherAbilities: Array.from({ length: abilities }, (_, index) => `Ability ${index + 1}`) };
}

/** A psionic with no weapon, at about the level where this many abilities have come. */
export function duelist(
  abilities: number,
  level: number = Math.min(TOP_DUELIST_LEVEL, Math.max(1, Math.round(abilities * 1.5))),
): Build {
  return { level, hp: hitPointsAt(level), mind: MIND, ac: UNARMOURED, ...holding(abilities) };
}

export interface Armed extends Build {
  readonly ac: number;
  readonly weapon: { readonly name: string; readonly bonus: number; readonly damage: string };
}

export function swordsman(level: number): Armed {
  const weapon = { name: 'sword', bonus: level + 2, damage: `1d8+${2 + Math.floor(level / 5)}` };
  return { level, hp: hitPointsAt(level), mind: MIND, ac: 16, weapon };
}

/** Of a class that is not meant for fighting. */
export function scholar(level: number): Armed {
  const weapon = { name: 'staff', bonus: level >> 1, damage: '1d6' };
  return { level, hp: hitPointsAt(level), mind: MIND, ac: UNARMOURED, weapon };
}

export interface Caster extends Armed {
  /** The greatest is last. */
  readonly actions: readonly Action[];
}

/** A scholar with a cheap spell that cannot miss, and from level 5 a dear one. */
export function mage(level: number): Caster {
  const darts = Math.min(5, Math.ceil(level / 2));
  const missile = { name: 'magic missile', cost: spellCost(1), range: 150, damage: `${darts}d4+${darts}` };
  const damage = `${Math.min(10, level)}d6`;
  const lightning: Action = { name: 'lightning', cost: spellCost(3), range: 120, damage, save: 'reflex' };
  return { ...scholar(level), actions: level < 5 ? [missile] : [missile, lightning] };
}

export function priest(level: number): Caster {
  const weapon = { name: 'mace', bonus: Math.ceil(0.75 * level), damage: '1d6+1' };
  const cure = { name: 'cure', cost: spellCost(1), range: 5, heal: `1d8+${Math.min(5, level)}` };
  return { level, hp: hitPointsAt(level), mind: 14, ac: 15, weapon, actions: [cure] };
}

export const PARTY = 4;

/** With no psionics, as most parties are. */
export function party(level: number): Build[] {
  const fighter = { ...swordsman(level), mind: 10 };
  return [fighter, fighter, priest(level), mage(level)];
}

export function monster(hitDice: number): Armed {
  const weapon = { name: 'bite', bonus: hitDice, damage: `1d8+${hitDice >> 1}` };
  return { level: hitDice, hp: Math.round(HIT_DIE * hitDice), ac: 14, weapon };
}

/** With the Hit Dice that come nearest to these hit points. */
export function monsterWith(hp: number): Armed {
  return { ...monster(Math.max(1, Math.round(hp / HIT_DIE))), hp };
}

export function fight(rules: Ruleset, ours: readonly Build[], theirs: readonly Build[]): Encounter {
  const muster = (side: string, builds: readonly Build[]): Encounter['state']['combatants'] =>
    builds.map((build, index) => newCombatant(rules, `${side}${index}`, { ...build, side, name: `${side} ${index}` }));
  return { rules, state: { ...emptyState, combatants: [...muster(OURS, ours), ...muster(THEIRS, theirs)] } };
}
