import type { ReactNode } from 'react';
import type { Action, Arms } from '../../rules/data/action.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { ActionList } from '../actions/ActionList.tsx';
import { offersOf, suitsCamp } from '../actions/offers.ts';
import { UseButton } from '../actions/UseButton.tsx';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';

export function Actions({ of }: { of: Standing }): ReactNode {
  const offers = offersOf(useTable(), of.id).filter((offer) => offer.do === 'act' && suitsCamp(offer));
  const save = ({ weapon, actions }: Arms): Promise<unknown> =>
    takeOrThrow({
      do: 'edit',
      target: of.id,
      set: { weapon: weapon ?? undefined, actions },
      clear: weapon ? [] : ['weapon'],
    });
  const usage = ({ name }: Action): ReactNode => {
    const offer = offers.find((each) => each.name === name);
    return (
      offer && (
        <UseButton of={of} offer={offer}>
          Use <span className="visually-hidden">{name}</span>
        </UseButton>
      )
    );
  };
  return (
    <section>
      <h3>Actions</h3>
      <ActionList of={of} onChange={save} beside={usage} />
    </section>
  );
}
