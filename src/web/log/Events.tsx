import './log.css';
import type { ReactNode } from 'react';
import type { GameEvent } from '../../rules/state/events.ts';
import { sentencesOf } from './words.ts';

/** Events as sentences, the first leading the rest. */
export function Events({ events, note }: { events: readonly GameEvent[]; note?: string }): ReactNode {
  // A note says what an edit was for, which the names of its fields do not.
  const told = note ? events.filter(({ type }) => type !== 'edited') : events;
  return (
    <p className="events">
      {note && <span>{note} </span>}
      {sentencesOf(told).map(({ type, text }, index) => (
        <span key={index} data-event={type}>
          {text}{' '}
        </span>
      ))}
    </p>
  );
}
