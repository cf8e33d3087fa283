import './dialog.css';
import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './Button.tsx';
import { dismissToast } from './toast.ts';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A modal that is open for as long as it is rendered. Focus goes to `data-autofocus`, or else the first field. */
export function Dialog({ title, onClose, wide, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    // Above a modal a toast cannot be pressed, and a tap on it would reach the button beneath.
    dismissToast();
    dialog.showModal();
    const first = (selector: string): HTMLElement | null => dialog.querySelector(selector);
    (first('[data-autofocus]') ?? first('input, select, textarea') ?? first('[type=submit]'))?.focus();
    // Closing it before it is removed returns the focus to where it was.
    return () => dialog.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file picker's cancel bubbles here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
