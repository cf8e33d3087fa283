type Cells = readonly (string | number)[];

/** A column whose index is in `figures` is set to the right. */
export function markdownTable(headings: Cells, rows: readonly Cells[], figures: readonly number[] = []): string {
  const rule = headings.map((_, column) => (figures.includes(column) ? '--:' : '---'));
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
