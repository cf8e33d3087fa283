import './parts.css';
import type { ReactNode } from 'react';
import { grouped, percent, span } from '../../../base/words.ts';
import type { Interval } from '../../../lab/simulation/statistics.ts';

export interface OutcomeCard {
  readonly name: string;
  readonly chance: number;
  /** The chance as it is shown. */
  readonly figure: string;
  readonly lines: readonly string[];
}

const NO_BREAK = '\u00a0';

/** An outcome whose chance was found by trials. */
export function sampled(name: string, chance: number, interval: Interval, trials: number): OutcomeCard {
  const lines = [
    `95% interval: ${span(interval).replaceAll(' ', NO_BREAK)}`,
    ...(chance === 0 ? [`0 of ${grouped(trials)}, which is not to say impossible`] : []),
    ...(chance === 1 ? [`All ${grouped(trials)}, which is not to say certain`] : []),
  ];
  return { name, chance, figure: percent(chance), lines };
}

/** The headline: how a fight may end, in large figures. */
export function Outcomes({ outcomes }: { outcomes: readonly OutcomeCard[] }): ReactNode {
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
