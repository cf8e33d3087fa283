// Tables as spreadsheets save them or put them on the clipboard.

import Papa from 'papaparse';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { quote } from '../../base/names.ts';
import type { Reading } from './reading.ts';
import { MISTAKEN } from './values/spreadsheet.ts';
import { excerpt, squeezed } from './values/text.ts';

/** What a column may be headed, best first. */
export type Headings<Key extends string> = Readonly<Record<Key, readonly string[]>>;

export interface Row<Key extends string> {
  readonly place: string;
  readonly cells: Partial<Record<Key, string>>;
  /** Why the cells cannot be trusted to be under the right headings. */
  readonly fault?: string;
}

export interface Line {
  readonly number: number;
  /** Where it lies in the text, with its line end. */
  readonly start: number;
  readonly end: number;
  readonly cells: readonly string[];
  readonly misquoted: boolean;
}

export interface Header<Key extends string> {
  readonly delimiter: string;
  readonly line: Line;
  readonly columns: ReadonlyMap<Key, number>;
}

/** The first cell of a row that is a sum or a comment. */
const ASIDE = /^((grand |sub)?totals?:?$|# |\/\/)/i;

/** A cell that a spreadsheet would run or change, or that we would skip. Writers add an apostrophe; we take one off. */
export const NEEDS_GUARD: RegExp = new RegExp(`^'*([=+\\-@\\t\\r]|${MISTAKEN.source}|${ASIDE.source.slice(1)})`, 'i');

const DELIMITERS = ['\t', ';', ',', '|'];
const HEADER_WITHIN = { lines: 50, characters: 50_000 };

/** The first row near the top that `isEnough`, or else the one with the most known headings. It takes two. */
export function findHeader<Key extends string>(
  text: string,
  headings: Headings<Key>,
  isEnough: (header: Header<Key>) => boolean = () => false,
): Header<Key> | undefined {
  const top = text.slice(0, HEADER_WITHIN.characters);
  const found: Header<Key>[] = [];
  for (const delimiter of DELIMITERS.filter((each) => top.includes(each)))
    linesFrom(top, delimiter, undefined, (line) => {
      const header = { delimiter, line, columns: columnsOf(line.cells, headings) };
      if (header.columns.size > 1) found.push(header);
      return line.number < HEADER_WITHIN.lines && !(header.columns.size > 1 && isEnough(header));
    });
  found.sort((a, b) => b.columns.size - a.columns.size);
  return found.filter(isEnough).sort((a, b) => a.line.number - b.line.number)[0] ?? found[0];
}

/** The header that one line would make. */
export function headerOn<Key extends string>(line: string, headings: Headings<Key>): Header<Key> | undefined {
  return /[\t;,|]/.test(line) && !/^[^a-z]*$/i.test(line) ? findHeader(line, headings) : undefined;
}

const indexes = new WeakMap<object, Map<string, { key: string; rank: number }>>();

/** Which of `titles` heads each column. Of two that could, the better heading wins. */
export function columnsOf<Key extends string>(titles: readonly string[], headings: Headings<Key>): Map<Key, number> {
  const index =
    indexes.get(headings) ??
    new Map(
      Object.entries<readonly string[]>(headings).flatMap(([key, names]) =>
        names.map((name, rank) => [gist(name), { key, rank }] as const).reverse(),
      ),
    );
  indexes.set(headings, index);
  const known = titles.flatMap((title, column) => {
    const heading = index.get(gist(title));
    return heading ? [{ ...heading, column }] : [];
  });
  const columns = new Map<Key, number>();
  for (const { key, column } of known.sort((a, b) => a.rank - b.rank))
    if (!columns.has(key as Key)) columns.set(key as Key, column);
  return columns;
}

/** A heading without its case, spacing and punctuation. */
function gist(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, '') || heading;
}

