import './explained.css';
import { type ReactNode, useId, useState } from 'react';
import type { Sum } from '../../rules/state/events.ts';
import { describeTerms } from '../../text/sums.ts';
import { useListening } from './listening.ts';

/** A figure that shows how it comes about, on hover, focus or tap. */
export function Explained({ why, children }: { why: string; children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(false);
  const id = useId();
  const anchor = `--${id.replace(/\W/g, '')}`;
  // A popover's own light dismiss would take the tap that opens it for a tap outside.
  useListening('pointerdown', () => setShown(false), shown);
  useListening('keydown', ({ key }) => key === 'Escape' && setShown(false), shown);
  return (
    <>
      <button
        type="button"
        className="explained"
        style={{ anchorName: anchor }}
        aria-describedby={shown ? id : undefined}
        onPointerEnter={(event) => event.pointerType === 'mouse' && setShown(true)}
        onPointerLeave={(event) => event.pointerType === 'mouse' && setShown(false)}
        onFocus={() => setShown(true)}
        onClick={() => setShown(true)}
        onBlur={() => setShown(false)}
      >
        {children}
      </button>
      {shown && (
        <span
          id={id}
          role="tooltip"
          className="explanation"
          popover="manual"
          style={{ positionAnchor: anchor }}
          ref={(tip) => tip?.showPopover?.()}
        >
          {why}
        </span>
      )}
    </>
  );
}

/** "17", which shows "17 = 10 + 3 MIND + 4 Mental Barrier". */
export function SumOf({ sum, children = sum.total }: { sum: Sum; children?: ReactNode }): ReactNode {
  return <Explained why={`${sum.total} = ${describeTerms(sum)}`}>{children}</Explained>;
}
