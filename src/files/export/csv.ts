import Papa from 'papaparse';

type Rows = readonly (readonly unknown[])[];

const FORMULA = /^[=+\-@\t\r]/;

/** LibreOffice splits at these as well as at commas, unless it is told not to. */
const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);

/** CSV for a pipe. Text that a spreadsheet would run as a formula stays text. */
export function csvLines(rows: Rows): string {
  return Papa.unparse(rows as unknown[][], { quotes, escapeFormulae: FORMULA, newline: '\n' });
}

/** CSV for a file, with an apostrophe before text that matches `guarded`. Excel needs the mark to read any accents. */
export function csvFile(rows: Rows, guarded: RegExp = FORMULA): string {
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(rows as unknown[][], { quotes, escapeFormulae: guarded })}\r\n`;
}
