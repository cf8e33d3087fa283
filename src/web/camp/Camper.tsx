import type { ReactNode } from 'react';
import { findNamed } from '../../base/names.ts';
import { duration, percent, possessive } from '../../base/words.ts';
import { wakingChance } from '../../lab/waking.ts';
import { emptyState } from '../../rules/state/state.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { offersOf, suitsCamp } from '../actions/offers.ts';
import { UseButton } from '../actions/UseButton.tsx';
import { addressOf } from '../characters/address.ts';
import { Experience } from '../characters/Experience.tsx';
import { Conditions } from '../sheet/Conditions.tsx';
import { SpentOnSpells } from '../sheet/SpentOnSpells.tsx';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';

export function Camper({ of }: { of: Standing }): ReactNode {
  const table = useTable();
  const { rules, campaign } = table;
  const cures = offersOf(table, of.id).filter((offer) => !offer.refusal && suitsCamp(offer) && offer.plan?.onlyHeals);
  const sheet = campaign.state.combatants.find(({ id }) => id === of.id)!;
  return (
    <li className="card stack">
      <h3>
        <a href={`#/${addressOf(of.id)}`}>{of.name}</a>
      </h3>
      <MarginBar of={of} />
      <Conditions of={{ ...of, maintaining: [] }} />
      <SpentOnSpells of={of} />
      {of.coma && (
        <p>
          {of.mayWake ? 'Wakes on an hourly save: ' : 'No save to wake until the margin is above 0. Then it is '}
          <b>{percent(wakingChance(rules, { ...emptyState, combatants: [sheet] }, of.id), 0)}</b> each hour.
        </p>
      )}
      {sheet.maintaining.map(({ ability, secondsLeft }) => (
        <div key={ability} className="upkeep">
          <p>
            <b className="psi">{ability}</b> costs {findNamed(rules.abilities, ability)?.upkeep?.hp} HP in{' '}
            {duration(secondsLeft)}.
          </p>
          <Button
            aria-label={`Drop ${possessive(of.name)} ${ability}`}
            onClick={() => take({ do: 'drop', by: of.id, ability })}
          >
            Drop
          </Button>
        </div>
      ))}
      {cures.length > 0 && (
        <div className="row">
          {cures.map((offer) => (
            <UseButton key={`${offer.do} ${offer.name}`} of={of} offer={offer}>
              {offer.name}
            </UseButton>
          ))}
        </div>
      )}
      <Experience of={of} />
    </li>
  );
}
