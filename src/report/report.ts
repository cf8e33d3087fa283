import type { Chart } from './charts/chart.ts';
import { abilitiesChart, modesChart, psionicChanceChart } from './charts/lab-charts.ts';
import type { Table } from './charts/table.ts';
import type { Study } from './study.ts';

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

/** The playtest report as plain data, for the page, the app and the docs to lay out. */
export interface Report {
  readonly title: string;
  /** Which rules were studied. */
  readonly subject: string;
  readonly headlines: readonly string[];
  readonly sections: readonly Section[];
  /** The builds assumed, how the figures were computed, and their limits. */
  readonly method: readonly Block[];
}

/** Puts a study into words and charts. It is quick. */
export function reportOf({ rules, careers }: Study): Report {
  const charts = [psionicChanceChart(rules), abilitiesChart(careers), modesChart(rules, careers[1]!)];
  return {
    title: 'Microlite75 psionics, playtested',
    subject: Object.keys(rules.house).length > 0 ? 'Under house rules.' : 'The rules as written.',
    headlines: [],
    sections: [
      {
        id: 'rarity',
        question: 'How rare are psionics, and when does each mode arrive?',
        verdict: `A new character needs ${rules.psionicDC} on d20 + MIND bonus.`,
        blocks: charts.map((chart) => ({ kind: 'chart', chart })),
      },
    ],
    method: [],
  };
}
