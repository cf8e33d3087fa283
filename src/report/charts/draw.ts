import * as Plot from '@observablehq/plot';
import type { Chart } from './chart.ts';
import type { Canvas, Layout } from './layout.ts';
import { FONT_SIZE, hatching, LINE_HEIGHT, linesOf, lookOf, svgElement, widthOf } from './look.ts';
import { mapLayout } from './map.ts';
import { barsLayout, gridLayout } from './named.ts';
import { numberedLayout } from './numbered.ts';
import { fileNameOf } from './table.ts';

const layouts = { lines: numberedLayout, columns: numberedLayout, bars: barsLayout, grid: gridLayout, map: mapLayout };

const KEY_WIDTH = 28;

/**
 * The chart with its legend and the titles of its axes, for a width of 300 pixels or more. Its text takes the colour
 * and font of wherever it is put. The title and caption are left to the page.
 */
export function drawChart(chart: Chart, width: number, page: Document): SVGElement {
  const id = (look: number): string => `${fileNameOf(chart)}-${Math.round(width)}-${look}`;
  const canvas: Canvas = { width, fill: (look) => `url(#${id(look)})` };
  const layout = (layouts[chart.kind] as (chart: Chart, canvas: Canvas) => Layout)(chart, canvas);
  const parts: SVGElement[] = [];

  let [left, top] = [0, 0];
  for (const { name, look } of layout.legend) {
    const needed = KEY_WIDTH + 6 + widthOf(name);
    if (left > 0 && left + needed > width) [left, top] = [0, top + LINE_HEIGHT + 2];
    const key =
      chart.kind === 'lines'
        ? lineKey(page, look)
        : svgElement(page, 'rect', { y: 1, width: KEY_WIDTH, height: 16, fill: canvas.fill(look) });
    const label = svgElement(page, 'text', { x: KEY_WIDTH + 6, y: FONT_SIZE }, name);
    parts.push(svgElement(page, 'g', { transform: `translate(${left},${top})` }, key, label));
    left += needed + 10;
  }
  if (layout.legend.length > 0) top += LINE_HEIGHT + 10;

  const write = (text: string, attributes: Record<string, string | number>): void => {
    for (const line of linesOf(text, width)) {
      parts.push(svgElement(page, 'text', { ...attributes, y: top + FONT_SIZE, 'font-weight': 600 }, line));
      top += LINE_HEIGHT;
    }
  };
  write(layout.yTitle, { x: 0 });
  const plot = plotted({ marginTop: 10, marginRight: 14, marginBottom: 24, ...layout.plot, width, document: page });
  plot.setAttribute('transform', `translate(0,${Math.round(top)})`);
  top += Math.round(layout.plot.height);
  write(layout.xTitle, { x: width / 2, 'text-anchor': 'middle' });

  const looks = chart.kind === 'lines' ? [] : new Set([0, ...layout.legend.map(({ look }) => look)]);
  return svgElement(
    page,
    'svg',
    {
      width,
      height: top + 2,
      viewBox: `0 0 ${width} ${top + 2}`,
      role: 'img',
      'aria-label': chart.title,
      fill: 'currentColor',
      'font-size': FONT_SIZE,
    },
    svgElement(page, 'defs', {}, ...[...looks].map((look) => hatching(page, id(look), lookOf(look)))),
    plot,
    ...parts,
  );
}

/** Plot's marks as a group, without the style sheet and the labels that suit only a plot on its own. */
function plotted(options: Plot.PlotOptions & { document: Document }): SVGElement {
  const plot = Plot.plot(options);
  for (const labelled of plot.querySelectorAll('[aria-label]')) labelled.removeAttribute('aria-label');
  const marks = [...plot.children].filter(({ localName }) => localName !== 'style');
  return svgElement(options.document, 'g', { 'text-anchor': 'middle' }, ...marks);
}

function lineKey(page: Document, look: number): SVGElement {
  const { colour, symbol, dash } = lookOf(look);
  const line = Plot.ruleY([0], { stroke: colour, strokeWidth: 2, strokeDasharray: dash });
  const dot = Plot.dot([0], { frameAnchor: 'middle', fill: colour, symbol, r: 3.8 });
  return plotted({ width: KEY_WIDTH, height: LINE_HEIGHT, margin: 0, axis: null, marks: [line, dot], document: page });
}

const SHEET = { width: 720, margin: 20, paper: '#fcf9f1', ink: '#28211a' };

/** The text of an SVG file that stands alone: the chart on its own paper, with its title and caption. */
export function svgOf(chart: Chart, page: Document): string {
  const { width, margin, paper, ink } = SHEET;
  const inner = width - 2 * margin;
  let top = margin;
  const write = (text: string, size: number, weight: number): SVGElement[] =>
    linesOf(text, (inner * FONT_SIZE) / size).map((line) => {
      top += size * 1.35;
      return svgElement(
        page,
        'text',
        { x: margin, y: Math.round(top - 4), 'font-size': size, 'font-weight': weight },
        line,
      );
    });
  const title = write(chart.title, 18, 600);
  const drawing = drawChart(chart, inner, page);
  drawing.setAttribute('x', String(margin));
  drawing.setAttribute('y', String(Math.round(top + 12)));
  top += Number(drawing.getAttribute('height')) + 20;
  const caption = chart.caption ? write(chart.caption, 12, 400) : [];
  const height = Math.round(top + margin);
  return svgElement(
    page,
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      color: ink,
      fill: ink,
      'font-family': "'Source Sans 3', 'Segoe UI', Helvetica, Arial, sans-serif",
    },
    svgElement(page, 'title', {}, chart.title),
    svgElement(page, 'rect', { width, height, fill: paper }),
    ...title,
    drawing,
    ...caption,
    // HTML writes a no-break space by a name that XML does not know.
  ).outerHTML.replaceAll('&nbsp;', '&#160;');
}
