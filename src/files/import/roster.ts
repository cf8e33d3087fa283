import { InputError } from '../../base/input-error.ts';
import { quote } from '../../base/names.ts';
import { listed } from '../../base/words.ts';
import type { Importer, Reading } from './reading.ts';
import { firstHeader, HIT_POINT_STATS, type Table, tablesIn } from './roster-tables.ts';
import { addRows } from './rows.ts';
import { statLines } from './stat-lines/importer.ts';
import { kindOfLine } from './stat-lines/lines.ts';
import { headings, type Stat } from './stats.ts';
import { type Header, type Line, linesAbove, readRows } from './table.ts';
import { trimmed } from './values/text.ts';

/** Tables with a row for each combatant, and any stat lines around them. */
export const roster: Importer = {
  format: 'a roster',

  recognises: ({ text, isJson }) => !isJson && firstHeader(text) !== undefined,

  read({ text }, reading) {
    const first = firstHeader(text)!;
    const { tables, rest } = tablesIn(text, first);
    const above = rest === undefined ? linesAbove(text, first) : [];
    for (const [at, table] of tables.entries())
      readTable({ ...table, lines: [...(at === 0 ? above : []), ...table.lines] }, text, reading);
    if (rest === undefined) return;
    reading.format = `${roster.format} and ${statLines.format}`;
    statLines.read({ text: rest }, reading);
    reading.putInOrderOfLines();
  },
};

const TITLE_WITHIN = 3000;

function readTable({ header, lines }: Table, text: string, reading: Reading): void {
  const title = header.columns.has('name') ? undefined : titleAbove(text, header.line);
  const rows = readRows(lines, header, reading);
  if (!title || rows.length !== 1) needOneOf(header, ['name'], 'names');
  needOneOf(header, HIT_POINT_STATS, 'hit points');
  const named = title ? rows.map((row) => ({ ...row, cells: { ...row.cells, name: title } })) : rows;
  if (title) reading.assumed.push({ place: rows[0]!.place, text: `With no column of names, it is ${quote(title)}.` });
  addRows(
    named,
    (stat) => (title && stat === 'name' ? 'Monster' : header.line.cells[header.columns.get(stat) ?? -1]),
    reading,
  );
}

function titleAbove(text: string, { start }: Line): string | undefined {
  const lines = text.slice(Math.max(0, start - TITLE_WITHIN), start).split('\n');
  const title = lines
    .map((line) => trimmed(line, ' *_'))
    .findLast((line) => kindOfLine(line) === 'title' && !line.includes('|'));
  return title && trimmed(title, ' #*_', ' #*_:');
}

function needOneOf({ columns, line }: Header<Stat>, stats: readonly Stat[], what: string): void {
  if (stats.some((stat) => columns.has(stat))) return;
  const choices = stats.map((stat) => quote(headings[stat][0]));
  throw new InputError(`line ${line.number}: There is no column of ${what}. Head one ${listed(choices, 'or')}.`);
}
