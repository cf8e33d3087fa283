import { describeEvent } from '../../text/events.ts';
import type { LogEntry } from '../campaign/campaign.ts';

/** A log as Markdown: a heading for each round, and a bullet for each action with its rolls beneath. */
export function writeLog(title: string, actions: Iterable<Pick<LogEntry, 'events' | 'note'>>): string {
  const lines = [`# ${escaped(title)}`, ''];
  let heading: string | undefined;
  let indent = '';
  const bullet = (text: string): void => {
    if (heading) {
      lines.push(...(lines.at(-1) === '' ? [] : ['']), `## ${heading}`, '');
      [heading, indent] = [undefined, ''];
    }
    lines.push(`${indent}- ${escaped(text)}`);
    indent = '  ';
  };
  for (const { events, note } of actions) {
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
