import './aim.css';
import { RotateCcw, RotateCw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../../base/words.ts';
import { choices } from '../../rules/steps/choices.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { describeAttackMode } from '../../text/modes.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { SelectField } from '../ui/fields.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { type Aiming, type Sighting, turned } from './aim.ts';
import { CaughtList } from './CaughtList.tsx';
import { Key } from './OfferButtons.tsx';
import { TargetOptions } from './TargetOptions.tsx';
import { cycled } from './use-attention.ts';

interface Props {
  readonly actor: Standing;
  readonly targets: readonly Standing[];
  readonly sighting: Sighting;
  readonly saveModifier: number;
  onChange(aiming: Aiming | null): void;
}

const TURN_DEGREES = 5;

export function AimPanel({ actor, targets, sighting, saveModifier, onChange }: Props): ReactNode {
  const { rules, campaign } = useTable();
  const { mode, at, aim, cone, caught, problem } = sighting;
  const { cost, warning } = choices(rules, campaign.state, actor.id).find(
    (each) => each.do === 'attack' && each.name === mode.name,
  )!;
  const allies = caught.filter(({ ally }) => ally).length;
  const rollButton = useRef<HTMLButtonElement>(null);
  useEffect(() => rollButton.current!.focus(), []);

  const turn = (degrees: number): void => {
    if (cone) onChange({ mode, at: turned(cone, degrees) });
  };
  const roll = async (): Promise<void> => {
    const taken = await take({ do: 'attack', by: actor.id, mode: mode.name, ...aim, saveModifier });
    // In a fight, the aim ends with the turn.
    if (taken && !campaign.state.fight) onChange(null);
  };
  useShortcuts({
    ArrowLeft: ({ shiftKey }) => turn(shiftKey ? -1 : -TURN_DEGREES),
    ArrowRight: ({ shiftKey }) => turn(shiftKey ? 1 : TURN_DEGREES),
    t: ({ shiftKey }) =>
      onChange({
        mode,
        at:
          cycled(
            targets.map(({ id }) => id),
            String(at),
            shiftKey ? -1 : 1,
          ) ?? at,
      }),
    Enter: roll,
    Escape: () => onChange(null),
  });

  return (
    <>
      <div className="turn-body">
        <div className="aim-title">
          <h3 className="psi">Aiming {mode.name}</h3>
          <small>
            Costs {cost} HP; {describeAttackMode(rules, mode)}. {cone && 'Tap or drag on the map to aim.'}
          </small>
        </div>
        <div className="aim-controls">
          <SelectField
            label="Aim at"
            value={typeof at === 'string' ? at : ''}
            onChange={(event) => onChange({ mode, at: event.target.value })}
          >
            {typeof at !== 'string' && <option value="">A point on the map</option>}
            <TargetOptions actor={actor} among={targets} />
          </SelectField>
          {cone && (
            <>
              <IconButton kind="plain" icon={RotateCcw} label="Turn left" onClick={() => turn(-TURN_DEGREES)} />
              <IconButton kind="plain" icon={RotateCw} label="Turn right" onClick={() => turn(TURN_DEGREES)} />
            </>
          )}
        </div>
        {problem && <p className="problem">{problem}</p>}
        <CaughtList
          actor={actor}
          targets={targets}
          sighting={sighting}
          onAmend={(amended) => onChange({ mode, at, amended })}
        />
      </div>
      <div className="turn-foot">
        {warning && <p className="problem">{warning}</p>}
        <Button onClick={() => onChange(null)}>
          Cancel <Key name="Esc" />
        </Button>
        <Button ref={rollButton} kind="psionic" className="aim-roll" aria-disabled={problem !== null} onClick={roll}>
          Roll: {caught.length || 'nobody'} caught{allies > 0 && `, ${counted(allies, 'ally', 'allies')}`}
        </Button>
      </div>
    </>
  );
}
