import * as Plot from '@observablehq/plot';
import type { NumberedChart, Series } from './chart.ts';
import { type Canvas, footAxis, type Layout, legendOf, spanOf, tickText } from './layout.ts';
import { lookOf, widthOf } from './look.ts';

interface Point {
  readonly x: number;
  readonly y: number | undefined;
  readonly low: number | undefined;
  readonly high: number | undefined;
}

export function numberedLayout(chart: NumberedChart, { width, fill }: Canvas): Layout {
  const { kind, x, y, xs, series, reference } = chart;
  const span = spanOf(series, y.unit, reference?.value);
  const slack = kind === 'columns' || xs.length === 1 ? 0.5 : 0;
  const marks = series.map((each, index) => {
    const points = pointsOf(xs, each);
    const { colour, symbol, dash } = lookOf(index);
    const whiskers = Plot.ruleX(points, { x: 'x', y1: 'low', y2: 'high' });
    if (kind === 'columns') {
      const edge = (share: number) => (point: Point) => point.x - 0.42 + (0.84 * share) / series.length;
      return [Plot.rect(points, { x1: edge(index), x2: edge(index + 1), y1: 0, y2: 'y', fill: fill(index) }), whiskers];
    }
    const every = Math.ceil((xs.length * 14) / width);
    return [
      whiskers,
      Plot.line(points, { x: 'x', y: 'y', stroke: colour, strokeWidth: 2, strokeDasharray: dash }),
      Plot.dot(points, { x: 'x', y: 'y', fill: colour, symbol, r: 3.8, filter: (_, at) => at % every === 0 }),
    ];
  });
  const level = reference && [
    Plot.ruleY([reference.value], { strokeOpacity: 0.6, strokeDasharray: '3 3' }),
    Plot.text([reference], { y: 'value', text: 'label', frameAnchor: 'right', dy: -9, fontStyle: 'italic' }),
  ];
  return {
    xTitle: x.title,
    yTitle: y.title,
    legend: legendOf(series, kind === 'lines' && series[0]?.name !== y.title),
    plot: {
      height: Math.min(300, Math.max(220, width * 0.45)),
      marginLeft: 20 + Math.max(...span.map((end) => widthOf(tickText(y.unit)(Number(end.toPrecision(2)))))),
      x: { domain: [Math.min(...xs) - slack, Math.max(...xs) + slack], inset: 6 },
      y: { domain: span, nice: 5 },
      marks: [
        Plot.gridY({ ticks: 5, strokeOpacity: 0.12 }),
        Plot.axisY({ ticks: 5, tickSize: 0, tickFormat: tickText(y.unit), label: null }),
        footAxis(x.unit, width, xs.length * 28 <= width ? xs : undefined),
        Plot.ruleY([0], { strokeOpacity: 0.6 }),
        level,
        marks,
      ],
    },
  };
}

function pointsOf(xs: readonly number[], { figures }: Series): Point[] {
  return xs.map((x, at) => {
    const figure = figures[at];
    return { x, y: figure?.value, low: figure?.interval?.[0], high: figure?.interval?.[1] };
  });
}
