import type { ReactNode } from 'react';
import type { Badge } from './figures.ts';
import './counter.css';

/** The piece that stands for someone, on the map and in lists. The party's are round, and the others' square. */
export function Counter({ initials, livery, out, hidden }: Badge): ReactNode {
  return (
    <span
      className="counter"
      data-initials={initials}
      data-livery={livery}
      data-out={out || undefined}
      data-hidden={hidden || undefined}
      aria-hidden="true"
    />
  );
}
