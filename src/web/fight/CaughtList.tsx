import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '../../base/limits.ts';
import { parts } from '../../base/words.ts';
import { distanceBetween, spares } from '../../rules/mechanics/geometry.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { Chances, otherChances } from '../actions/Chances.tsx';
import { TargetOptions } from '../actions/TargetOptions.tsx';
import { bandMultiplier } from '../map/AreaShape.tsx';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { WholeField } from '../ui/WholeField.tsx';
import type { Sighting } from './aim.ts';

interface Props {
  readonly actor: Standing;
  /** Everyone who could be caught. */
  readonly among: readonly Standing[];
  readonly sighting: Sighting;
  onAmend(list: Sighting['amended']): void;
}

const EVERYONE_MEANT = 'all';

/** Whom an area will catch. The GM can strike anyone off, add anyone, and say how far away they are if that counts. */
export function CaughtList({ actor, among, sighting: { plan, caught }, onAmend }: Props): ReactNode {
  const { rules } = useTable();
  const reach = plan.area === 'cone' ? Math.min(plan.range, limits.feet) : limits.feet;
  const list = caught.map(({ id, distance }) => ({ target: id, distance }));
  const without = (...ids: string[]): typeof list => list.filter(({ target }) => !ids.includes(target));
  const uncaught = among.filter((each) => !spares(plan, each) && !caught.some(({ id }) => id === each.id));
  const meant = uncaught.filter(({ side }) => (side === actor.side) !== plan.hostile);
  const unmeant = caught.filter(({ ally }) => ally === plan.hostile).map(({ id }) => id);
  const add = (value: string): void =>
    onAmend([
      ...list,
      ...(value === EVERYONE_MEANT ? meant : uncaught.filter(({ id }) => id === value)).map(({ id, at }) => ({
        target: id,
        distance: Math.min(reach, distanceBetween(rules, actor.at, at)),
      })),
    ]);
  return (
    <>
      <ul className="caught" aria-label="Caught">
        {caught.map((each) => (
          <li key={each.id} data-unmeant={unmeant.includes(each.id) || undefined}>
            <span className="caught-name">
              <b>{each.target}</b>{' '}
              {unmeant.includes(each.id) && <span className="tag danger">{each.ally ? 'ally' : 'foe'}</span>}
              <small>
                {parts(
                  [each.band && `${each.band} ${bandMultiplier(rules, each.band)}`, ...otherChances(plan, each)],
                  ' · ',
                )}
              </small>
            </span>
            {each.band && (
              <span className="feet">
                <WholeField
                  bare
                  label={`Feet to ${each.target}`}
                  min={0}
                  max={reach}
                  value={each.distance}
                  onChange={(distance) => onAmend([...without(each.id), { target: each.id, distance }])}
                />
                ft
              </span>
            )}
            {plan.hostile && <Chances plan={plan} odds={each} />}
            <IconButton icon={X} label={`Leave out ${each.target}`} onClick={() => onAmend(without(each.id))} />
          </li>
        ))}
      </ul>
      {unmeant.length > 1 && (
        <Button onClick={() => onAmend(without(...unmeant))}>Leave out the {plan.hostile ? 'allies' : 'foes'}</Button>
      )}
      {uncaught.length > 0 && (
        <select aria-label="Catch someone else" value="" onChange={({ target }) => add(target.value)}>
          <option value="">Catch someone else…</option>
          {meant.length > 1 && <option value={EVERYONE_MEANT}>Every {plan.hostile ? 'foe' : 'ally'}</option>}
          <TargetOptions actor={actor} among={uncaught} />
        </select>
      )}
    </>
  );
}
