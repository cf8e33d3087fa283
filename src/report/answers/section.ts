import type { Chart } from '../charts/chart.ts';
import type { Table } from '../charts/table.ts';

/** All text is plain. A note is the small print: what was assumed, or what could not be worked out. */
export type Block =
  | { readonly kind: 'text' | 'note' | 'heading'; readonly text: string }
  | { readonly kind: 'chart'; readonly chart: Chart }
  | { readonly kind: 'table'; readonly title: string; readonly table: Table };

export interface Answer {
  /** In a sentence or two. */
  readonly verdict: string;
  /** How widely that holds, and where it does not. */
  readonly range: string;
  /** What to change, or that nothing need be. */
  readonly advice: string;
  /** The evidence. */
  readonly blocks: readonly Block[];
}

export interface Section extends Answer {
  /** Fit to be an anchor. */
  readonly id: string;
  readonly question: string;
}

/** For rules under which the question does not arise. */
export function noAnswer(verdict: string, blocks: readonly Block[] = []): Answer {
  return { verdict, range: 'There is nothing to try under other assumptions.', advice: 'Nothing.', blocks };
}

export function table(title: string, columns: Table['columns'], rows: Table['rows']): Block {
  return { kind: 'table', title, table: { columns, rows } };
}

export function note(...sentences: readonly (string | false | undefined)[]): Block {
  return { kind: 'note', text: prose(...sentences) };
}

/** A paragraph of whichever sentences apply. */
export function text(...sentences: readonly (string | false | undefined)[]): Block {
  return { kind: 'text', text: prose(...sentences) };
}

export function prose(...sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
