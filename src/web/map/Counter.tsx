import type { ReactNode } from 'react';
import type { Badge } from '../../seats/tokens.ts';
import './counter.css';

/** The piece that stands for someone, on the map and in lists. The party's are round, and the others' square. */
export function Counter({ initials, sideColor, out, hidden }: Badge): ReactNode {
  return (
    <span
      className="counter"
      data-initials={initials}
      data-long={initials.length > 3 || undefined}
      data-side-color={sideColor}
      data-out={out || undefined}
      data-hidden={hidden || undefined}
      aria-hidden="true"
    />
  );
}
