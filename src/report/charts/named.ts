import * as Plot from '@observablehq/plot';
import type { NamedChart, Unit } from './chart.ts';
import { type Canvas, footAxis, type Layout, legendOf, spanOf } from './layout.ts';
import { LINE_HEIGHT, linesOf, lookOf, widthOf } from './look.ts';
import { cellText } from './table.ts';

const BAR = 16;

/** Each name stands above its bars, so that a long one takes no width from them on a phone. */
export function barsLayout({ names, namesTitle, measure, series }: NamedChart, { width, fill }: Canvas): Layout {
  let depth = 0;
  const groups = names.map((name) => {
    const lines = linesOf(name, width - 30);
    const top = depth;
    depth += lines.length * LINE_HEIGHT + series.length * BAR + 10;
    return { top, text: lines.join('\n'), barsTop: top + lines.length * LINE_HEIGHT };
  });
  const bars = series.map(({ figures }, index) =>
    groups.map(({ barsTop }, at) => ({
      value: figures[at]?.value,
      low: figures[at]?.interval?.[0],
      high: figures[at]?.interval?.[1],
      text: cellText(figures[at]?.value ?? null, measure.unit),
      top: barsTop + index * BAR + 1,
      middle: barsTop + (index + 0.5) * BAR,
      foot: barsTop + (index + 1) * BAR - 1,
    })),
  );
  const all = bars.flat();
  const marginRight = 16 + Math.max(0, ...all.map(({ text }) => widthOf(text)));
  return {
    xTitle: measure.title,
    yTitle: namesTitle,
    legend: legendOf(series),
    plot: {
      height: depth + 34,
      marginLeft: 14,
      marginRight,
      x: { domain: spanOf(series, measure.unit), nice: 4 },
      y: { domain: [depth, 0], axis: null },
      marks: [
        footAxis(measure.unit, width - marginRight),
        Plot.frame({ anchor: 'bottom', strokeOpacity: 0.6 }),
        Plot.text(groups, { y: 'top', text: 'text', frameAnchor: 'left', lineAnchor: 'top', lineHeight: 1.3, dy: 3 }),
        Plot.ruleY(all, { y: 'middle', strokeOpacity: 0.07, strokeWidth: BAR - 2 }),
        bars.map((each, index) => Plot.rect(each, { x1: 0, x2: 'value', y1: 'top', y2: 'foot', fill: fill(index) })),
        Plot.ruleX(all, { x: 0, y1: 'top', y2: 'foot' }),
        Plot.ruleY(all, { y: 'middle', x1: 'low', x2: 'high', strokeWidth: 1.5 }),
        Plot.text(all, { y: 'middle', text: 'text', frameAnchor: 'right', dx: marginRight - 2, fontWeight: 600 }),
      ],
    },
  };
}

export function gridLayout({ names, namesTitle, seriesTitle, measure, series }: NamedChart, { width }: Canvas): Layout {
  const room = Math.min(width * 0.3, Math.max(...series.map(({ name }) => widthOf(name))));
  const most = spanOf(series, measure.unit)[1];
  const cells = series.flatMap(({ name, figures }) =>
    figures.flatMap((figure, at) => (figure ? [{ row: name, column: names[at]!, value: figure.value }] : [])),
  );
  const place = { x: 'column', y: 'row' };
  return {
    xTitle: namesTitle,
    yTitle: `${seriesTitle}, and ${measure.title}${measure.unit === 'chance' ? ' (%)' : ''}`,
    legend: [],
    plot: {
      height: series.length * 32 + 34,
      marginLeft: room + 4,
      marginRight: 0,
      x: { type: 'band', domain: names, padding: 0.06, label: null, tickSize: 0 },
      y: { type: 'band', domain: series.map(({ name }) => name), padding: 0.06 },
      marks: [
        Plot.axisY({ tickSize: 0, tickPadding: 6, label: null, tickFormat: (name) => linesOf(name, room).join('\n') }),
        Plot.cell(cells, {
          ...place,
          fill: lookOf(0).colour,
          fillOpacity: ({ value }) => 0.06 + (0.54 * value) / most,
        }),
        Plot.text(cells, {
          ...place,
          text: ({ value }) => shortText(value, measure.unit),
          fontSize: width < 420 ? 11 : 13,
        }),
      ],
    },
  };
}

function shortText(value: number, unit: Unit): string {
  if (unit !== 'chance') return cellText(value, unit);
  if (value < 0.005) return value > 1e-12 ? '<1' : '0';
  return value >= 0.995 && value < 1 - 1e-12 ? '>99' : (value * 100).toFixed(0);
}