/** The rows under the header. Titles, totals and columns of no use are reported as ignored. */
export function readRows<Key extends string>(all: readonly Line[], header: Header<Key>, reading: Reading): Row<Key>[] {
  const { line: top, columns } = header;
  const lines = all.filter(({ cells }) => cells.some((cell) => !/^[-:= ]*$/.test(cell)));
  const titles = top.cells.map(gist);
  const used = new Set(columns.values());
  for (const column of used)
    if (titles.lastIndexOf(titles[column]!) !== column)
      throw new InputError(`line ${top.number}: Two columns are headed ${quote(top.cells[column]!)}; keep one.`);

  const rows: Row<Key>[] = [];
  const unused = new Set<number>();
  for (const line of lines) {
    if (line.cells.length > limits.columns)
      throw new InputError(`line ${line.number}: It is past the limit of ${limits.columns} columns.`);
    const place = `line ${line.number}`;
    const filled = line.cells.filter(Boolean);
    const repeatsHeader = [...used].every((column) => gist(line.cells[column] ?? '') === titles[column]);
    const isAside = filled.length === 1 || repeatsHeader || ASIDE.test(filled[0]!);
    if (line.number < top.number || (isAside && !line.misquoted)) {
      reading.ignore(place, `${excerpt(filled.join(', '))} is not a row of the table.`);
      continue;
    }
    for (const column of titles.keys()) if (line.cells[column] && !used.has(column)) unused.add(column);
    const cells: Row<Key>['cells'] = {};
    for (const [key, column] of columns)
      if (line.cells[column]) cells[key] = (header.delimiter === '|' ? unmarked : unguarded)(line.cells[column]);
    rows.push({ place, cells, fault: faultIn(line, header) });
  }
  for (const column of unused) {
    const heading = top.cells[column] ? `, ${quote(top.cells[column])},` : '';
    reading.ignore(`line ${top.number}`, `Column ${column + 1}${heading} is not used.`);
  }
  return rows;
}

function faultIn<Key extends string>({ cells, misquoted }: Line, { line, delimiter }: Header<Key>): string | undefined {
  if (misquoted) return 'A quotation mark is not closed, or has more text after it.';
  const [width, headed] = [cells.findLastIndex(Boolean) + 1, line.cells.length];
  if (width <= headed) return undefined;
  return `It has ${width} cells under ${headed} headings. Put quotation marks around any cell with ${quote(delimiter)} in it.`;
}

/** A Markdown cell without the emphasis or the link around it. */
function unmarked(cell: string): string {
  return cell.replace(/^([*_]{1,3})(.+)\1$/, '$2').replace(/^\[([^[\]]+)\]\([^()]*\)$/, '$1');
}

function unguarded(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}

/** Hands `take` each line with anything in it, from the one after `last`, for as long as it wants more. */
export function linesFrom(
  text: string,
  delimiter: string,
  last: Line | undefined,
  take: (line: Line) => boolean,
): void {
  const from = last?.end ?? 0;
  let [number, counted, start] = [last?.number ?? 1, last?.start ?? 0, from];
  Papa.parse<string[]>(text.slice(from), {
    delimiter,
    newline: '\n',
    // The fast way splits the whole text first, though only a few lines may be wanted.
    fastMode: false,
    step: ({ data: parted, errors, meta }, parser) => {
      const data = last ? outOfOneCell(parted, delimiter, last.cells.length) : parted;
      for (; counted < start; counted++) if (text[counted] === '\n') number++;
      const width = data.findLastIndex(Boolean) + 1;
      // One cell past the limit is enough to be refused by.
      const kept = data.slice(0, width > limits.columns ? limits.columns + 1 : limits.columns);
      const cells = kept.map((cell) => cell.trim().replaceAll('\u00a0', ' '));
      const line = { number, start, end: from + meta.cursor, cells, misquoted: errors.length > 0 };
      start = line.end;
      if (width > 0 && !take(line)) parser.abort();
    },
  });
}

/** A spreadsheet that expects another separator puts each line in one cell, and saves that in quotation marks. */
function outOfOneCell(cells: string[], delimiter: string, width: number): string[] {
  if (cells.length > 1 || !cells[0]?.includes(delimiter)) return cells;
  const { data, errors } = Papa.parse<string[]>(cells[0], { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 && data[0]!.length === width ? data[0]! : cells;
}

export function linesAbove<Key extends string>(text: string, { delimiter, line }: Header<Key>): Line[] {
  const lines: Line[] = [];
  linesFrom(text.slice(0, line.start), delimiter, undefined, (each) => lines.push(each) > 0);
  return lines;
}

/** Every line but the header's own. */
export function linesAround<Key extends string>(text: string, header: Header<Key>): Line[] {
  const lines = linesAbove(text, header);
  linesFrom(text, header.delimiter, header.line, (each) => lines.push(each) > 0);
  return lines;
}

/** Refuses a row whose cells may have slipped. */
export function soundCells<Key extends string>({ cells, fault }: Row<Key>): Partial<Record<Key, string>> {
  if (fault) throw new InputError(fault);
  return cells;
}

/** A name from a cell, where it may have been broken over lines. */
export function nameIn(cell: string | undefined): string {
  if (cell === undefined) throw new InputError('It has no name.');
  return /[\n\t]/.test(cell) ? squeezed(cell) : cell;
}
