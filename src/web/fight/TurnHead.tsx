import type { ReactNode } from 'react';
import type { Standing } from '../../rules/steps/standing.ts';
import { Counter } from '../map/Counter.tsx';
import { badgesOf } from '../map/tokens.ts';
import { useTable } from '../store/table.ts';
import { MarginBar } from '../ui/MarginBar.tsx';
import { Armor, Conditions } from './Conditions.tsx';

export function TurnHead({ actor }: { actor: Standing }): ReactNode {
  const { combatants, order } = useTable().standings;
  return (
    <div className="turn-head">
      <Counter {...badgesOf(combatants).get(actor.id)!} />
      <h2>{actor.name}</h2>
      <Armor of={actor} />
      <MarginBar of={actor} large />
      <Conditions of={actor} place={order.find(({ id }) => id === actor.id)} />
    </div>
  );
}
