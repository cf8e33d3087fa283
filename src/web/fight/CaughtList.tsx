import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '../../base/limits.ts';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { bandMultiplier } from '../map/ConeBands.tsx';
import { useTable } from '../store/table.ts';
import { IconButton } from '../ui/Button.tsx';
import { WholeField } from '../ui/WholeField.tsx';
import type { Sighting } from './aim.ts';
import { Chances } from './Chances.tsx';
import { TargetOptions } from './TargetOptions.tsx';

interface Props {
  readonly actor: Standing;
  readonly targets: readonly Standing[];
  readonly sighting: Sighting;
  onAmend(list: Sighting['amended']): void;
}

/** Whom the cone will catch. The GM can strike anyone off, add anyone, and say how far away they are. */
export function CaughtList({ actor, targets, sighting: { mode, caught }, onAmend }: Props): ReactNode {
  const { rules } = useTable();
  const reach = mode.range ?? limits.feet;
  const list = caught.map(({ id, distance }) => ({ target: id, distance }));
  const without = (id: string): typeof list => list.filter(({ target }) => target !== id);
  const place = (id: string, distance: number): void => onAmend([...without(id), { target: id, distance }]);
  const spared = targets.filter(({ id, out, mindless }) => !out && !mindless && !caught.some((each) => each.id === id));
  return (
    <>
      <ul className="caught" aria-label="Caught">
        {caught.map((each) => (
          <li key={each.id} data-ally={each.ally || undefined}>
            <span className="caught-name">
              <b>{each.target}</b> {each.ally && <span className="tag danger">ally</span>}
              <small>
                {each.band} {each.band && bandMultiplier(rules, each.band)}
              </small>
            </span>
            <WholeField
              bare
              min={0}
              label={`Feet to ${each.target}`}
              value={each.distance}
              max={reach}
              onChange={(feet) => place(each.id, feet)}
            />
            <Chances odds={each} />
            <IconButton icon={X} label={`Leave out ${each.target}`} onClick={() => onAmend(without(each.id))} />
          </li>
        ))}
      </ul>
      {spared.length > 0 && (
        <select
          aria-label="Catch someone else"
          value=""
          onChange={({ target: { value } }) =>
            place(value, Math.min(reach, distanceBetween(rules, actor.at, spared.find(({ id }) => id === value)!.at)))
          }
        >
          <option value="">Catch someone else…</option>
          <TargetOptions actor={actor} among={spared} />
        </select>
      )}
    </>
  );
}
