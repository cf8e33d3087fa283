import type { Chart } from './charts/chart.ts';
import { drawChart, svgOf } from './charts/draw.ts';
import { cellText, csvOf, fileNameOf, type Table, tableOf } from './charts/table.ts';
import styles from './page.css?inline';
import type { Block, Report, Section } from './report.ts';

/** Every page starts with this, which tells a report from any other file. */
export const PAGE_START =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="Ironwill report">';

/** A page has no script to measure with, so each chart is drawn for a phone and for a desk, and styles pick one. */
const WIDTHS = { narrow: 340, wide: 680 };

const entities: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => entities[letter]!);
}

function tag(name: string, text: string, className?: string): string {
  return `<${name}${className ? ` class="${className}"` : ''}>${escaped(text)}</${name}>`;
}

/** The report as one HTML file, with no script and nothing to fetch. `page` is only used to draw with. */
export function pageOf({ title, subject, premise, sections, method }: Report, page: Document): string {
  const blocks = (all: readonly Block[]): string => all.map((block) => blockOf(block, page)).join('\n');
  const finding = ({ verdict, range, advice }: Section): string =>
    `${tag('p', verdict, 'verdict')}${tag('p', range, 'range')}<p class="advice"><b>To change:</b> ${escaped(advice)}</p>`;
  const summary = sections.map(
    (section) => `<li><a href="#${section.id}">${escaped(section.question)}</a>${finding(section)}</li>`,
  );
  const answers = sections.map(
    (section) =>
      `<section id="${section.id}" class="answer">${tag('h2', section.question)}<div class="finding">${finding(section)}</div>\n${blocks(section.blocks)}</section>`,
  );
  return `${PAGE_START}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
${tag('title', title)}
<style>${styles}</style>
</head><body><main>
<header>${tag('h1', title)}${tag('p', subject, 'subject')}
<ol class="summary" aria-label="Verdicts">${summary.join('\n')}</ol>
<p class="note">${escaped(premise)} <a href="#method">Builds and method</a></p></header>
${answers.join('\n')}
<section id="method">${tag('h2', 'Builds and method')}${blocks(method)}</section>
</main></body></html>
`;
}

function blockOf(block: Block, page: Document): string {
  switch (block.kind) {
    case 'heading':
      return tag('h3', block.text);
    case 'text':
      return tag('p', block.text);
    case 'note':
      return tag('p', block.text, 'note');
    case 'table':
      return tableHtml(block.title, block.table);
    case 'chart':
      return figureOf(block.chart, page);
  }
}

function tableHtml(title: string, { columns, rows }: Table): string {
  const kind = (column: number): string | undefined => columns[column]!.unit && 'number';
  const head = columns.map(({ heading }, column) => tag('th', heading, kind(column))).join('');
  const body = rows.map((row) =>
    row
      .map((cell, column) => tag(column === 0 ? 'th' : 'td', cellText(cell, columns[column]!.unit), kind(column)))
      .join(''),
  );
  return `<div class="table" role="group" tabindex="0" aria-label="${escaped(title)}"><table>${tag('caption', title)}<thead><tr>${head}</tr></thead><tbody><tr>${body.join('</tr><tr>')}</tr></tbody></table></div>`;
}

function figureOf(chart: Chart, page: Document): string {
  const table = tableOf(chart);
  const download = (extension: string, type: string, text: string): string => {
    const label = extension.toUpperCase();
    return `<a download="${fileNameOf(chart)}.${extension}" aria-label="${label} of ${escaped(chart.title)}" href="data:${type};charset=utf-8,${encodeURIComponent(text)}">${label}</a>`;
  };
  const drawings = Object.entries(WIDTHS).map(
    ([name, width]) => `<div class="${name}">${drawChart(chart, width, page).outerHTML}</div>`,
  );
  return `<figure>${tag('figcaption', chart.title)}
${drawings.join('\n')}
${chart.caption ? tag('p', chart.caption, 'note') : ''}
<div class="data"><p class="downloads">${download('csv', 'text/csv', csvOf(table))}${download('svg', 'image/svg+xml', svgOf(chart, page))}</p>
<details><summary>Show as a table</summary>${tableHtml(chart.title, table)}</details></div></figure>`;
}
