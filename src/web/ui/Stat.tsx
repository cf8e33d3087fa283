import './stat.css';
import type { ReactNode } from 'react';

/** One named number in a `<dl className="stats">`. */
export function Stat({ label, note, children }: { label: string; note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="eyebrow">{label}</dt>
      <dd>
        <span>{children}</span> {note && <small>{note}</small>}
      </dd>
    </div>
  );
}
