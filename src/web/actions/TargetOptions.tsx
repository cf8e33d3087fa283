import type { ReactNode } from 'react';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { conditionsOf } from '../../text/actions.ts';
import { useTable } from '../store/table.ts';

interface Props {
  readonly actor: Standing;
  readonly among: readonly Standing[];
  /** Anyone on the map who is farther than this many feet is marked. */
  readonly reach?: number;
  /** It is a choice of whom to help, so it says who is hurt. */
  readonly helping?: boolean;
}

/** The options of a list of people, with what matters in choosing among them. */
export function TargetOptions({ actor, among, reach = Infinity, helping }: Props): ReactNode {
  const { rules } = useTable();
  return among.map((each) => {
    const feet = distanceBetween(rules, actor.at, each.at);
    const other = each.id !== actor.id;
    const facts = [
      other ? `${feet} ft` : 'self',
      helping && each.hp < each.maxHp && `${each.hp}/${each.maxHp} HP`,
      helping && each.psionicDamage > 0 && `${each.psionicDamage} psionic`,
      actor.at && each.at && feet > reach && 'out of reach',
      other && each.side === actor.side && 'ally',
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
