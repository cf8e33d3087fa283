import { type ReactNode, useState } from 'react';
import { findNamed } from '../../base/names.ts';
import { abilityOdds } from '../../lab/odds.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { describeAbility } from '../../text/modes.ts';
import { take, takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { SelectField } from '../ui/fields.tsx';
import { chance } from './Chances.tsx';
import type { Offer } from './offers.ts';
import { TargetOptions } from './TargetOptions.tsx';
import type { Attention } from './use-attention.ts';

interface Props {
  readonly actor: Standing;
  readonly attention: Attention;
  readonly offers: readonly Offer[];
  readonly first: string;
  onClose(): void;
}

export function AbilityDialog({
  actor,
  attention: { target, targets, picked },
  offers,
  first,
  onClose,
}: Props): ReactNode {
  const { rules, campaign } = useTable();
  const [name, setName] = useState(first);
  const offer = offers.find((each) => each.name === name);
  const ability = findNamed(rules.abilities, name);
  if (!offer || !ability) return null;

  const { effect } = ability;
  const harms = effect?.kind === 'harm';
  const pickedAlly = effect && picked.findLast((each) => each.side === actor.side && targets.includes(each));
  const use = async (data: FormData): Promise<void> => {
    const step: Step = { do: 'use', by: actor.id, ability: name, target: data.get('target')?.toString() || undefined };
    await takeOrThrow(step);
    onClose();
  };
  const drop = (): unknown => take({ do: 'drop', by: actor.id, ability: name }).then(onClose);
  return (
    <Dialog title={`${actor.name} uses an ability`} onClose={onClose}>
      <Form
        submit={`Try it: ${chance(abilityOdds(rules, campaign.state, actor.id, name))}`}
        onSubmit={use}
        actions={actor.maintaining.includes(name) && <Button onClick={drop}>Stop maintaining it</Button>}
      >
        <SelectField
          label="Ability"
          hint={describeAbility(ability)}
          value={name}
          onChange={(event) => setName(event.target.value)}
        >
          {offers.map((each) => (
            <option key={each.name}>{each.name}</option>
          ))}
        </SelectField>
        <p>{ability.description}</p>
        {!effect?.self && (
          <SelectField key={name} label="On whom" name="target" defaultValue={(harms ? target : pickedAlly)?.id}>
            {!harms && <option value="">{effect ? actor.name : 'Nobody in particular'}</option>}
            <TargetOptions actor={actor} among={targets} />
          </SelectField>
        )}
        {offer.warning && <p className="problem">{offer.warning}</p>}
      </Form>
    </Dialog>
  );
}
