import { foeSide, isCharacter } from '../../files/campaign/campaign.ts';
import { fitted } from '../../files/scenario/fitted-sheet.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { latestEntries, type Table } from '../store/table.ts';
import { numbered } from './copies.ts';

/** Those on the table, and those lately removed from the fight under way, whose numbers the players still remember. */
export function namesInUse(table: Table): string[] {
  const { combatants, fight } = table.campaign.state;
  const events = fight ? latestEntries(table, 100).flatMap((entry) => entry.events) : [];
  const thisFight = events.slice(events.findLastIndex((event) => event.type === 'round' && event.round === 1) + 1);
  const removed = thisFight.flatMap((event) => (event.type === 'removed' ? event.who : []));
  return [...combatants, ...removed].map(({ name }) => name);
}

/** Reinforcements join the foes who are already there. */
export function likelySide({ campaign }: Table): string {
  return campaign.state.combatants.findLast((each) => !isCharacter(each))?.side ?? foeSide;
}

export function bringOn(table: Table, sheets: readonly CombatantInput[]): Step {
  const side = likelySide(table);
  return {
    do: 'add',
    combatants: numbered(sheets, namesInUse(table)).map((sheet) => fitted(table.rules, { side, ...sheet })),
  };
}
