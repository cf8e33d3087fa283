// Labelled native controls. Each takes its element's own props, so it may be controlled or read from FormData.

import './fields.css';
import { type ComponentProps, type ReactNode, useId } from 'react';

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

export function NumberField(props: Labelled & ComponentProps<'input'>): ReactNode {
  return <TextField type="number" onFocus={(event) => event.target.select()} {...props} />;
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
