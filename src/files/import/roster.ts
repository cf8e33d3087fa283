import { InputError } from '../../base/input-error.ts';
import { quote } from '../../base/names.ts';
import { listed } from '../../base/words.ts';
import { StatReader } from './read-stats.ts';
import type { Importer } from './reading.ts';
import { headings, type Stat } from './stats.ts';
import { cellsOf, findHeader, type Header, nameIn, readRows } from './table.ts';
import { HIGHEST_DESCENDING } from './values/armor-class.ts';
import { excerpt, plainFigure } from './values/text.ts';

const STAT_LINE = /\b(AC|HD|hp) \d+[;, ]/i;
const HIT_POINT_STATS: readonly Stat[] = ['hp', 'maxHp', 'hd'];

/** A table with a row for each combatant. */
export const roster: Importer = {
  format: 'a roster',

  recognises({ text }) {
    const header = findHeader(text, headings);
    if (!header || STAT_LINE.test(header.line.cells.join(' '))) return false;
    // With no names, it may be only the end of a wrapped stat line.
    return (
      header.columns.has('name') || (HIT_POINT_STATS.some((stat) => header.columns.has(stat)) && !STAT_LINE.test(text))
    );
  },

  read({ text }, reading) {
    const header = findHeader(text, headings)!;
    needOneOf(header, ['name'], 'names');
    needOneOf(header, HIT_POINT_STATS, 'hit points');
    const rows = readRows(text, header, reading);
    reading.expect(rows.length);
    // A column keeps to one kind of AC, and no descending one is above 10.
    const ascends =
      !reading.options.ac && rows.some(({ cells }) => Number(plainFigure(cells.ac ?? '')) > HIGHEST_DESCENDING);

    for (const row of rows)
      reading.addCreature(row.place, (remarks) => {
        const reader = new StatReader({ ...cellsOf(row), name: nameIn(row.cells.name) }, reading.rules, remarks);
        const creature = reader.creature();
        for (const [stat, rest] of Object.entries(reader.unused))
          remarks.ignore(`${excerpt(rest)}, under ${headings[stat as Stat][0]}, is not used.`);
        if (!creature.ac?.bare || !ascends) return creature;
        const why = 'An AC of 10 or less is taken as ascending, as others in its column are.';
        return { ...creature, ac: remarks.assume({ ...creature.ac, bare: false }, why) };
      });
  },
};

function needOneOf({ columns, line }: Header<Stat>, stats: readonly Stat[], what: string): void {
  if (stats.some((stat) => columns.has(stat))) return;
  const choices = stats.map((stat) => quote(headings[stat][0]));
  throw new InputError(`line ${line.number}: There is no column of ${what}. Head one ${listed(choices, 'or')}.`);
}
