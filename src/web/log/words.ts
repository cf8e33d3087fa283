import type { LogEntry } from '../../files/campaign/campaign.ts';
import { describeEvent } from '../../text/events.ts';

/** An action in one line. */
export function headline({ note, events }: LogEntry): string {
  return note ?? (events[0] ? describeEvent(events[0]) : 'Nothing changed.');
}
