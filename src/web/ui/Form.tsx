import { type ReactNode, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import { reporting } from './toast.ts';

interface Props {
  /** The words on the submit button. */
  readonly submit: string;
  /** An InputError that it throws is shown above the buttons, and what was typed stays. */
  readonly onSubmit: (data: FormData) => unknown;
  readonly disabled?: boolean;
  /** Other buttons. */
  readonly actions?: ReactNode;
  /** Stays in view beside the buttons, however long the form. */
  readonly summary?: ReactNode;
  readonly children?: ReactNode;
}

export function Form({ submit, onSubmit, disabled, actions, summary, children }: Props): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  return (
    <form
      className="stack"
      onChange={() => summary && setProblem(null)}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (busy.current) return;
        busy.current = true;
        const data = new FormData(event.currentTarget);
        setProblem(null);
        void reporting(() => onSubmit(data), setProblem).finally(() => {
          busy.current = false;
        });
      }}
    >
      {children}
      <div className="form-end stack">
        {problem ? (
          <p className="problem" role="alert">
            {problem}
          </p>
        ) : (
          summary
        )}
        <div className="row">
          {actions}
          <Button kind="primary" type="submit" disabled={disabled}>
            {submit}
          </Button>
        </div>
      </div>
    </form>
  );
}
