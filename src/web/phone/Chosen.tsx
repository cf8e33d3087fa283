import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../base/words.ts';
import type { Point } from '../../rules/state/state.ts';
import type { OwnView, SeatChoice, SeatStep, View } from '../../seats/view.ts';
import type { Area } from '../map/AreaShape.tsx';
import type { Checked } from '../sharing/messages.ts';
import { Button } from '../ui/Button.tsx';
import { check, make, useCanMove } from './line.ts';
import { OwnDice } from './OwnDice.tsx';
import { usePlayer } from './preferences.ts';
import { Blows, Caught, likeliestFirst, Targets } from './Targets.tsx';
import { TouchMap } from './TouchMap.tsx';

interface Props {
  readonly view: View;
  readonly you: OwnView;
  readonly choice: SeatChoice;
  onClose(): void;
}

/** Someone's id, a point, or null for nobody. */
type Aim = string | Point | null;

/** Long enough that a drag keeps well within the relay's limit on rate. */
const SETTLE_MILLISECONDS = 80;

/** One choice, to be aimed and then sent. Nothing is taken on a first tap, since only the GM can undo. */
export function Chosen({ view, you, choice, onClose }: Props): ReactNode {
  const targets = likeliestFirst(choice, you.sheet.id);
  const [picked, aimAt] = useState<Aim>(null);
  const [blows, setBlows] = useState<readonly string[] | null>(null);
  const [isRolling, setRolling] = useState(false);
  const canMove = useCanMove();
  const isGone = typeof picked === 'string' && !targets.some(({ id }) => id === picked);
  const aim = (isGone ? null : picked) ?? (choice.unaimed ? null : (targets[0]?.id ?? null));
  const step = { ...choice.step, ...(Array.isArray(aim) ? { aim } : aim && { target: blows ?? aim }) } as SeatStep;
  const checked = useChecked(step, view);
  const caught = checked?.ok ? checked.caught : [];
  const area = areaOf(choice, view, you, aim);
  const unmeant = caught.filter(({ ally }) => ally === choice.hostile).length;
  const whom = !blows && aim !== you.sheet.id && targets.find(({ id }) => id === aim)?.name;

  const send = (whole: SeatStep): unknown => make({ type: 'act', step: whole }) && onClose();
  return (
    <>
      <div className="chosen-head">
        <h2 className={choice.step.do === 'attack' ? 'psi' : undefined}>{choice.name}</h2>
        <small>{you.sheet.abilities.find(({ name }) => name === choice.name)?.description ?? choice.description}</small>
        {area && <small>Tap or drag on the map to aim.</small>}
      </div>
      {view.tokens.length > 0 && (area || targets.length > 1) && (
        <TouchMap
          view={view}
          you={you}
          area={area}
          marked={choice.area ? caught.map(({ id }) => id) : (blows ?? [String(aim)])}
          onAim={(at) => (typeof at !== 'string' || targets.some(({ id }) => id === at)) && aimAt(at)}
        />
      )}
      <div className="turn-body">
        {choice.area && <Caught caught={caught} choice={choice} you={you} />}
        {!blows && targets.length > 0 && <Targets targets={targets} choice={choice} aim={aim} onAim={aimAt} />}
        {choice.blows > 1 && !choice.area && targets.length > 1 && (
          <Blows targets={targets} chosen={blows} usual={Array(choice.blows).fill(aim)} onChange={setBlows} />
        )}
      </div>
      <div className="turn-foot">
        {checked?.ok === false && <p className="problem">{checked.refusal.message}</p>}
        {choice.warning && <p className="problem">{choice.warning}</p>}
        <Button onClick={onClose}>Back</Button>
        <Button
          kind={choice.step.do === 'attack' ? 'psionic' : 'primary'}
          className="aim-roll"
          disabled={!canMove || checked?.ok === false}
          onClick={() => (usePlayer.getState().typedDice ? setRolling(true) : send(step))}
        >
          {choice.area && checked?.ok
            ? `Roll: ${caught.length || 'nobody'} caught${unmeant > 0 ? `, ${counted(unmeant, choice.hostile ? 'ally' : 'foe')}` : ''}`
            : `${choice.name}${whom ? ` on ${whom}` : ''}`}
        </Button>
      </div>
      {isRolling && <OwnDice step={step} onDone={send} onClose={() => setRolling(false)} />}
    </>
  );
}

/** What the GM's tab last made of the step. It is asked again when the aim or the table changes. */
function useChecked(step: SeatStep, view: View): Checked | null {
  const [checked, setChecked] = useState<Checked | null>(null);
  const text = JSON.stringify(step);
  useEffect(() => {
    const ask = async (): Promise<void> => {
      const answer = await check(JSON.parse(text));
      if (answer) setChecked(answer);
    };
    const timer = setTimeout(ask, SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text, view]);
  return checked;
}

function areaOf({ area, range }: SeatChoice, { tokens }: View, { sheet }: OwnView, aim: Aim): Area | null {
  const placeOf = (id: string): Point | undefined => tokens.find((token) => token.id === id)?.at;
  const from = placeOf(sheet.id);
  const point = Array.isArray(aim) ? (aim as Point) : placeOf((aim as string | null) ?? sheet.id);
  if (!area || !point) return null;
  if (area.shape === 'burst') return { ...area, centre: point };
  return from ? { ...area, from, toward: point, range } : null;
}
