import { DOMParser, parseHTML } from 'linkedom';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { exact } from './chart.ts';
import { drawChart, svgOf } from './draw.ts';
import { csvOf, fileNameOf, tableOf } from './table.ts';

const { document: page } = parseHTML('<html></html>');
const [level, chance] = [
  { title: 'Level', unit: 'whole' },
  { title: 'Chance', unit: 'chance' },
];
const series = [
  exact('<b>Bo</b> & co', [0.25, null]),
  { name: '=1+1', figures: [{ value: 0.5, interval: [0.4, 0.6] }, { value: 1 }] },
];
const numbered = { title: "Bo's odds", x: level, y: chance, xs: [1, 2], series };
const named = { title: 'Sides', namesTitle: 'Level', names: ['A', 'B'], seriesTitle: 'Who', measure: chance, series };
const map = {
  kind: 'map',
  title: 'Moves',
  x: level,
  y: { title: 'Chance', unit: 'whole' },
  regionTitle: 'Move',
  regions: ['Unused', '<b>Bo</b> & co', 'Pass'],
  cells: ['Pass', 'Pass', '<b>Bo</b> & co', 'Pass'].map((region, x) => ({ x, y: 0, region })),
};
const charts = [
  { ...numbered, kind: 'lines' },
  { ...numbered, kind: 'columns' },
  { ...named, kind: 'bars' },
  { ...named, kind: 'grid' },
  map,
];

describe.each(charts)('$kind', (chart) => {
  test('titles both axes, and keeps a name as text', () => {
    const drawing = drawChart(chart, 340, page);
    for (const words of ['Level', 'Chance', '<b>Bo</b>']) expect(drawing.textContent).toContain(words);
    expect(drawing.outerHTML).not.toMatch(/<b>|NaN|undefined/);
  });

  test('makes a file that holds its title, and every fill that it refers to', () => {
    const text = svgOf({ ...chart, caption: 'Small\u00a0print' }, page);
    const file = new DOMParser().parseFromString(text, 'image/svg+xml');
    expect(file.querySelector('title').textContent).toBe(chart.title);
    expect(text).not.toContain('&nbsp;');
    for (const [, id] of text.matchAll(/url\(#(.+?)\)/g)) expect(text).toContain(`id="${id}"`);
  });
});

test('series differ by more than colour', () => {
  const lines = drawChart(charts[0], 680, page).querySelectorAll('g[fill="none"][stroke-width="2"]');
  expect([...lines].map((line) => line.hasAttribute('stroke-dasharray'))).toEqual([false, true]);
  const hatches = drawChart(charts[2], 680, page).querySelectorAll('pattern path');
  expect(new Set([...hatches].map((hatch) => hatch.getAttribute('d'))).size).toBe(2);
});

test('a table has columns for an interval only where there is one', () => {
  const { columns, rows } = tableOf(charts[0]);
  expect(columns.map(({ heading }) => heading).slice(2)).toEqual(['=1+1', '=1+1, 95% low', '=1+1, 95% high']);
  expect(rows).toEqual([
    [1, 0.25, 0.5, 0.4, 0.6],
    [2, null, 1, null, null],
  ]);
});

test("a map's table joins neighbours, and its legend leaves out regions that are not there", () => {
  expect(tableOf(map).rows).toEqual([
    [0, 0, 1, 'Pass'],
    [0, 2, 2, '<b>Bo</b> & co'],
    [0, 3, 3, 'Pass'],
  ]);
  expect(drawChart(map, 680, page).textContent).not.toContain('Unused');
});

test('in CSV a formula stays text, on one line or several, and a negative number stays a number', () => {
  const csv = csvOf({ columns: [{ heading: '@who' }, { heading: 'n' }], rows: [['=A1\n+2', -0.1 - 0.2]] });
  expect(Papa.parse(csv, { skipEmptyLines: true }).data).toEqual([
    ["'@who", 'n'],
    ["'=A1\n+2", '-0.3'],
  ]);
});

test.each([
  ["Bo's odds: ../Zoë", 'bos-odds-zoë'],
  ['?', 'chart'],
])('the files of %j are named %s', (title, name) => {
  expect(fileNameOf({ title })).toBe(name);
});
