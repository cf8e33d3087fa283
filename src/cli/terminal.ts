import { styleText } from 'node:util';
import { Help } from 'commander';
import widthOf from 'fast-string-width';
import { send } from './streams.ts';

// hasColors heeds NO_COLOR and TERM.
const colours = process.stdout.isTTY && process.stdout.hasColors();

function style(format: Parameters<typeof styleText>[0]): (text: string) => string {
  return (text) => (colours ? styleText(format, text) : text);
}

export const bold: (text: string) => string = style('bold');
export const dim: (text: string) => string = style('dim');
export const alarm: (text: string) => string = style('red');
export const accent: (text: string) => string = style('magenta');

/** Prints blocks with an empty line between them, leaving out any that are missing. No text can write over a line. */
export function print(...blocks: (string | false | null | undefined)[]): void {
  send(`${blocks.filter(Boolean).join('\n\n').replace(/\r\n?/g, '\n')}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Replaces the line of progress, which only a terminal is shown. An empty one clears it. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

export function wrap(text: string, indent: number = 0): string {
  const width = Math.min(process.stdout.columns || 100, 100) - indent;
  return new Help().boxWrap(text, width).replace(/^/gm, ' '.repeat(indent));
}

export type Cell = string | number;

/** Columns of figures are set to the right. Columns with nothing in them are left out. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const columns = headings
    .map((heading, index) => ({ heading, cells: rows.map((row) => String(row[index] ?? '')) }))
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ heading, cells }) => {
      const width = cells.reduce((most, cell) => Math.max(most, widthOf(cell)), widthOf(heading));
      const figures = cells.every((cell) => /^[-+<>\d.,/% ]*$/.test(cell));
      return [heading, ...cells].map((cell) => (figures ? gap(cell, width) + cell : cell + gap(cell, width)));
    });
  const line = (row: number): string =>
    columns
      .map((column) => column[row])
      .join('  ')
      .trimEnd();
  return [bold(line(0)), ...rows.map((_, row) => line(row + 1))].join('\n');
}

/** The spaces that bring `text` to `width` columns. Most Chinese characters and emoji take two, and an accent none. */
function gap(text: string, width: number): string {
  return ' '.repeat(width - widthOf(text));
}

/** Labels and values, lined up, leaving out the empty. */
export function facts(entries: readonly (readonly [label: string, value: Cell])[]): string {
  const shown = entries.filter(([, value]) => value !== '');
  const width = Math.max(...shown.map(([label]) => widthOf(label))) + 2;
  return shown
    .map(([label, value]) => dim(label + gap(label, width)) + wrap(String(value), width).trimStart())
    .join('\n');
}
