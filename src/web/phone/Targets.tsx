// The lists from which a player says whom a choice is for, and sees whom it would catch.

import type { ReactNode } from 'react';
import type { OwnView, SeatChoice, Target } from '../../seats/view.ts';
import { chance } from '../actions/Chances.tsx';
import { bandMultiplier } from '../map/AreaShape.tsx';
import { Checkbox, SelectField } from '../ui/fields.tsx';

/** Foes for an attack and friends for a cure, and of those the nearest. */
export function likeliestFirst({ targets, hostile, step, area }: SeatChoice, own: string): Target[] {
  const isForFoes = hostile || step.do === 'advance' || area?.shape === 'cone';
  const rank = ({ id, ally, tooFar }: Target): number =>
    (ally === isForFoes ? 4 : 0) + (tooFar ? 2 : 0) + ((id === own) === isForFoes ? 1 : 0);
  return targets.toSorted((a, b) => rank(a) - rank(b) || (a.feet ?? 0) - (b.feet ?? 0));
}

function factsOf({ ally, feet, tooFar, odds }: Target, { hostile }: SeatChoice): string {
  const chances = odds && [
    `${chance(odds.hit)} to land`,
    odds.coma > 0 && `${chance(odds.coma)} coma`,
    chance(odds.out) !== chance(odds.coma) && `${chance(odds.out)} to fell`,
  ];
  return [ally && hostile && 'ally', feet && `${feet} ft`, ...(tooFar ? ['out of reach'] : (chances ?? []))]
    .filter(Boolean)
    .join(' · ');
}

interface TargetsProps {
  readonly targets: readonly Target[];
  readonly choice: SeatChoice;
  readonly aim: unknown;
  onAim(id: string | null): void;
}

export function Targets({ targets, choice, aim, onAim }: TargetsProps): ReactNode {
  const row = (id: string | null, name: string, facts: string): ReactNode => (
    <label key={id} className="checkbox">
      <input type="radio" name="target" checked={aim === id} onChange={() => onAim(id)} />
      <b>{name}</b> <small>{facts}</small>
    </label>
  );
  return (
    <fieldset className="targets">
      <legend className="eyebrow">{choice.area ? 'Aim at' : 'On whom'}</legend>
      {choice.unaimed && row(null, 'Nobody on the table', '')}
      {targets.map((each) => row(each.id, each.name, factsOf(choice.area ? { ...each, odds: null } : each, choice)))}
    </fieldset>
  );
}

export function Caught({
  caught,
  choice,
  you,
}: {
  caught: readonly Target[];
  choice: SeatChoice;
  you: OwnView;
}): ReactNode {
  return (
    <ul className="row" aria-label="Caught">
      {caught.map(({ id, name, ally, band, odds }) => (
        <li key={id} className={ally === choice.hostile ? 'tag danger' : 'tag'}>
          {name}
          {ally === choice.hostile && (id === you.sheet.id ? ' (you)' : ally ? ' (ally)' : ' (foe)')}
          {band && ` ${bandMultiplier(you.cones, band)}`}
          {odds && ` · ${chance(odds.out)} to fell`}
        </li>
      ))}
    </ul>
  );
}

interface BlowsProps {
  readonly targets: readonly Target[];
  /** A target for each blow, or null while all go to one. */
  readonly chosen: readonly string[] | null;
  readonly usual: readonly string[];
  onChange(chosen: readonly string[] | null): void;
}

export function Blows({ targets, chosen, usual, onChange }: BlowsProps): ReactNode {
  return (
    <>
      <Checkbox label="Split the blows" checked={chosen !== null} onChange={() => onChange(chosen ? null : usual)} />
      {[...(chosen ?? []).entries()].map(([place, id]) => (
        <SelectField
          key={place}
          label={`Blow ${place + 1}`}
          value={id}
          onChange={({ target }) => onChange(chosen!.with(place, target.value))}
        >
          {targets.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </SelectField>
      ))}
    </>
  );
}
