import type { ReactNode } from 'react';
import { percent } from '../../base/words.ts';
import { abilityOdds } from '../../lab/odds.ts';
import { abilityTableNotice } from '../../rules/data/ability-table.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { describeAbility } from '../../text/abilities.ts';
import { type Offer, offersOf } from '../actions/offers.ts';
import { UseButton } from '../actions/UseButton.tsx';
import { takeAndTell } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';

export function Abilities({ of }: { of: Standing }): ReactNode {
  const table = useTable();
  return (
    <section>
      <h3>Abilities</h3>
      <ul className="sheet-abilities">
        {offersOf(table, of.id).map((offer) => offer.do === 'use' && <Row key={offer.name} of={of} offer={offer} />)}
      </ul>
      {!table.rules.house.abilities && <small className="sheet-notice">{abilityTableNotice}</small>}
    </section>
  );
}

function Row({ of, offer }: { of: Standing; offer: Offer }): ReactNode {
  const { rules, campaign } = useTable();
  const { name, refusal } = offer;
  const ability = offer.plan?.ability;
  const maintained = of.maintaining.includes(name);
  return (
    <li>
      <p>
        <b>{name}</b> {maintained && <span className="tag psi">maintained</span>}{' '}
        <small>{ability ? describeAbility(ability) : refusal?.message}</small>
      </p>
      <p className="soft">{ability?.description}</p>
      {maintained ? (
        <Button aria-label={`Drop ${name}`} onClick={() => takeAndTell({ do: 'drop', by: of.id, ability: name })}>
          Drop
        </Button>
      ) : (
        ability && (
          <UseButton of={of} offer={offer}>
            Use <span className="visually-hidden">{name}</span>{' '}
            <span className="psi">{percent(abilityOdds(rules, campaign.state, of.id, name), 0)}</span>
          </UseButton>
        )
      )}
    </li>
  );
}
