// The two in the duel explorer. The house-rule bench tries its changes on the same pair.

import { create } from 'zustand';
import { fold } from '../../../base/names.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { blankCombatant, fullyRested } from '../../../rules/state/sheet.ts';
import { type Combatant, emptyState } from '../../../rules/state/state.ts';
import type { Duel } from '../work/jobs.ts';

/** A sheet for someone who starts unhurt. Whatever it lacks is as on a blank one. */
export interface Duelist extends Partial<Omit<Combatant, 'name' | 'hp' | 'abilities'>>, Pick<Combatant, 'name' | 'hp'> {
  readonly abilities: number;
  /** The abilities to count first. The table's first rows make up the number. */
  readonly held?: readonly string[];
}

export interface Pairing {
  readonly duelists: readonly Duelist[];
  /** Who goes first, or null to roll for it. */
  readonly leader: number | null;
  /** In feet, or null for the ruleset's distance off the map. */
  readonly distance: number | null;
  readonly mindsAlone: boolean;
}

export const usePairing = create<Pairing>(() => ({
  duelists: [
    { name: 'Master', hp: 36, level: 10, mind: 16, abilities: 9 },
    { name: 'Challenger', hp: 48, level: 10, mind: 18, abilities: 7 },
  ],
  leader: null,
  distance: null,
  mindsAlone: false,
}));

export function duelistOf(combatant: Combatant): Duelist {
  const { abilities, conditions } = combatant;
  return {
    ...fullyRested(combatant),
    abilities: abilities.length,
    held: abilities,
    // Regeneration is part of what a troll is.
    conditions: conditions.filter(({ rounds, eachRound = 0 }) => rounds === undefined && eachRound > 0),
    maintaining: [],
    defense: null,
    absent: false,
    tactic: null,
  };
}

function abilitiesOf(rules: Ruleset, { abilities, held = [] }: Duelist): string[] {
  const names = [...new Set([...held, ...rules.abilities.map(({ name }) => name)])];
  return Array.from({ length: abilities }, (_, row) => names[row] ?? `Ability ${row + 1}`);
}

/** Each is a side of their own, under a name that tells them apart. */
export function duelOf(rules: Ruleset, { duelists, leader, distance, mindsAlone }: Pairing): Duel {
  const given = duelists.map(({ name }, seat) => name.trim() || `Duelist ${seat + 1}`);
  const names = fold(given[0]!) === fold(given[1]!) ? given.map((name, seat) => `${name} ${seat + 1}`) : given;
  const combatants = duelists.map((duelist, seat): Combatant => {
    const { abilities, held: _, ...sheet } = duelist;
    const id = `#${seat + 1}`;
    return {
      ...blankCombatant(rules, id),
      ...sheet,
      id,
      name: names[seat]!,
      side: names[seat]!,
      maxHp: sheet.hp,
      abilities: abilitiesOf(rules, duelist),
      maxAbilities: abilities,
      at: distance === null ? null : [seat * distance, 0],
    };
  });
  const initiative = leader === null ? undefined : [names[leader]!, names[1 - leader]!];
  return { encounter: { rules, state: { ...emptyState, combatants, nextId: 3 }, initiative }, options: { mindsAlone } };
}
