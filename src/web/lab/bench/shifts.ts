import { percent, points } from '../../../base/words.ts';
import type { Cell, Table } from '../../../report/charts/table.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';

export interface RulesOnTrial {
  readonly before: Ruleset;
  readonly after: Ruleset;
}

export function chanceShift(name: string, before: number, after: number): Cell[] {
  return [name, percent(before), percent(after), points(after - before)];
}

/** Its change is written as a chance's is: signed, to one decimal place. */
export function amountShift(name: string, before: number, after: number): Cell[] {
  return [name, before.toFixed(1), after.toFixed(1), points((after - before) / 100)];
}

/** Rows from the two functions above. A row may go on to fill `more` columns. */
export function shiftTable(heading: string, rows: readonly Cell[][], ...more: string[]): Table {
  const figures = ['Before', 'After', 'Change', ...more].map((name) => ({ heading: name, unit: 'number' as const }));
  return {
    columns: [{ heading }, ...figures],
    rows: rows.map((row) => [row[0]!, ...figures.map((_, column) => row[column + 1] ?? '')]),
  };
}
