// Text takes the page's own ink. Each colour has a contrast of 3 to 1 on light and on dark paper, so one drawing
// serves both themes, and each comes with a symbol, a dash and a hatching for those who cannot tell colours apart.

import type { SymbolName } from '@observablehq/plot';

export interface Look {
  readonly colour: string;
  readonly symbol: SymbolName;
  readonly dash: string;
  /** A path on an 8 by 8 tile, or nothing for a solid fill. */
  readonly hatch: string;
}

const looks: readonly Look[] = [
  { colour: '#8a68d0', symbol: 'circle', dash: 'none', hatch: '' },
  { colour: '#a8741a', symbol: 'square', dash: '7 3', hatch: 'M-2 2l4-4M0 8l8-8M6 10l4-4' },
  { colour: '#2a8a82', symbol: 'triangle', dash: '2 3', hatch: 'M0 2h8M0 6h8' },
  { colour: '#c85a45', symbol: 'diamond', dash: '9 3 2 3', hatch: 'M0 0l8 8M0 8l8-8' },
  { colour: '#4a7fc0', symbol: 'cross', dash: '4 4', hatch: 'M2 0v8M6 0v8' },
  { colour: '#857b6d', symbol: 'star', dash: '12 4', hatch: 'M1 2h2M5 6h2' },
  { colour: '#5a8a35', symbol: 'wye', dash: '1 3', hatch: 'M-2 6l4 4M0 0l8 8M6-2l4 4' },
  { colour: '#c05890', symbol: 'hexagon', dash: '6 2 1 2', hatch: 'M0 4h8M4 0v8' },
];

export function lookOf(index: number): Look {
  return looks[index % looks.length]!;
}

export const FONT_SIZE = 13;
export const LINE_HEIGHT = 18;

/** An upper estimate in pixels, since nothing can be measured outside a browser. */
export function widthOf(text: string): number {
  return text.length * FONT_SIZE * 0.54;
}

export function svgElement(
  page: Document,
  name: string,
  attributes: Readonly<Record<string, string | number>>,
  ...children: (Node | string)[]
): SVGElement {
  const element = page.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.append(...children);
  return element;
}

/** The fill of a look, to be referred to as `url(#id)`. */
export function hatching(page: Document, id: string, { colour, hatch }: Look): SVGElement {
  return svgElement(
    page,
    'pattern',
    { id, width: 8, height: 8, patternUnits: 'userSpaceOnUse' },
    svgElement(page, 'rect', { width: 8, height: 8, fill: colour, 'fill-opacity': hatch ? 0.3 : 1 }),
    svgElement(page, 'path', { d: hatch, stroke: colour, 'stroke-width': 1.4 }),
  );
}

/** Breaks text into lines that fit a width in pixels. */
export function linesOf(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
