import { type ReactNode, useRef, useState } from 'react';
import { NumberField, type NumberProps, wholeIn } from './fields.tsx';

interface Props extends Omit<NumberProps, 'value' | 'onChange'> {
  readonly value: number;
  /** What an empty field stands for. Without it, a number must be given. */
  readonly blank?: number;
  readonly onChange: (value: number) => void;
}

/**
 * Passes on each whole number in range as it is typed. Anything else stays on show with its complaint, and the value
 * goes back to what it was beforehand, so that 150 is never taken for the 15 on the way to it.
 */
export function WholeField({ value, blank, onChange, ...field }: Props): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: number } | null>(null);
  const beforehand = useRef(value);
  if (typed && typed.value !== value) setTyped(null);
  return (
    <NumberField
      {...field}
      required={blank === undefined}
      placeholder={blank?.toString()}
      value={typed?.text ?? (value === blank ? '' : value)}
      onFocusCapture={() => {
        beforehand.current = value;
      }}
      onChange={({ target: { value: text } }) => {
        const next = (text === '' ? blank : wholeIn(text, field)) ?? beforehand.current;
        setTyped({ text, value: next });
        if (next !== value) onChange(next);
      }}
    />
  );
}
