// A sheet keeps its weapon apart from its other actions. On screen they are one list.

import type { Action, Weapon } from '../../rules/data/action.ts';
import type { Combatant } from '../../rules/state/state.ts';

export type Arms = Pick<Combatant, 'weapon' | 'actions'>;

export function actionsOf({ weapon, actions }: Arms): readonly Action[] {
  return weapon ? [weapon, ...actions] : actions;
}

/** The weapon is the first that rolls to hit and does harm. */
export function armsOf(actions: readonly Action[]): Arms {
  const weapon = actions.find(
    (each): each is Weapon =>
      each.bonus !== undefined && (each.damage ?? each.psionicDamage ?? each.inflicts ?? each.and) !== undefined,
  );
  return { weapon: weapon ?? null, actions: actions.filter((each) => each !== weapon) };
}
