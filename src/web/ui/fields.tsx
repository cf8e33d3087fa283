// Labelled native controls. Each takes its element's own props, so it may be controlled or read from FormData.

import './fields.css';
import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { grouped } from '../../base/words.ts';

interface Labelled {
  readonly label: string;
  readonly hint?: ReactNode;
}

type Wiring = { id: string; 'aria-describedby': string | undefined };

function Field({ label, hint, control }: Labelled & { control: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextField({ label, hint, ...rest }: Labelled & ComponentProps<'input'>): ReactNode {
  return <Field label={label} hint={hint} control={(wiring) => <input autoComplete="off" {...wiring} {...rest} />} />;
}

export interface NumberProps extends Labelled, Omit<ComponentProps<'input'>, 'min' | 'max' | 'ref'> {
  readonly min: number;
  readonly max: number;
  /** Leaves the label to screen readers, for a field in a list. */
  readonly bare?: boolean;
}

/** The whole number in range that this text is, or else null. */
export function wholeIn(text: string, { min, max }: Pick<NumberProps, 'min' | 'max'>): number | null {
  const value = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max ? value : null;
}

/** It holds text, since a browser's number field drops what it does not expect, and would make 76 of "7d6". */
export function NumberField({ min, max, hint, bare, onChange, ...rest }: NumberProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const text = String(rest.value ?? typed);
  const complaint =
    text === '' || wholeIn(text, { min, max }) !== null ? '' : `A whole number, ${grouped(min)} to ${grouped(max)}`;
  useLayoutEffect(() => input.current!.setCustomValidity(complaint), [complaint]);
  return (
    <TextField
      ref={input}
      // A phone's number pad has no minus sign.
      inputMode={min < 0 ? 'text' : 'numeric'}
      aria-invalid={complaint !== ''}
      data-bare={bare || undefined}
      hint={complaint || hint}
      onFocus={({ target }) => target.select()}
      onChange={(event) => {
        setTyped(event.target.value);
        onChange?.(event);
      }}
      {...rest}
    />
  );
}

/** Whether every field within holds what it may. The first that does not takes the focus, and says why. */
export function allFit(within: Element): boolean {
  return [...within.querySelectorAll('input')].every((input) => input.reportValidity());
}

export function TextArea({ label, hint, ...rest }: Labelled & ComponentProps<'textarea'>): ReactNode {
  return <Field label={label} hint={hint} control={(wiring) => <textarea rows={3} {...wiring} {...rest} />} />;
}

export function SelectField({ label, hint, ...rest }: Labelled & ComponentProps<'select'>): ReactNode {
  return <Field label={label} hint={hint} control={(wiring) => <select {...wiring} {...rest} />} />;
}

export function Checkbox({ label, ...rest }: { label: ReactNode } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} />
      <span>{label}</span>
    </label>
  );
}
