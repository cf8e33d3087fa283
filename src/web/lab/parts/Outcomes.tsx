import './parts.css';
import type { ReactNode } from 'react';

export interface Outcome {
  readonly name: string;
  readonly chance: number;
  /** The chance as it is shown. */
  readonly figure: string;
  readonly lines: readonly string[];
}

/** The headline: how a fight may end, in large figures. */
export function Outcomes({ outcomes }: { outcomes: readonly Outcome[] }): ReactNode {
  return (
    <dl className="outcomes">
      {[...outcomes.entries()].map(([place, { name, chance, figure, lines }]) => (
        <div key={place} className="card">
          <dt>{name}</dt>
          <dd className="outcome-figure">{figure}</dd>
          <dd className="outcome-bar" aria-hidden>
            <span style={{ width: `${chance * 100}%` }} />
          </dd>
          {lines.map((line) => (
            <dd key={line}>
              <small>{line}</small>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
