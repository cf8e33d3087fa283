import { type ReactNode, useState } from 'react';
import { abilityOdds, ifKnowable, stepOdds } from '../../lab/odds.ts';
import type { Situation } from '../../rules/mechanics/action.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { type ActionStep, isActionStep } from '../../rules/steps/steps.ts';
import { describeAbility } from '../../text/abilities.ts';
import { describeAction } from '../../text/actions.ts';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Chances, chance } from './Chances.tsx';
import { type Offer, takesTarget } from './offers.ts';
import { TargetOptions } from './TargetOptions.tsx';

interface Props {
  readonly actor: Standing;
  /** Abilities or actions, among which the GM may still change their mind. */
  readonly offers: readonly Offer[];
  readonly first: string;
  /** Whom a hostile one is likeliest to be for, and whom any other. */
  readonly likely?: { readonly target?: Standing; readonly friend?: Standing };
  readonly situation?: Situation;
  /** Takes the step. An InputError that it throws is shown in the form. */
  onUse(step: ActionStep): Promise<unknown>;
  onClose(): void;
}

/** Reads an ability or an action out, and asks whom it is for. */
export function UseDialog({ actor, offers, first, likely, situation, onUse, onClose }: Props): ReactNode {
  const { rules, campaign, standings } = useTable();
  const [name, setName] = useState(first);
  const [chosen, setChosen] = useState<string>();
  const offer = offers.find((each) => each.name === name);
  if (!offer?.plan) return null;

  const { plan } = offer;
  const { ability } = plan;
  const ways = new Map(
    offer.steps().flatMap(({ step, target }) => (isActionStep(step) ? [[target?.sheet.id ?? '', step] as const] : [])),
  );
  const asks = takesTarget(offer);
  const usual = plan.hostile ? likely?.target?.id : (likely?.friend ?? actor).id;
  const whom = asks ? ([chosen, usual].find((id) => id !== undefined && ways.has(id)) ?? '') : [...ways.keys()][0];
  const way = ways.get(whom ?? '');
  const step = way && { ...way, ...situation };
  const [odds] = (step && whom && plan.hostile && ifKnowable(() => stepOdds(rules, campaign.state, step))) || [];
  const problem = offer.refusal?.message ?? (ways.size === 0 ? `There is nobody to use ${name} on.` : offer.warning);
  const facts = ability ? describeAbility(ability) : describeAction(rules, plan.action);
  return (
    <Dialog title={`${actor.name} uses ${offers.length > 1 ? 'an ability' : name}`} onClose={onClose}>
      <Form
        submit={ability ? `Try it: ${chance(abilityOdds(rules, campaign.state, actor.id, name))}` : 'Use it'}
        disabled={ways.size === 0}
        onSubmit={() => step && onUse(step).then(onClose)}
      >
        {offers.length > 1 ? (
          <SelectField label="Ability" hint={facts} value={name} onChange={({ target }) => setName(target.value)}>
            {offers.map((each) => (
              <option key={each.name}>{each.name}</option>
            ))}
          </SelectField>
        ) : (
          <small>{facts}</small>
        )}
        {ability?.description && <p>{ability.description}</p>}
        {asks && (
          <SelectField
            label="On whom"
            required={!ways.has('')}
            value={whom}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="" hidden={!ways.has('')}>
              {ways.has('') ? 'Nobody on the table' : 'Choose…'}
            </option>
            <TargetOptions
              actor={actor}
              among={standings.combatants.filter(({ id }) => ways.has(id))}
              reach={plan.range}
              helping={!plan.hostile}
            />
          </SelectField>
        )}
        {odds && <Chances plan={plan} odds={odds} />}
        {problem && <p className="problem">{problem}</p>}
      </Form>
    </Dialog>
  );
}
