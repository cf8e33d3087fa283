import { listedBriefly } from '../../base/words.ts';
import type { LogEntry } from '../../files/campaign/campaign.ts';
import { describeEvent } from '../../text/events.ts';

/** An action in one line. */
export function headline({ note, events }: LogEntry): string {
  return note ?? (events[0] ? describeEvent(events[0]) : 'Nothing changed.');
}

/** "Ilsa and Odo", or the first few of a crowd. */
export function namesOf(members: readonly { readonly name: string }[]): string {
  const names = members.map(({ name }) => name);
  return listedBriefly(names, 6);
}
