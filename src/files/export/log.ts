import { gameTime } from '../../text/clock.ts';
import { describeEvent } from '../../text/events.ts';
import type { LogEntry } from '../campaign/campaign.ts';

type Logged = Pick<LogEntry, 'events' | 'note'> & Partial<Pick<LogEntry, 'clock'>>;

/**
 * A log as Markdown: a heading for each round, and a bullet for each action with its rolls beneath.
 * An action starts with the game time if that has changed since the last.
 */
export function writeLog(title: string, actions: Iterable<Logged>): string {
  const lines = [`# ${escaped(title)}`, ''];
  let heading: string | undefined;
  let indent = '';
  let [now, shown] = ['', ''];
  const bullet = (text: string): void => {
    if (heading) {
      lines.push(...(lines.at(-1) === '' ? [] : ['']), `## ${heading}`, '');
      [heading, indent] = [undefined, ''];
    }
    lines.push(`${indent}- ${now === shown ? '' : `**${now}** `}${escaped(text)}`);
    shown = now;
    indent = '  ';
  };
  for (const { events, note, clock } of actions) {
    if (clock !== undefined) now = gameTime(clock);
    indent = '';
    if (note) bullet(note);
    for (const event of events) {
      if (event.type === 'round') heading = describeEvent(event);
      else bullet(describeEvent(event));
      if (event.type === 'fightEnded') heading = 'After the fight';
    }
  }
  return `${lines.join('\n').trimEnd()}\n`;
}

/** Names stay text: nothing in them becomes a tag, a link, emphasis or a list. */
function escaped(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>&#|~$]|^[-+]/g, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}
