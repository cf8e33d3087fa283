// A chart is plain data, so a worker can make one. Its drawing, its table and its files all come from that data.

import type { Interval } from '../../lab/simulation/statistics.ts';

/** `chance` is a share from 0 to 1, and `points` a difference between two such shares. */
export type Unit = 'whole' | 'number' | 'chance' | 'points';

export interface Axis {
  readonly title: string;
  readonly unit: Unit;
}

/** One value, with its 95% interval if it was simulated. */
export interface Figure {
  readonly value: number;
  readonly interval?: Interval | null;
}

export interface Series {
  readonly name: string;
  /** One for each place along the other axis. Null leaves a gap. */
  readonly figures: readonly (Figure | null)[];
}

interface Titled {
  readonly title: string;
  /** What was assumed, and how it was computed. */
  readonly caption?: string;
}

/** Series along a numbered axis. Columns suit a single series, such as a spread of outcomes. */
export interface NumberedChart extends Titled {
  readonly kind: 'lines' | 'columns';
  readonly x: Axis;
  readonly y: Axis;
  readonly xs: readonly number[];
  readonly series: readonly Series[];
  /** A level to mark, such as even odds. */
  readonly reference?: { readonly value: number; readonly label: string };
}

/** Series by name: level bars in groups, or a grid with a row for each series and a number in each shaded cell. */
export interface NamedChart extends Titled {
  readonly kind: 'bars' | 'grid';
  readonly namesTitle: string;
  readonly names: readonly string[];
  /** What the series are, such as "Mode". A grid shows it as the title of its rows. */
  readonly seriesTitle?: string;
  readonly measure: Axis;
  readonly series: readonly Series[];
}

/** A plane of whole numbers, each point of which belongs to one region. */
export interface MapChart extends Titled {
  readonly kind: 'map';
  readonly x: Axis;
  readonly y: Axis;
  readonly regionTitle: string;
  /** Every region that could occur, so that each keeps its look from one map to the next. */
  readonly regions: readonly string[];
  readonly cells: readonly { readonly x: number; readonly y: number; readonly region: string }[];
}

export type Chart = NumberedChart | NamedChart | MapChart;

/** A series of exact values. */
export function exact(name: string, values: readonly (number | null)[]): Series {
  return { name, figures: values.map((value) => (value === null ? null : { value })) };
}
