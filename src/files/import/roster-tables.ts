// Finds the rosters in a text, which may hold stat lines as well.

import { findLabels, isCore } from './stat-lines/labels.ts';
import { Page } from './stat-lines/page.ts';
import { headings, type Stat } from './stats.ts';
import { findHeader, type Header, headerOn, type Line, linesFrom } from './table.ts';

export const HIT_POINT_STATS: readonly Stat[] = ['hp', 'maxHp', 'hd'];

const STAT_TEXT = /\b(?:AC|HD|hp|armou?r class|hit dice|hit points)[*_:|\s]{1,8}\d/i;
/** A line with no figure but that of THAC0, and with some heading of hit points. */
const MAY_BE_HEADER = /^(?=[^\n]{0,2000}?\b(?:h\.?[pd]s?|hit|health|hits)\b)(?:[^\d\n]|(?<=thac)0)*$/gim;

export interface Table {
  readonly header: Header<Stat>;
  /** Under the header, or above it if this is the first table of a text that holds only tables. */
  readonly lines: readonly Line[];
}

export interface Tables {
  readonly tables: readonly Table[];
  /** The text with the tables' lines left empty, if there are stats in what is left. */
  readonly rest?: string;
}

export function firstHeader(text: string): Header<Stat> | undefined {
  const best = findHeader(text, headings, isComplete);
  if (best && isComplete(best)) return best;
  for (const { 0: line, index } of text.matchAll(MAY_BE_HEADER)) {
    const header = headerOn(line, headings);
    if (header && isComplete(header)) return { ...header, line: { ...header.line, ...placeOf(text, index, line) } };
  }
  // One that lacks a column is refused by name, unless it may be only the end of a wrapped stat line.
  const isNear = best && (best.columns.has('name') || hasHitPoints(best));
  return isNear && !STAT_TEXT.test(text) ? best : undefined;
}

function placeOf(text: string, start: number, line: string): Pick<Line, 'number' | 'start' | 'end'> {
  return { number: text.slice(0, start).split('\n').length, start, end: start + line.length + 1 };
}

/** A table of one creature has no column of names, but a title above. */
function isComplete(header: Header<Stat>): boolean {
  const hasAc = (['ac', 'ascendingAc', 'descendingAc'] as const).some((stat) => header.columns.has(stat));
  const isOfPairs = header.line.cells.some((cell) => /^\d+$/.test(cell) || STAT_TEXT.test(cell));
  return (
    hasHitPoints(header) && (header.columns.has('name') || (hasAc && '|\t'.includes(header.delimiter))) && !isOfPairs
  );
}

function hasHitPoints({ columns }: Header<Stat>): boolean {
  return HIT_POINT_STATS.some((stat) => columns.has(stat));
}

export function tablesIn(text: string, first: Header<Stat>): Tables {
  const tables: { header: Header<Stat>; lines: Line[] }[] = [];
  let isMixed = STAT_TEXT.test(text.slice(0, first.line.start));
  for (let header: Header<Stat> | undefined = first; header; ) {
    const table = { header, lines: [] as Line[] };
    tables.push(table);
    header = undefined;
    linesFrom(text, table.header.delimiter, table.header.line, (line) => {
      if (!hasFigures(line, table.header)) {
        const written = text.slice(line.start, line.end);
        const next = headerOn(written.split('\n', 1)[0]!, headings);
        const isNew = next && isComplete(next) && !(next.columns.has('name') && isSame(next, table.header));
        if (isNew) header = { ...next, line: { ...line, cells: next.line.cells, end: endOfLine(text, line.start) } };
        isMixed ||= !isNew && STAT_TEXT.test(written) && !isRow(line, table.header);
      } else isMixed ||= line.cells.length !== table.header.line.cells.length && !isRow(line, table.header);
      if (!header) table.lines.push(line);
      return !header;
    });
  }
  if (!isMixed) return { tables };
  const own = tables.map(({ header, lines }) => ({ header, lines: lines.filter((line) => isRow(line, header)) }));
  return {
    tables: own,
    rest: without(
      text,
      own.flatMap(({ header, lines }) => [header.line, ...lines]),
    ),
  };
}

function isSame(one: Header<Stat>, other: Header<Stat>): boolean {
  return one.delimiter === other.delimiter && [...one.columns].join() === [...other.columns].join();
}

function endOfLine(text: string, start: number): number {
  return text.indexOf('\n', start) + 1 || text.length;
}

function hasFigures({ cells }: Line, { columns }: Header<Stat>): boolean {
  return HIT_POINT_STATS.some((stat) => /^'?[\d½¼０-９]/.test(cells[columns.get(stat) ?? -1] ?? ''));
}

/** Commas part a stat line into cells too, but then the cell for the name has a label in it. */
function isRow(line: Line, header: Header<Stat>): boolean {
  const isFull = line.cells.length === header.line.cells.length;
  const name = line.cells[header.columns.get('name') ?? -1] ?? '';
  if (hasFigures(line, header)) return isFull || (!/^\d+$/.test(name) && findLabels(new Page(name)).length === 0);
  return isFull && !findLabels(new Page(line.cells.slice(0, 3).join(', '))).some(isCore) && !/[.:]$|: /.test(name);
}

function without(text: string, lines: readonly Line[]): string {
  let [rest, done] = ['', 0];
  for (const { start, end } of lines) {
    rest += text.slice(done, start) + text.slice(start, end).replace(/[^\n]+/g, '');
    done = end;
  }
  return rest + text.slice(done);
}
