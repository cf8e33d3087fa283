import { type ReactNode, useState } from 'react';
import { InputError } from '../../base/input-error.ts';
import { kindOf, quote } from '../../base/names.ts';
import { counted } from '../../base/words.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { readAmount } from '../actions/ruling.ts';
import { headCount } from '../foes/copies.ts';
import { takeOrThrow } from '../store/actions.ts';
import { Form } from '../ui/Form.tsx';
import { Checkbox, SelectField, TextField, wholeIn } from '../ui/fields.tsx';
import { useBeaten } from './use-beaten.ts';

const awards: Record<string, (target: string[], typed: string) => Step> = {
  XP: (target, typed) => ({ do: 'xp', target, amount: readXp(typed) }),
  'HP healed': (target, typed) => ({ do: 'heal', target, amount: readAmount(typed) }),
  'Psionic damage healed': (target, typed) => ({ do: 'heal', target, amount: readAmount(typed), psionic: true }),
  'HP lost': (target, typed) => ({ do: 'damage', target, amount: readAmount(typed) }),
};

function readXp(typed: string): number {
  const xp = wholeIn(typed, { min: 0, max: Infinity });
  if (xp === null) throw new InputError(`XP must be a whole number, not ${quote(typed)}.`);
  return xp;
}

export function Awards({ party }: { party: readonly Standing[] }): ReactNode {
  const beaten = useBeaten();
  const levels = beaten.reduce((sum, { level }) => sum + level, 0);
  const [amount, setAmount] = useState('');
  const give = async (data: FormData): Promise<void> => {
    const target = data.getAll('target').map(String);
    if (target.length === 0) throw new InputError('Tick at least one character.');
    await takeOrThrow(awards[String(data.get('award'))]!(target, amount));
    setAmount('');
  };
  return (
    <section className="stack awards" aria-label="XP and healing">
      <h2>XP and healing</h2>
      {beaten.length > 0 && (
        <p className="card">
          <b>Beaten since the last XP:</b>{' '}
          {headCount(beaten.map(({ name, level }) => `${kindOf(name).kind} (level ${level})`))}. That is{' '}
          <b>{counted(levels, 'level')}</b> in all.
        </p>
      )}
      <Form submit="Give" onSubmit={give}>
        <div className="fields">
          <TextField
            label="Amount for each"
            required
            value={amount}
            onChange={({ target }) => setAmount(target.value)}
          />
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
