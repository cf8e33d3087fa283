import { InputError } from '../../base/input-error.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { isCampaign } from '../campaign/format.ts';
import { abilityList, abilitySheet } from './ability-table.ts';
import type { Imported, ImportOptions } from './imported.ts';
import { improvedInitiative } from './improved-initiative.ts';
import { type Importer, Reading } from './reading.ts';
import { records } from './records.ts';
import { roster } from './roster.ts';
import { scenario } from './scenario.ts';
import { Source } from './source.ts';
import { statLines } from './stat-lines/importer.ts';

/** The first that recognises a text reads it. */
const importers: readonly Importer[] = [
  improvedInitiative,
  scenario,
  records,
  abilityList,
  abilitySheet,
  roster,
  statLines,
];

const NOTHING_FOUND =
  'There is nothing here to import. It takes stat lines such as "Bog Rat: HD 1; AC 12", a table headed Name and HP, an ability table headed Name and DC, an Improved Initiative export, or a scenario.';

/**
 * Reads stat lines, a roster, an Improved Initiative export, an ability table or a scenario, whichever the text is.
 * A line that cannot be read is listed under `unread`. It throws an InputError only if the whole text is of no use.
 */
export function importText(text: string, options: ImportOptions = {}): Imported {
  if (isCampaign(text))
    throw new InputError('This is a whole campaign. Open it from the list of campaigns in the app.');
  const source = new Source(text);
  const importer = importers.find((each) => each.recognises(source));
  if (!importer) throw new InputError(NOTHING_FOUND);
  const reading = new Reading(options);
  importer.read(source, reading);
  const { entries, abilities, scenario: whole, assumed, ignored, unapplied, unread, questions } = reading;
  if ([entries, abilities ?? [], unread, questions].every((found) => found.length === 0))
    throw new InputError(NOTHING_FOUND);
  const format = reading.format ?? importer.format;
  return { format, entries, abilities, scenario: whole, assumed, ignored, unapplied, unread, questions };
}

/** Everyone who was read, in order. */
export function combatantsIn({ entries }: Pick<Imported, 'entries'>): CombatantInput[] {
  return entries.flatMap(({ combatants }) => combatants);
}
