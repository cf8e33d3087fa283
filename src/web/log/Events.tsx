import './log.css';
import type { ReactNode } from 'react';
import type { GameEvent } from '../../rules/state/events.ts';
import { describeEvent } from '../../text/events.ts';

/** Events as sentences, the first leading the rest. */
export function Events({ events, note }: { events: readonly GameEvent[]; note?: string }): ReactNode {
  // A note says what an edit was for, which the names of its fields do not.
  const told = note ? events.filter(({ type }) => type !== 'edited') : events;
  return (
    <p className="events">
      {note && <span>{note} </span>}
      {told.map((event, index) => (
        <span key={index} data-event={event.type}>
          {describeEvent(event)}{' '}
        </span>
      ))}
    </p>
  );
}
