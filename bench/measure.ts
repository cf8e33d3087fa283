import { spawnSync } from 'node:child_process';
import { bold, type Cell, print, table } from '../src/cli/terminal.ts';

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function repeat(times: number, measure: () => number): number {
  return median(Array.from({ length: times }, measure));
}

/** Runs Node afresh, and returns its output and how long it took. */
export function node(args: readonly string[], input?: string): { output: string; seconds: number } {
  const started = performance.now();
  const run = spawnSync(process.execPath, args, { input, encoding: 'utf8', maxBuffer: 2 ** 30 });
  if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed: ${run.stderr}`);
  return { output: run.stdout, seconds: (performance.now() - started) / 1000 };
}

export const cli: string = 'dist/cli/main.js';

export function showTable(title: string, headings: readonly string[], rows: readonly (readonly Cell[])[]): void {
  print(`${bold(title)}\n${table(headings, rows)}\n`);
}
