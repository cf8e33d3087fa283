import { Key } from '../ui/Key.tsx';
import './aim.css';
import { RotateCcw, RotateCw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { counted } from '../../base/words.ts';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Point } from '../../rules/state/state.ts';
import { choices } from '../../rules/steps/choices.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { describeAction } from '../../text/actions.ts';
import { describeAttackMode, marked } from '../../text/modes.ts';
import { TargetOptions } from '../actions/TargetOptions.tsx';
import { arrows, nudged } from '../map/points.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { allFit, SelectField } from '../ui/fields.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { type Aiming, type Sighting, turned } from './aim.ts';
import { CaughtList } from './CaughtList.tsx';
import { cycled } from './use-attention.ts';

interface Props {
  readonly actor: Standing;
  readonly targets: readonly Standing[];
  readonly sighting: Sighting;
  onChange(aiming: Aiming | null): void;
}

const TURN_DEGREES = 5;

export function AimPanel({ actor, targets, sighting, onChange }: Props): ReactNode {
  const { rules, campaign } = useTable();
  const { plan, at, step, area, caught, problem } = sighting;
  const { name, cost, range } = plan;
  const warning = choices(rules, campaign.state, actor.id).find(
    (each) => each.do === plan.step && each.name === name,
  )?.warning;
  const mode = plan.step === 'attack' ? rules.attackModes.find((each) => each.name === name) : undefined;
  const among = plan.area === 'burst' ? [...targets, actor] : targets;
  const unmeant = caught.filter(({ ally }) => ally === plan.hostile).length;
  const feet = area?.shape === 'burst' && actor.at ? distanceBetween(rules, actor.at, area.centre) : 0;
  const body = useRef<HTMLDivElement>(null);
  const rollButton = useRef<HTMLButtonElement>(null);
  useEffect(() => rollButton.current!.focus(), []);

  const aimAt = (spot: string | Point): void => onChange({ plan, at: spot });
  const turn = (degrees: number): unknown => area?.shape === 'cone' && aimAt(turned(area, degrees));
  const steer = ({ key, shiftKey }: KeyboardEvent): void => {
    const [across] = arrows[key]!;
    if (area?.shape === 'burst') aimAt(nudged(area.centre, key, shiftKey));
    else if (across !== 0) turn(across * (shiftKey ? 1 : TURN_DEGREES));
  };
  const roll = async (): Promise<void> => {
    const taken = allFit(body.current!) && (await take(step));
    // In a fight, the aim ends with the turn.
    if (taken && !campaign.state.fight) onChange(null);
  };
  const ids = among.map(({ id }) => id);
  useShortcuts({
    ...Object.fromEntries(Object.keys(arrows).map((key) => [key, steer])),
    t: ({ shiftKey }) => aimAt(cycled(ids, String(at), shiftKey ? -1 : 1) ?? at),
    Enter: roll,
    Escape: () => onChange(null),
  });

  return (
    <>
      <div ref={body} className="turn-body" data-shortcuts>
        <div className="aim-title">
          <h3 className={mode && 'psi'}>Aiming {mode ? marked(rules, name) : name}</h3>
          <small>
            {mode ? `Costs ${cost} HP; ${describeAttackMode(rules, mode)}` : describeAction(rules, plan.action)}.{' '}
            {area && 'Tap or drag on the map to aim.'}
          </small>
        </div>
        <div className="aim-controls">
          <SelectField
            label="Aim at"
            value={typeof at === 'string' ? at : ''}
            onChange={({ target }) => aimAt(target.value)}
          >
            {typeof at !== 'string' && <option value="">A point on the map</option>}
            <TargetOptions actor={actor} among={among} reach={range} />
          </SelectField>
          {area?.shape === 'cone' && (
            <>
              <IconButton
                kind="plain"
                data-repeatable
                icon={RotateCcw}
                label="Turn left"
                onClick={() => turn(-TURN_DEGREES)}
              />
              <IconButton
                kind="plain"
                data-repeatable
                icon={RotateCw}
                label="Turn right"
                onClick={() => turn(TURN_DEGREES)}
              />
            </>
          )}
        </div>
        {problem && <p className="problem">{problem}</p>}
        {feet > range && (
          <p className="offer-far">
            Out of reach: {feet} ft away, and it reaches {range}
          </p>
        )}
        <CaughtList
          actor={actor}
          among={among}
          sighting={sighting}
          onAmend={(amended) => onChange({ plan, at, amended })}
        />
      </div>
      <div className="turn-foot">
        {warning && <p className="problem">{warning}</p>}
        <Button onClick={() => onChange(null)}>
          Cancel <Key name="Esc" />
        </Button>
        <Button
          ref={rollButton}
          kind={mode ? 'psionic' : 'primary'}
          className="aim-roll"
          aria-disabled={problem !== null}
          onClick={roll}
        >
          Roll: {caught.length || 'nobody'} caught
          {unmeant > 0 && `, ${counted(unmeant, plan.hostile ? 'ally' : 'foe')}`}
        </Button>
      </div>
    </>
  );
}
