import { ArrowUp, Hourglass, Moon, Swords, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '../../../base/limits.ts';
import { useTable } from '../../store/table.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { WholeField } from '../../ui/WholeField.tsx';
import type { PlannedStage } from './itinerary.ts';

interface Props {
  readonly stages: readonly PlannedStage[];
  readonly onChange: (stages: readonly PlannedStage[]) => void;
}

/** The fights, rests and nights in order, with the means to change them. */
export function Stages({ stages, onChange }: Props): ReactNode {
  const { encounters } = useTable().campaign;
  const key = Math.max(-1, ...stages.map((stage) => stage.key)) + 1;
  const unmet = encounters.find(({ id }) => !stages.some((stage) => stage.kind === 'fight' && stage.encounter === id));
  const adder = (label: string, icon: typeof Moon, stage: PlannedStage): ReactNode => (
    <Button icon={icon} disabled={stages.length >= limits.stages} onClick={() => onChange([...stages, stage])}>
      {label}
    </Button>
  );
  return (
    <div className="stack">
      <ol className="stages" aria-label="The expedition">
        {stages.map((stage, place) => (
          <li key={stage.key}>
            <StageField stage={stage} number={place + 1} onChange={(next) => onChange(stages.with(place, next))} />
            <IconButton
              icon={ArrowUp}
              label={`Move stage ${place + 1} up`}
              disabled={place === 0}
              onClick={() => onChange(stages.toSpliced(place - 1, 2, stage, stages[place - 1]!))}
            />
            <IconButton
              icon={X}
              label={`Remove stage ${place + 1}`}
              onClick={() => onChange(stages.toSpliced(place, 1))}
            />
          </li>
        ))}
      </ol>
      <div className="row">
        {adder('Add a fight', Swords, { key, kind: 'fight', encounter: (unmet ?? encounters.at(-1)!).id })}
        {adder('Add a rest', Hourglass, { key, kind: 'rest', hours: 1 })}
        {adder('Add a night', Moon, { key, kind: 'sleep' })}
      </div>
    </div>
  );
}

function StageField({
  stage,
  number,
  onChange,
}: {
  stage: PlannedStage;
  number: number;
  onChange(stage: PlannedStage): void;
}): ReactNode {
  const { encounters } = useTable().campaign;
  if (stage.kind === 'sleep') return <div>A night’s sleep</div>;
  if (stage.kind === 'rest')
    return (
      <div>
        A rest of
        <WholeField
          bare
          label={`Hours of stage ${number}`}
          min={1}
          max={limits.hours}
          value={stage.hours}
          onChange={(hours) => onChange({ ...stage, hours })}
        />
        {stage.hours === 1 ? 'hour' : 'hours'}
      </div>
    );
  return (
    <div>
      <select
        aria-label={`Fight of stage ${number}`}
        value={stage.encounter}
        onChange={({ target }) => onChange({ ...stage, encounter: target.value })}
      >
        {encounters.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
