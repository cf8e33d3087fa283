// The two in the duel explorer. The house-rule bench tries its changes on the same pair.

import { create } from 'zustand';
import { fold } from '../../../base/names.ts';
import type { Encounter } from '../../../lab/encounter.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { blankCombatant } from '../../../rules/state/sheet.ts';
import { type Combatant, emptyState } from '../../../rules/state/state.ts';

/** All that counts in a duel of minds between two who start unhurt. */
export interface Duelist
  extends Pick<
    Combatant,
    | 'name'
    | 'hp'
    | 'level'
    | 'mind'
    | 'cha'
    | 'mindBonus'
    | 'chaBonus'
    | 'willModifier'
    | 'fearModifier'
    | 'mindless'
    | 'tactic'
  > {
  readonly abilities: number;
}

export interface Pairing {
  readonly duelists: readonly Duelist[];
  /** Who goes first, or null to roll for it. */
  readonly leader: number | null;
  /** In feet, or null for the ruleset's distance off the map. */
  readonly distance: number | null;
}

const plain = { cha: 10, mindBonus: null, chaBonus: null, willModifier: 0, fearModifier: 0, mindless: false };

export const usePairing = create<Pairing>(() => ({
  duelists: [
    { ...plain, name: 'Master', hp: 36, level: 10, mind: 16, abilities: 9, tactic: null },
    { ...plain, name: 'Challenger', hp: 48, level: 10, mind: 18, abilities: 7, tactic: null },
  ],
  leader: null,
  distance: null,
}));

export function duelistOf(combatant: Combatant): Duelist {
  const { name, maxHp, level, mind, cha, mindBonus, chaBonus, willModifier, fearModifier, mindless } = combatant;
  const saves = { willModifier, fearModifier, mindless };
  const abilities = combatant.abilities.length;
  return { name, hp: maxHp, level, mind, cha, mindBonus, chaBonus, ...saves, abilities, tactic: null };
}

/** Each is a side of their own, under a name that tells them apart. */
export function encounterOf(rules: Ruleset, { duelists, leader, distance }: Pairing): Encounter {
  const given = duelists.map(({ name }, seat) => name.trim() || `Duelist ${seat + 1}`);
  const names = fold(given[0]!) === fold(given[1]!) ? given.map((name, seat) => `${name} ${seat + 1}`) : given;
  const combatants = duelists.map(
    ({ abilities, ...sheet }, seat): Combatant => ({
      ...blankCombatant(rules, `#${seat + 1}`),
      ...sheet,
      name: names[seat]!,
      side: names[seat]!,
      maxHp: sheet.hp,
      // Only their number counts here.
      abilities: Array.from({ length: abilities }, (_, row) => `Ability ${row + 1}`),
      maxAbilities: abilities,
      at: distance === null ? null : [seat * distance, 0],
    }),
  );
  const initiative = leader === null ? undefined : [names[leader]!, names[1 - leader]!];
  return { rules, state: { ...emptyState, combatants, nextId: 3 }, initiative };
}
