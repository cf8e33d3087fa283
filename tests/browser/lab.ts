import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import Papa from 'papaparse';
import { TEST_PATIENCE } from '../support/patience.ts';
import { expect } from './fixtures.ts';

/** What the built command line says of a scenario. */
export function cli(args: string[], scenario?: string | object) {
  const input = typeof scenario === 'object' ? JSON.stringify(scenario) : scenario;
  const output = execFileSync(process.execPath, ['dist/cli/main.js', ...args], { input, maxBuffer: 2 ** 26 });
  return args.includes('--json') ? JSON.parse(String(output)) : String(output);
}

export async function openLab(page: Page, tab: string) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Lab' }).click();
  const link = page.getByRole('navigation', { name: 'Lab' }).getByRole('link', { name: tab });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
}

/** Every job on the page has ended, and every chart is drawn. */
export const settled = (page: Page) =>
  expect(page.locator('[data-job=running], .chart-frame:empty')).toHaveCount(0, { timeout: TEST_PATIENCE });

export const status = (page: Page) => page.locator('[data-job]');
export const figure = (page: Page, name: string) => page.getByRole('figure', { name, exact: true });
export const outcome = (page: Page, name: string) =>
  page.locator('.outcomes > div').filter({ has: page.getByText(name, { exact: true }) });
export const chance = (page: Page, name: string) => outcome(page, name).locator('.outcome-figure');

/** The cells that follow a row's heading. */
export const cells = (page: Page, table: string, row: string) =>
  page
    .getByRole('region', { name: table, exact: true })
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: row, exact: true }) })
    .getByRole('cell');

export async function fileOf(chart: Locator, kind: 'CSV' | 'SVG') {
  const [download] = await Promise.all([
    chart.page().waitForEvent('download'),
    chart.getByRole('button', { name: kind }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

/** A chart's figures to ten decimal places, without the headings. */
export async function rowsOf(chart: Locator) {
  const { data } = Papa.parse<(string | number)[]>(await fileOf(chart, 'CSV'), {
    dynamicTyping: true,
    skipEmptyLines: true,
  });
  return data.slice(1);
}

export const near = (value: number) => expect.closeTo(value, 9);
