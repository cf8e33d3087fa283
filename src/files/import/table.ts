// Tables as spreadsheets save them or put them on the clipboard.

import Papa from 'papaparse';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { quote } from '../../base/names.ts';
import type { Reading } from './reading.ts';
import { excerpt, squeezed } from './values/text.ts';

/** What a column may be headed, best first. */
export type Headings<Key extends string> = Readonly<Record<Key, readonly string[]>>;

export interface Row<Key extends string> {
  readonly place: string;
  readonly cells: Partial<Record<Key, string>>;
  /** Why the cells cannot be trusted to be under the right headings. */
  readonly fault?: string;
}

interface Line {
  readonly number: number;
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

/** A cell that a spreadsheet would run, or that we would skip. Writers put an apostrophe before it; we take one off. */
export const NEEDS_GUARD: RegExp = new RegExp(`^'*([=+\\-@\\t\\r]|${ASIDE.source.slice(1)})`, 'i');

const DELIMITERS = ['\t', ';', ',', '|'];
const HEADER_WITHIN = { lines: 50, characters: 50_000 };

/** The row near the top, and the delimiter, that give the most known headings. It takes two. */
export function findHeader<Key extends string>(text: string, headings: Headings<Key>): Header<Key> | undefined {
  const top = text.slice(0, HEADER_WITHIN.characters);
  const known = Object.entries<readonly string[]>(headings).map(
    ([key, names]) => [key as Key, names.map(gist)] as const,
  );
  let best: Header<Key> | undefined;
  for (const delimiter of DELIMITERS.filter((each) => top.includes(each)))
    for (const line of linesOf(top, delimiter, HEADER_WITHIN.lines)) {
      const typed = line.cells.slice(0, limits.columns).map(gist);
      const found = known.map(
        ([key, names]) => [key, typed.indexOf(names.find((name) => typed.includes(name))!)] as const,
      );
      const columns = new Map(found.filter(([, column]) => column >= 0));
      if (columns.size > (best?.columns.size ?? 1)) best = { delimiter, line, columns };
    }
  return best;
}

/** A heading without its case, spacing and punctuation. */
function gist(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, '') || heading;
}

/** The rows under the header. Titles, totals and columns of no use are reported as ignored. */
export function readRows<Key extends string>(text: string, header: Header<Key>, reading: Reading): Row<Key>[] {
  const { delimiter, line: top, columns } = header;
  const lines = linesOf(text, delimiter).filter(({ cells }) => cells.some((cell) => !/^[-:= ]*$/.test(cell)));
  const titles = top.cells.map(gist);
  const used = new Set(columns.values());
  for (const column of used)
    if (titles.lastIndexOf(titles[column]!) !== column)
      throw new InputError(`line ${top.number}: Two columns are headed ${quote(top.cells[column]!)}; keep one.`);

  const rows: Row<Key>[] = [];
  const unused = new Set<number>();
  for (const line of lines) {
    if (line.number === top.number) continue;
    const place = `line ${line.number}`;
    const filled = line.cells.filter(Boolean);
    const repeatsHeader = [...used].every((column) => gist(line.cells[column] ?? '') === titles[column]);
    const isAside = filled.length === 1 || repeatsHeader || ASIDE.test(filled[0]!);
    if (line.number < top.number || (isAside && !line.misquoted)) {
      reading.ignore(place, `${excerpt(filled.join(', '))} is not a row of the table.`);
      continue;
    }
    for (const column of titles.keys()) if (line.cells[column] && !used.has(column)) unused.add(column);
    const cells = [...columns].map(([key, column]) => [key, unguarded(line.cells[column] ?? '')]);
    rows.push({ place, cells: Object.fromEntries(cells.filter(([, cell]) => cell)), fault: faultIn(line, header) });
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

function unguarded(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell;
}

function linesOf(text: string, delimiter: string, preview: number = 0): Line[] {
  const lines: Line[] = [];
  let [number, start] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview,
    step: ({ data, errors, meta }) => {
      const width = data.findLastIndex(Boolean) + 1;
      if (preview === 0 && width > limits.columns)
        throw new InputError(`line ${number}: It is past the limit of ${limits.columns} columns.`);
      const cells = data.slice(0, limits.columns).map((cell) => cell.trim().replaceAll('\u00a0', ' '));
      if (width > 0) lines.push({ number, cells, misquoted: errors.length > 0 });
      for (; start < meta.cursor; start++) if (text[start] === '\n') number++;
    },
  });
  return lines;
}

/** Refuses a row whose cells may have slipped. */
export function cellsOf<Key extends string>({ cells, fault }: Row<Key>): Partial<Record<Key, string>> {
  if (fault) throw new InputError(fault);
  return cells;
}

/** A name from a cell, where it may have been broken over lines. */
export function nameIn(cell: string | undefined): string {
  if (cell === undefined) throw new InputError('It has no name.');
  return /[\n\t]/.test(cell) ? squeezed(cell) : cell;
}
