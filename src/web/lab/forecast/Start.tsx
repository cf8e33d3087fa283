import { type ReactNode, useMemo } from 'react';
import type { Formation } from '../../../lab/formation.ts';
import { MOST_DISTANCE } from '../../../lab/simulation/options.ts';
import type { State } from '../../../rules/state/state.ts';
import { standings } from '../../../rules/steps/standing.ts';
import { tokensOf } from '../../../seats/tokens.ts';
import { StillMap } from '../../map/StillMap.tsx';
import { useTable } from '../../store/table.ts';
import { Button } from '../../ui/Button.tsx';
import { WholeField } from '../../ui/WholeField.tsx';

interface Props {
  /** With everyone in their place. */
  readonly state: State;
  readonly formation: Formation;
  /** Undefined leaves the sides where they are. */
  readonly distance: number | undefined;
  readonly onChange: (distance: number | undefined) => void;
}

/** Where the forecast takes everyone to stand. */
export function Start({ state, formation, distance, onChange }: Props): ReactNode {
  const { rules } = useTable();
  const tokens = useMemo(() => tokensOf(rules, standings(rules, state)), [rules, state]);
  return (
    <section className="stack" aria-label="Where they start">
      <h3>Where they start</h3>
      {tokens.length > 0 && (
        <div className="start-map">
          <StillMap tokens={tokens} />
        </div>
      )}
      <div className="lab-controls">
        <WholeField
          label="Feet apart"
          min={0}
          max={MOST_DISTANCE}
          value={distance ?? formation.distance ?? 0}
          onChange={onChange}
        />
        {distance !== undefined && (
          <Button kind="quiet" onClick={() => onChange(undefined)}>
            Put them back
          </Button>
        )}
      </div>
      <small>{formation.note ?? 'Everyone stands where you put them.'} Nobody is moved on the table.</small>
    </section>
  );
}
