import type { Chart } from '../charts/chart.ts';
import type { Table } from '../charts/table.ts';

/** All text is plain. A note is the small print: what was assumed, or what could not be worked out. */
export type Block =
  | { readonly kind: 'text' | 'note' | 'heading'; readonly text: string }
  | { readonly kind: 'chart'; readonly chart: Chart }
  | { readonly kind: 'table'; readonly title: string; readonly table: Table };

export interface Section {
  /** Fit to be an anchor. */
  readonly id: string;
  readonly question: string;
  /** The short answer. */
  readonly verdict: string;
  readonly blocks: readonly Block[];
}

/** A paragraph of whichever sentences apply. */
export function text(...sentences: readonly (string | false | undefined)[]): Block {
  return { kind: 'text', text: prose(...sentences) };
}

export function prose(...sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
