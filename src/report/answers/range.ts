// How widely a finding holds, from what came of changing each assumption.

import { capitalised, listed } from '../../base/words.ts';
import type { Cell, Table } from '../charts/table.ts';
import { type Assumption, assumptions, type Tried, type Variant } from '../study/premises.ts';
import { type Block, prose, table } from './section.ts';

/** How to say one value of each assumption, or several. */
export type Wording = Readonly<Record<Assumption, (values: readonly number[]) => string>>;

const either = (values: readonly number[]): string => listed(values.map(String), 'or');

export const usualWording: Wording = {
  distance: (values) => `at ${either(values)} ft`,
  foeMind: (values) => `against MIND ${either(values)}`,
  level: (values) => `at level ${either(values)}`,
  roundSeconds: (values) => `with ${values.join('- or ')}-second rounds`,
  freeMove: (values) => `with ${values.length > 1 ? 'or without a' : values[0] === 0 ? 'no' : 'a'} free move`,
};

export function whereOf({ assumption, value }: Variant<unknown>, wording: Wording = usualWording): string {
  return wording[assumption]([value]);
}

/**
 * `exception` gives a few words on a result for which the finding does not hold, to follow "But", or else null.
 * `figure` is what shows it.
 */
export function rangeOf<Result>(
  { premise, variants }: Tried<Result>,
  exception: (result: Result) => string | null,
  figure: (result: Result) => string | null,
  { lead = 'Holds', wording = usualWording }: { lead?: string; wording?: Wording } = {},
): string {
  const holds = assumptions.flatMap((assumption) => {
    const kept = variants.filter((each) => each.assumption === assumption && exception(each.result) === null);
    const values = [premise[assumption], ...kept.map(({ value }) => value)].sort((a, b) => a - b);
    return kept.length === 0 ? [] : wording[assumption](values);
  });
  const kinds = new Set(variants.flatMap(({ result }) => exception(result) ?? []));
  const exceptions = [...kinds].map((kind) => {
    const cases = variants.filter(({ result }) => exception(result) === kind);
    const places = cases.map((each) => {
      const shown = figure(each.result);
      return `${whereOf(each, wording)}${shown === null ? '' : ` (${shown})`}`;
    });
    return `${kind} ${listed(places, 'or')}`;
  });
  return prose(
    holds.length > 0 ? `${lead} ${holds.join('; ')}.` : `${lead} only as assumed.`,
    exceptions.length > 0 && `But ${exceptions.join('; ')}.`,
  );
}

/** A row for the usual result, and one for each change of assumption. */
export function rangeTable<Result>(
  title: string,
  { usual, variants }: Tried<Result>,
  headings: readonly string[],
  cells: (result: Result, row: number) => Cell[],
  wording: Wording = usualWording,
): Block {
  const columns: Table['columns'] = headings.map((heading) => ({ heading, unit: 'number' }));
  return table(
    title,
    [{ heading: 'Assumption' }, ...columns],
    [
      ['As assumed', ...cells(usual, 0)],
      ...variants.map((each, index) => [capitalised(whereOf(each, wording)), ...cells(each.result, index + 1)]),
    ],
  );
}
