import { listed, listedBriefly } from '../../base/words.ts';
import type { LogEntry } from '../../files/campaign/campaign.ts';
import type { EventType, GameEvent } from '../../rules/state/events.ts';
import { describeEvent } from '../../text/events.ts';

/** An action in one line. */
export function headline({ note, events }: LogEntry): string {
  return note ?? sentencesOf(events)[0]?.text ?? 'Nothing changed.';
}

/** A sentence for each event, but one for all who arrive or leave together. */
export function sentencesOf(events: readonly GameEvent[]): { type: EventType; text: string }[] {
  const runs: { event: GameEvent; ending: string | undefined; names: string[] }[] = [];
  for (const event of events) {
    const ending = event.type === 'added' ? `join ${event.side}` : event.type === 'removed' ? 'are removed' : undefined;
    if (!ending || runs.at(-1)?.ending !== ending) runs.push({ event, ending, names: [] });
    if (event.type === 'added' || event.type === 'removed') runs.at(-1)!.names.push(event.who.name);
  }
  return runs.map(({ event, ending, names }) => ({
    type: event.type,
    text: names.length > 1 ? `${listed(names)} ${ending}.` : describeEvent(event),
  }));
}

/** "Ilsa and Odo", or the first few of a crowd. */
export function namesOf(members: readonly { readonly name: string }[]): string {
  const names = members.map(({ name }) => name);
  return listedBriefly(names, 6);
}
