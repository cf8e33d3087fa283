// The characters that the study assumes. Classes, armour and hit points belong to the base game, so these are ours.

import { possibilities } from '../../dice/distribution.ts';
import { ceilings } from '../../lab/career.ts';
import type { Encounter } from '../../lab/encounter.ts';
import type { AttackMode, DefenseMode, Ruleset } from '../../rules/data/ruleset.ts';
import { modesByArrival } from '../../rules/data/ruleset.ts';
import { type CombatantChanges, newCombatant } from '../../rules/state/sheet.ts';
import { emptyState } from '../../rules/state/state.ts';

export type Mode = AttackMode | DefenseMode;
export type Build = CombatantChanges & { readonly level: number; readonly hp: number };

export const MIND = 16;
/** The side whose chances are reported, and the other. */
export const [OURS, THEIRS] = ['Ours', 'Theirs'];

const VETERAN_ABILITIES = 9;
const TOP_DUELIST_LEVEL = 14;
const UNARMOURED = 12;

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
export function duelist(abilities: number): Build {
  const level = Math.min(TOP_DUELIST_LEVEL, Math.max(1, Math.round(abilities * 1.5)));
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

export function fight(rules: Ruleset, ours: readonly Build[], theirs: readonly Build[]): Encounter {
  const muster = (side: string, builds: readonly Build[]): Encounter['state']['combatants'] =>
    builds.map((build, index) => newCombatant(rules, `${side}${index}`, { ...build, side, name: `${side} ${index}` }));
  return { rules, state: { ...emptyState, combatants: [...muster(OURS, ours), ...muster(THEIRS, theirs)] } };
}

/** An even duel in which our side wins the initiative. */
export function goingFirst(rules: Ruleset, abilities: number): Encounter {
  return { ...fight(rules, [duelist(abilities)], [duelist(abilities)]), initiative: [OURS, THEIRS] };
}

/** A duel in which our side has one ability more, and is otherwise the same. */
export function oneAbilityAhead(rules: Ruleset, abilities: number): Encounter {
  return fight(rules, [{ ...duelist(abilities), ...holding(abilities + 1) }], [duelist(abilities)]);
}
