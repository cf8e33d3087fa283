import * as Plot from '@observablehq/plot';
import { grouped, percent, signed } from '../../base/words.ts';
import type { Series, Unit } from './chart.ts';

/** What a kind of chart is given to draw with. */
export interface Canvas {
  readonly width: number;
  /** The fill of the look with this index. */
  fill(index: number): string;
}

/** How one kind of chart is drawn. The titles of the axes and the legend are set around it. */
export interface Layout {
  readonly plot: Plot.PlotOptions & { readonly height: number };
  readonly xTitle: string;
  readonly yTitle: string;
  readonly legend: readonly { readonly name: string; readonly look: number }[];
}

export function legendOf(series: readonly Series[], evenOfOne: boolean = false): Layout['legend'] {
  return series.length > 1 || evenOfOne ? series.map(({ name }, look) => ({ name, look })) : [];
}

export function tickText(unit: Unit): (value: number) => string {
  return (value) => {
    const hundredths = Number((value * 100).toFixed(2));
    if (unit === 'chance') return Number.isInteger(hundredths) ? percent(value, 0) : `${hundredths}%`;
    if (unit === 'points') return value === 0 ? '0' : signed(hundredths);
    return unit === 'whole' && !Number.isInteger(value) ? '' : grouped(Number(value.toFixed(4)));
  };
}

/** From the least to the most that must be shown, always taking in 0. A chance near the top gets its whole scale. */
export function spanOf(series: readonly Series[], unit: Unit, also: number = 0): [number, number] {
  const values = series.flatMap(({ figures }) =>
    figures.flatMap((each) => [each?.value ?? 0, ...(each?.interval ?? [])]),
  );
  const [least, most] = [Math.min(0, also, ...values), Math.max(0, also, ...values)];
  if (most - least < 1e-9) return [0, unit === 'points' ? 0.01 : 1];
  return [least, unit === 'chance' && most > 0.6 ? 1 : most];
}

/** The numbered axis along the foot, with a tick at each of `places` or else as many as there is room for. */
export function footAxis(unit: Unit, width: number, places?: readonly number[]): Plot.Markish {
  return Plot.axisX({
    ticks: places ?? Math.max(3, Math.floor(width / 70)),
    tickFormat: tickText(unit),
    tickSize: 4,
    label: null,
  });
}
