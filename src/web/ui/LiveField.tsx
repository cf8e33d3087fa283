import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useListening } from './listening.ts';
import { reporting } from './toast.ts';

interface Props extends Pick<ComponentProps<'input'>, 'inputMode' | 'id'> {
  readonly label: string;
  readonly value: string;
  readonly multiline?: boolean;
  /** An InputError that it throws is shown beneath, and what was typed stays. */
  readonly onCommit: (typed: string) => Promise<unknown>;
}

/** A field with no Save button. Leaving it, or Enter, makes the change; Escape gives it up. */
export function LiveField({ label, value, multiline, onCommit, ...rest }: Props): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const reset = (): void => {
    setDraft(null);
    setProblem(null);
  };
  const commit = (): Promise<void> =>
    reporting(async () => {
      if (draft !== null && draft.trim() !== value) await onCommit(draft);
      reset();
    }, setProblem);

  // Going back a page removes the field without its ever losing the focus.
  const commitOnLeaving = useEffectEvent(commit);
  useEffect(() => () => void commitOnLeaving(), []);

  useListening('beforeunload', (event) => event.preventDefault(), draft !== null);

  const Control = multiline ? 'textarea' : 'input';
  return (
    <>
      <Control
        {...rest}
        aria-label={label}
        aria-invalid={problem !== null}
        autoComplete="off"
        value={draft ?? value}
        data-settled={draft === null || undefined}
        onChange={({ target, nativeEvent }) => {
          // The browser's own undo would bring back a value that is no longer in force.
          const undoing = (nativeEvent as InputEvent).inputType?.startsWith('history');
          if (undoing && (draft === null || !multiline)) return reset();
          setDraft(target.value);
          // Left until the field is, the complaint would go as a button is being pressed, and move it.
          setProblem(null);
        }}
        onBlur={commit}
        onKeyDown={({ key }) => {
          if (key === 'Escape' && !multiline) reset();
          if (key === 'Enter' && !multiline) void commit();
        }}
      />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
