import { quote } from '../../base/names.ts';
import { fieldOf, isRecord } from '../validate.ts';
import type { Importer } from './reading.ts';
import { HIT_POINT_STATS } from './roster-tables.ts';
import { addRows } from './rows.ts';
import { headings, plainFields, type Stat } from './stats.ts';
import { columnsOf } from './table.ts';

type Fields = Record<string, unknown>;

/** A field's own name does as well as a heading. */
const keys = {
  ...headings,
  ...Object.fromEntries(
    plainFields.filter((field) => field !== 'move').map((field) => [field, [...headings[field], field]]),
  ),
};

/** A list in JSON whose fields are named as a roster's columns are. */
export const records: Importer = {
  format: 'a list of creatures',

  recognises: (source) =>
    source.isJson &&
    recordsIn(source.document).some((record) => {
      const columns = columnsOf(Object.keys(record), keys);
      return columns.has('name') && HIT_POINT_STATS.some((stat) => columns.has(stat));
    }),

  read({ document }, reading) {
    const all = recordsIn(document);
    reading.expect(all.length);
    const headed = new Map<Stat, string>();
    const unused = new Set<string>();
    const rows = all.map((record, at) => {
      const [names, values] = [Object.keys(record), Object.values(record)];
      const columns = columnsOf(names, keys);
      const used = new Set(columns.values());
      for (const [stat, column] of columns) headed.set(stat, names[column]!);
      for (const [column, name] of names.entries()) if (!used.has(column)) unused.add(name);
      const cells = [...columns].map(([stat, column]) => [stat, cellOf(stat, values[column])]);
      return { place: `entry ${at + 1}`, cells: Object.fromEntries(cells.filter(([, cell]) => cell)) };
    });
    for (const name of unused) reading.ignore('', `The field ${quote(name)} is not used.`);
    addRows(rows, (stat) => headed.get(stat), reading);
  },
};

/** A list, one creature, a list under some key, or creatures under their names. */
function recordsIn(document: unknown): Fields[] {
  const flat = (item: unknown): Fields => {
    const { stats, ...own } = isRecord(item) ? item : {};
    return isRecord(stats) ? { ...stats, ...own } : own;
  };
  if (Array.isArray(document)) return document.map(flat);
  if (!isRecord(document)) return [];
  const values = Object.values(document);
  if (values.every(isRecord))
    return Object.entries(document).map(([name, item]) =>
      fieldOf(item, 'name') ? flat(item) : { name, ...flat(item) },
    );
  const isOne = HIT_POINT_STATS.some((stat) => columnsOf(Object.keys(flat(document)), keys).has(stat));
  const list = values.find((value) => Array.isArray(value) && isRecord(value[0])) as unknown[] | undefined;
  return (isOne || !list ? [document] : list).map(flat);
}

function cellOf(stat: Stat, value: unknown): string {
  if (value === null || typeof value !== 'object') return String(value ?? '').trim();
  if (!Array.isArray(value)) return JSON.stringify(value);
  if (stat === 'special' || stat === 'notes')
    return value.map((each) => (isRecord(each) ? Object.values(each).join(': ') : each)).join('; ');
  return value.some((each) => typeof each === 'object') ? JSON.stringify(value) : value.join(', ');
}
