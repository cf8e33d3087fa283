import type { ReactNode } from 'react';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { conditionsOf } from '../../text/modes.ts';
import { useTable } from '../store/table.ts';

/** The options of a list of people, with what matters in choosing among them. */
export function TargetOptions({ actor, among }: { actor: Standing; among: readonly Standing[] }): ReactNode {
  const { rules } = useTable();
  return among.map((each) => {
    const facts = [
      `${distanceBetween(rules, actor.at, each.at)} ft`,
      each.side === actor.side && 'ally',
      each.hidden && 'hidden',
      ...conditionsOf(each),
    ];
    return (
      <option key={each.id} value={each.id}>
        {each.name} ({facts.filter(Boolean).join(', ')})
      </option>
    );
  });
}
