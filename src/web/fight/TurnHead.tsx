import type { ReactNode } from 'react';
import type { Standing } from '../../rules/steps/standing.ts';
import { badgesOf } from '../../seats/tokens.ts';
import { Counter } from '../map/Counter.tsx';
import { Conditions } from '../sheet/Conditions.tsx';
import { useTable } from '../store/table.ts';
import { MarginBar } from '../ui/MarginBar.tsx';
import { Armor } from './Armor.tsx';

/** Puts the keyboard at the head of the choices. On a button, one Enter too many would play the turn. */
export function focusTurn(): void {
  document.querySelector<HTMLElement>('.turn [tabindex="-1"]')?.focus({ preventScroll: true });
}

export function TurnHead({ actor }: { actor: Standing }): ReactNode {
  const { combatants } = useTable().standings;
  return (
    <div className="turn-head">
      <Counter {...badgesOf(combatants).get(actor.id)!} />
      <h2 tabIndex={-1}>{actor.name}</h2>
      <Armor of={actor} />
      <MarginBar of={actor} large />
      <Conditions of={actor} />
    </div>
  );
}
