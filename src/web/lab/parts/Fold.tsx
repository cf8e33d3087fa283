import './parts.css';
import { type ReactNode, useState } from 'react';

/** A section that opens on request. What is inside costs nothing until it does. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactNode {
  const [shown, setShown] = useState(open);
  return (
    <details className="fold" open={shown} onToggle={(event) => setShown(event.currentTarget.open)}>
      <summary>{title}</summary>
      {shown && children}
    </details>
  );
}
