import { type ReactNode, useState } from 'react';
import { counted } from '../../base/words.ts';
import { stepSchema } from '../../files/scenario/step-schema.ts';
import { validate } from '../../files/validate.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { describeEffect } from '../../text/actions.ts';
import { fieldInWords } from '../../text/fields.ts';
import { BONUS, ConditionFields, SaveFields } from '../actions/EffectFields.tsx';
import { ReadBack } from '../actions/ReadBack.tsx';
import { type RulingKind, stepOfRuling } from '../actions/ruling.ts';
import { takeOrThrow } from '../store/actions.ts';
import { bind } from '../ui/binding.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox, NumberField, TextField } from '../ui/fields.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';

interface Props {
  readonly kind: RulingKind;
  readonly psionic: boolean;
  readonly targets: readonly Standing[];
  onClose(): void;
}

const verbs: Record<RulingKind, string> = { damage: 'Damage', heal: 'Heal', condition: 'Affect' };

/** Damage, healing, a save or a condition, on the GM's word. */
export function RulingDialog({ kind, psionic, targets, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState<object>(psionic ? { psionic } : {});
  const form = bind(typed, setTyped);
  const ids = targets.map(({ id }) => id);
  const read = (): Step => validate(stepSchema, stepOfRuling(kind, ids, typed), fieldInWords);
  const inWords = (): string => {
    const step = read();
    return step.do === 'affect' ? `${describeEffect(step)}.` : '';
  };
  const saving = 'save' in typed;
  return (
    <Dialog
      title={`${verbs[kind]} ${targets.length === 1 ? targets[0]!.name : counted(targets.length, 'combatant')}`}
      onClose={onClose}
    >
      <Form
        submit={verbs[kind]}
        summary={(saving || 'inflicts' in typed) && <ReadBack words={inWords} />}
        onSubmit={() => takeOrThrow(read()).then(onClose)}
      >
        {kind === 'condition' ? (
          <ConditionFields of={form.within('inflicts')} />
        ) : (
          <div className="fields">
            <TextField
              label={targets.length > 1 ? 'Amount, for each' : 'Amount'}
              placeholder="7, or 3d6"
              required
              {...form.text('amount')}
            />
            <Checkbox label="Psionic damage, not hit points" {...form.tick('psionic')} />
          </div>
        )}
        {kind !== 'heal' && (
          <div className="fields">
            <SaveFields of={form} harms={kind === 'damage'} />
            {saving && <NumberField label="Save ±" placeholder="0" {...BONUS} {...form.text('saveModifier')} />}
          </div>
        )}
        {kind === 'damage' && <ConditionFields of={form.within('inflicts')} />}
        <ul className="affected">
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
