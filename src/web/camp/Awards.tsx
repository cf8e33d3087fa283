import type { ReactNode } from 'react';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { takeOrThrow } from '../store/actions.ts';
import { Form } from '../ui/Form.tsx';
import { Checkbox, NumberField, SelectField } from '../ui/fields.tsx';

const awards: Record<string, (target: string[], amount: number) => Step> = {
  XP: (target, amount) => ({ do: 'xp', target, amount }),
  'HP healed': (target, amount) => ({ do: 'heal', target, amount }),
  'Psionic damage healed': (target, amount) => ({ do: 'heal', target, amount, psionic: true }),
  'HP lost': (target, amount) => ({ do: 'damage', target, amount }),
};

export function Awards({ party }: { party: readonly Standing[] }): ReactNode {
  const give = (data: FormData): Promise<unknown> => {
    const target = data.getAll('target').map(String);
    if (target.length === 0) throw new InputError('Tick at least one character.');
    return takeOrThrow(awards[String(data.get('award'))]!(target, Number(data.get('amount'))));
  };
  return (
    <section className="stack awards">
      <h2>XP and healing</h2>
      <Form submit="Give" onSubmit={give}>
        <div className="fields">
          <NumberField name="amount" label="Amount for each" required min={0} max={limits.xp} />
          <SelectField name="award" label="Of what">
            {Object.keys(awards).map((award) => (
              <option key={award}>{award}</option>
            ))}
          </SelectField>
        </div>
        <fieldset className="row" aria-label="To whom">
          {party.map(({ id, name, absent }) => (
            <Checkbox key={id} name="target" value={id} label={name} defaultChecked={!absent} />
          ))}
        </fieldset>
      </Form>
    </section>
  );
}
