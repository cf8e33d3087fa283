import { type ReactNode, useState } from 'react';
import { grouped } from '../../../base/words.ts';
import { NumberField } from '../../ui/fields.tsx';

interface Props {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** Passes on each whole number in range as it is typed. Anything else is named, and dropped on leaving the field. */
export function WholeField({ value, onChange, ...field }: Props): ReactNode {
  const [unfit, setUnfit] = useState<string | null>(null);
  return (
    <NumberField
      {...field}
      required
      value={unfit ?? value}
      aria-invalid={unfit !== null}
      hint={unfit && `A whole number, ${grouped(field.min)} to ${grouped(field.max)}`}
      onBlur={() => setUnfit(null)}
      onChange={({ target }) => {
        setUnfit(target.validity.valid ? null : target.value);
        if (target.validity.valid) onChange(target.valueAsNumber);
      }}
    />
  );
}
