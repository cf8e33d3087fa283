import { type ReactNode, useState } from 'react';
import { ifKnowable, stepOdds } from '../../lab/odds.ts';
import type { Situation } from '../../rules/mechanics/action.ts';
import { stepFor } from '../../rules/steps/aiming.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { Chances } from '../actions/Chances.tsx';
import { TargetOptions } from '../actions/TargetOptions.tsx';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { SelectField } from '../ui/fields.tsx';
import type { TurnOffer } from './turn-offers.ts';

interface Props {
  readonly actor: Standing;
  readonly targets: readonly Standing[];
  readonly offer: TurnOffer;
  readonly situation: Situation;
  onClose(): void;
}

/** Gives each blow of a routine its own target. */
export function SplitDialog({ actor, targets, offer, situation, onClose }: Props): ReactNode {
  const { rules, campaign } = useTable();
  const plan = offer.plan!;
  const [chosen, setChosen] = useState(plan.blows.map(() => offer.on!.id));
  // Another tab may have taken someone away meanwhile.
  const target = chosen.map((id) => (targets.find((each) => each.id === id) ?? targets[0]!).id);
  const step = { ...stepFor(plan, actor.id), target, ...situation };
  return (
    <Dialog title="Split the blows" onClose={onClose}>
      <Form submit="Strike" onSubmit={() => takeOrThrow(step).then(onClose)}>
        {[...plan.blows.entries()].map(([place, { name }]) => (
          <SelectField
            key={place}
            label={`${place + 1}. ${name}`}
            value={target[place]}
            onChange={(event) => setChosen(target.with(place, event.target.value))}
          >
            <TargetOptions actor={actor} among={targets} reach={plan.range} />
          </SelectField>
        ))}
        <ul className="stack" aria-label="Odds">
          {ifKnowable(() => stepOdds(rules, campaign.state, step))?.map((odds) => (
            <li key={odds.id} className="row spread">
              <b>{odds.target}</b> <Chances plan={plan} odds={odds} />
            </li>
          ))}
        </ul>
        {offer.warning && <p className="problem">{offer.warning}</p>}
      </Form>
    </Dialog>
  );
}
