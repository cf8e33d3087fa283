import { foeSide, isCharacter } from '../../files/campaign/campaign.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { arrivalOf } from '../map/placing.ts';
import { takeOrThrow } from '../store/actions.ts';
import { latestEntries, type Table, table } from '../store/table.ts';
import { numbered } from './copies.ts';

/** Those on the table, and those lately removed from the fight under way, whose numbers the players still remember. */
export function namesInUse(now: Table): string[] {
  const { combatants, fight } = now.campaign.state;
  const events = fight ? latestEntries(now, 100).flatMap((entry) => entry.events) : [];
  const thisFight = events.slice(events.findLastIndex((event) => event.type === 'round' && event.round === 1) + 1);
  const removed = thisFight.flatMap((event) => (event.type === 'removed' ? event.who : []));
  return [...combatants, ...removed].map(({ name }) => name);
}

/** Reinforcements join the foes who are already there. */
export function likelySide({ campaign }: Table): string {
  return campaign.state.combatants.findLast((each) => !isCharacter(each))?.side ?? foeSide;
}

/** Puts copies on the table, numbered and placed. It rejects with an InputError if they cannot come. */
export function bringOn(sheets: readonly CombatantInput[]): Promise<GameEvent[]> {
  const now = table();
  const side = likelySide(now);
  const { step, layout } = arrivalOf(
    now,
    numbered(sheets, namesInUse(now)).map((sheet) => ({ side, ...sheet })),
  );
  return takeOrThrow(step, { layout });
}
