import type { ReactNode } from 'react';
import { limits } from '../../base/limits.ts';
import { counted } from '../../base/words.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { takeOrThrow } from '../store/actions.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox, NumberField } from '../ui/fields.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';

interface Props {
  readonly do: 'damage' | 'heal';
  readonly psionic: boolean;
  readonly targets: readonly Standing[];
  onClose(): void;
}

/** Plain damage or healing, such as a spell's. */
export function HarmDialog({ do: action, psionic, targets, onClose }: Props): ReactNode {
  const verb = action === 'damage' ? 'Damage' : 'Heal';
  const submit = async (data: FormData): Promise<void> => {
    await takeOrThrow({
      do: action,
      target: targets.map(({ id }) => id),
      amount: Number(data.get('amount')),
      psionic: data.has('psionic'),
    });
    onClose();
  };
  return (
    <Dialog
      title={`${verb} ${targets.length === 1 ? targets[0]!.name : counted(targets.length, 'combatant')}`}
      onClose={onClose}
    >
      <Form submit={verb} onSubmit={submit}>
        <NumberField
          label={targets.length > 1 ? 'Amount, for each' : 'Amount'}
          name="amount"
          inputMode="numeric"
          min={1}
          max={limits.hp}
          required
        />
        <Checkbox label="Psionic damage, not hit points" name="psionic" defaultChecked={psionic} />
        <ul className="harmed">
          {targets.map((each) => (
            <li key={each.id}>
              <b>{each.name}</b>
              <MarginBar of={each} />
            </li>
          ))}
        </ul>
      </Form>
    </Dialog>
  );
}
