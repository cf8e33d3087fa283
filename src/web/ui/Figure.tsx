import './figure.css';
import type { ReactNode } from 'react';

/** One named number in a `<dl className="figures">`. */
export function Figure({ label, note, children }: { label: string; note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="eyebrow">{label}</dt>
      <dd>
        <span>{children}</span> {note && <small>{note}</small>}
      </dd>
    </div>
  );
}
