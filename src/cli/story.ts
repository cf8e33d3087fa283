// A game as the terminal shows it: the log, and where everyone stands.

import { possessive } from '../base/words.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import type { GameEvent } from '../rules/state/events.ts';
import type { Standings } from '../rules/steps/standing.ts';
import { conditionsOf } from '../text/actions.ts';
import { describeEvent } from '../text/events.ts';
import { marked } from '../text/modes.ts';
import { accent, alarm, bold, table } from './terminal.ts';

/** The events of one step. What follows from its first event is indented beneath it. */
export function tell(events: readonly GameEvent[]): string[] {
  return events.map((event, index) => {
    // The later lines of a note are set off, so that none can pass for an event or write over one.
    const sentence = describeEvent(event).replace(/\r\n?|\n/g, '\n    | ');
    if (event.type === 'round') return `\n${bold(sentence)}`;
    const paint =
      event.type === 'coma' || event.type === 'down' ? alarm : event.type === 'manifested' ? accent : String;
    return `${index === 0 || event.type === events[0]?.type ? '' : '  '}${paint(sentence)}`;
  });
}

export function showStandings(rules: Ruleset, { round, turn, combatants }: Standings): string {
  const rows = combatants.map((each) => [
    each.name,
    each.side,
    each.level,
    `${each.hp}/${each.maxHp}`,
    each.psionicDamage,
    each.margin,
    each.psionicAC,
    marked(rules, each.defense ?? ''),
    conditionsOf(each).join(', '),
    each.maintaining.join(', '),
  ]);
  const headings = ['Name', 'Side', 'Level', 'HP', 'Psi dmg', 'Margin', 'Psi AC', 'Defense', 'State', 'Maintaining'];
  const now =
    round === null ? 'No fight is on.' : `Round ${round}: ${turn ? `${possessive(turn)} turn` : 'everyone is out'}.`;
  return `${table(headings, rows)}\n\n${now}`;
}
