import '../fight/turn.css';
import { type ReactNode, useState } from 'react';
import type { OwnView, SeatChoice, View } from '../../seats/view.ts';
import { chance } from '../actions/Chances.tsx';
import { Button } from '../ui/Button.tsx';
import { Chosen } from './Chosen.tsx';
import { make, useLine } from './line.ts';
import { TouchMap } from './TouchMap.tsx';

const groups = ['Attack', 'Other actions', 'Defense, which takes no action', 'Abilities'] as const;

/** Null for those that sit at the foot. */
function groupOf({ step, hostile }: SeatChoice): (typeof groups)[number] | null {
  if (step.do === 'use' || step.do === 'drop') return 'Abilities';
  if (step.do === 'defend') return 'Defense, which takes no action';
  if (step.do === 'advance' || step.do === 'wait' || step.do === 'pass') return null;
  return hostile ? 'Attack' : 'Other actions';
}

const keyOf = ({ step, name }: SeatChoice): string => `${step.do} ${name}`;

/** What has just happened, and all that the player can do about it. */
export function Turn({ view, you, hidden }: { view: View; you: OwnView; hidden: boolean }): ReactNode {
  const waiting = useLine((line) => line.waiting);
  const [key, choose] = useState<string | null>(null);
  const chosen = you.choices.find((each) => keyOf(each) === key && !each.why);
  const [first, ...rest] = view.log.findLast(({ heading }) => !heading)?.sentences ?? [];
  if (chosen && !waiting)
    return (
      <section className="seat-turn" aria-label="Choices" hidden={hidden}>
        <Chosen key={key} view={view} you={you} choice={chosen} onClose={() => choose(null)} />
      </section>
    );

  const isIdle = waiting !== null || you.choices.length === 0;
  return (
    <section className="seat-turn" aria-label="Choices" hidden={hidden}>
      <div className="turn-body">
        <p className="seat-latest" role="status">
          <b>{first}</b> {rest.join(' ')}
        </p>
        {isIdle && view.tokens.length > 0 && !hidden && <TouchMap view={view} you={you} />}
        {you.choices.length === 0 && view.tokens.length === 0 && (
          <p className="lede">{you.why ?? 'Your choices appear here when a fight begins.'}</p>
        )}
        {groups.map((group) => {
          const choices = waiting ? [] : you.choices.filter((each) => groupOf(each) === group);
          return (
            choices.length > 0 && (
              <fieldset key={group} className="offers">
                <legend className="eyebrow">{group}</legend>
                {choices.map((choice) => (
                  <Offer key={keyOf(choice)} choice={choice} you={you} onChoose={() => choose(keyOf(choice))} />
                ))}
              </fieldset>
            )
          );
        })}
      </div>
      {waiting ? (
        <div className="turn-foot seat-waiting">
          <p role="status">
            <b>With the GM</b> <small>{waiting}</small>
          </p>
          <Button onClick={() => make({ type: 'withdraw' })}>Take it back</Button>
        </div>
      ) : (
        <div className="turn-foot">
          {you.choices
            .filter((each) => !groupOf(each) && !each.why && (each.unaimed || each.targets.length > 0))
            .map((choice) => (
              <Button key={keyOf(choice)} onClick={() => choose(keyOf(choice))}>
                {choice.name}
              </Button>
            ))}
        </div>
      )}
    </section>
  );
}

function Offer({ choice, you, onChoose }: { choice: SeatChoice; you: OwnView; onChoose(): void }): ReactNode {
  const { step, name, description, cost, usesLeft, why, works, hostile, area, targets } = choice;
  const isUp = step.do === 'defend' && name === you.sheet.defense;
  const isWide = groupOf(choice) === 'Attack' || groupOf(choice) === 'Other actions';
  const price = [
    works !== null && chance(works),
    isUp ? 'up now' : cost > 0 && `costs ${cost} HP`,
    usesLeft !== null && `${usesLeft} left`,
  ].filter(Boolean);
  const isFar = hostile && isWide && !area && !why && targets.every(({ ally, tooFar }) => ally || tooFar);
  return (
    <button
      type="button"
      className={isWide ? 'offer wide' : 'offer'}
      aria-disabled={why !== null}
      aria-pressed={step.do === 'defend' ? isUp : undefined}
      onClick={() => !why && !isUp && onChoose()}
    >
      <b>{name}</b>{' '}
      <small>
        {why ??
          (step.do === 'act' || step.do === 'strike'
            ? description
            : [...price, ...(isWide || price.length === 0 ? [description] : [])].join(' · '))}
      </small>
      {isFar && <small className="offer-far">No foe is in reach</small>}
    </button>
  );
}
