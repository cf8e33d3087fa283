import './parts.css';
import type { ReactNode } from 'react';
import { cellText, type Table } from '../../../report/charts/table.ts';

export function DataTable({ title, table: { columns, rows } }: { title: string; table: Table }): ReactNode {
  const align = (column: number): string | undefined => (column > 0 && columns[column]!.unit ? 'figure' : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="data-table" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {[...columns.entries()].map(([column, { heading }]) => (
              <th key={column} scope="col" className={align(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([row, cells]) => (
            <tr key={row}>
              {[...cells.entries()].map(([column, cell]) => {
                const Tag = column === 0 ? 'th' : 'td';
                return (
                  <Tag key={column} scope={column === 0 ? 'row' : undefined} className={align(column)}>
                    {cellText(cell, columns[column]!.unit)}
                  </Tag>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
