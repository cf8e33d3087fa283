import type { Chart } from '../../src/report/charts/chart.ts';
import { cellText, fileNameOf, type Table } from '../../src/report/charts/table.ts';
import type { Block } from '../../src/report/report.ts';
import { markdownTable } from '../markdown-table.ts';

export function imageOf(chart: Chart): string {
  return `images/playtest/${fileNameOf(chart)}.svg`;
}

/** Where a heading is, as GitHub names it. */
export function anchorOf(heading: string): string {
  return fileNameOf({ title: heading });
}

export function markdownOf(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `### ${block.text}`;
    case 'text':
    case 'note':
      return block.text;
    case 'chart':
      return `![${block.chart.title}](${imageOf(block.chart)})`;
    case 'table':
      return `**${block.title}**\n\n${tableMarkdown(block.table)}`;
  }
}

function tableMarkdown({ columns, rows }: Table): string {
  return markdownTable(
    columns.map(({ heading }) => heading),
    rows.map((row) => row.map((cell, column) => cellText(cell, columns[column]!.unit))),
    columns.flatMap(({ unit }, column) => (unit ? column : [])),
  );
}
