import { grouped, percent, points } from '../../base/words.ts';
import { csvFile } from '../../files/export/csv.ts';
import type { Chart, MapChart, Series, Unit } from './chart.ts';

export type Cell = string | number | null;

export interface Table {
  /** A column of numbers has a unit. The first column heads each row. */
  readonly columns: readonly { readonly heading: string; readonly unit?: Unit }[];
  readonly rows: readonly (readonly Cell[])[];
}

/** A cell as it is shown. */
export function cellText(cell: Cell, unit: Unit = 'whole'): string {
  if (typeof cell !== 'number') return cell ?? '–';
  if (unit === 'chance') return percent(cell);
  if (unit === 'points') return points(cell);
  return unit === 'whole' ? grouped(Math.round(cell)) : cell.toFixed(2);
}

/** Everything that the chart draws, for those who cannot see it or want the numbers. */
export function tableOf(chart: Chart): Table {
  switch (chart.kind) {
    case 'lines':
    case 'columns':
      return seriesTable({ heading: chart.x.title, unit: chart.x.unit }, chart.xs, chart.series, chart.y.unit);
    case 'bars':
      return seriesTable({ heading: chart.namesTitle }, chart.names, chart.series, chart.measure.unit);
    case 'grid':
      return {
        columns: [
          { heading: chart.seriesTitle ?? chart.measure.title },
          ...chart.names.map((name) => ({ heading: `${chart.namesTitle}: ${name}`, unit: chart.measure.unit })),
        ],
        rows: chart.series.map(({ name, figures }) => [name, ...figures.map((figure) => figure?.value ?? null)]),
      };
    case 'map':
      return {
        columns: [
          { heading: chart.y.title, unit: 'whole' },
          { heading: `${chart.x.title}, from`, unit: 'whole' },
          { heading: `${chart.x.title}, to`, unit: 'whole' },
          { heading: chart.regionTitle },
        ],
        rows: stretchesOf(chart).map(({ y, from, to, region }) => [y, from, to, region]),
      };
  }
}

function seriesTable(
  first: Table['columns'][number],
  places: readonly Cell[],
  series: readonly Series[],
  unit: Unit,
): Table {
  const columns = series.flatMap(({ name, figures }) => {
    const values = { heading: name, cells: figures.map((figure) => figure?.value ?? null) };
    if (!figures.some((figure) => figure?.interval)) return [values];
    const bounds = ['low', 'high'].map((end, index) => ({
      heading: `${name}, 95% ${end}`,
      cells: figures.map((figure) => figure?.interval?.[index] ?? null),
    }));
    return [values, ...bounds];
  });
  return {
    columns: [first, ...columns.map(({ heading }) => ({ heading, unit }))],
    rows: places.map((place, row) => [place, ...columns.map(({ cells }) => cells[row] ?? null)]),
  };
}

export interface Stretch {
  readonly y: number;
  readonly from: number;
  to: number;
  readonly region: string;
}

/** A map's cells, with neighbours in a row joined where they share a region. */
export function stretchesOf({ cells }: MapChart): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { x, y, region } of cells.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const last = stretches.at(-1);
    if (last?.y === y && last.to === x - 1 && last.region === region) last.to = x;
    else stretches.push({ y, from: x, to: x, region });
  }
  return stretches;
}

/** Numbers are bare, with chances from 0 to 1. */
export function csvOf({ columns, rows }: Table): string {
  const data = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? Number(cell.toFixed(10)) : cell)));
  return csvFile([columns.map(({ heading }) => heading), ...data]);
}

/** A name for a chart's files, without the extension. */
export function fileNameOf({ title }: Pick<Chart, 'title'>): string {
  return (
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'chart'
  );
}
