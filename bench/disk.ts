// How soon an action is on the disk, through the real server, and what it takes to get a whole campaign there and back.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import { grouped } from '../src/base/words.ts';
import { findBrowser } from '../tests/browser/find-browser.ts';
import { button } from '../tests/browser/fixtures.ts';
import { startServer } from '../tests/support/server.ts';
import { median, showTable } from './measure.ts';
import { crowdedFight } from './table.ts';

const LOG_LENGTHS = [100, 10_000, 100_000];
const REPEATS = 25;

const saved = (page: Page): Promise<void> => page.locator('[data-saving=saved]').waitFor({ timeout: 300_000 });

async function secondsFor(work: () => Promise<unknown>): Promise<string> {
  const started = performance.now();
  await work();
  return ((performance.now() - started) / 1000).toFixed(1);
}

/** Milliseconds from the press until the masthead says Saved again, and the bytes that went to the server. */
async function timePass(page: Page): Promise<{ milliseconds: number; bytes: number }> {
  const [request, milliseconds] = await Promise.all([
    page.waitForRequest((each) => each.method() === 'POST'),
    button(page, 'Pass').evaluate(
      (pass: HTMLElement) =>
        new Promise<number>((resolve) => {
          const pressed = performance.now();
          const status = document.querySelector<HTMLElement>('[data-saving]')!;
          new MutationObserver((_, observer) => {
            if (status.dataset.saving !== 'saved') return;
            observer.disconnect();
            resolve(performance.now() - pressed);
          }).observe(status, { attributes: true });
          pass.click();
        }),
    ),
  ]);
  return { milliseconds, bytes: request.postDataBuffer()!.length };
}

async function measure(browser: Browser, logLength: number): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'ironwill-'));
  const server = await startServer(['--port', '0', '--data', join(folder, 'data')]);
  const visit = async (): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.goto(server.url);
    return page;
  };
  try {
    writeFileSync(join(folder, 'crowd.json'), crowdedFight(logLength));
    const first = await visit();
    const there = await secondsFor(async () => {
      await first.locator('input[type=file]').setInputFiles(join(folder, 'crowd.json'));
      await saved(first);
    });
    await first.close();
    const page = await visit();
    const back = await secondsFor(async () => {
      await page.locator('.campaign-name').click();
      await saved(page);
    });
    const passes = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) passes.push(await timePass(page));
    await page.close();
    const [milliseconds, bytes] = [median(passes.map((each) => each.milliseconds)), passes.at(-1)!.bytes];
    return [grouped(logLength), milliseconds.toFixed(0), (bytes / 1000).toFixed(0), there, back];
  } finally {
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}

export async function run(): Promise<void> {
  const browser = await chromium.launch({ executablePath: process.env.IRONWILL_BROWSER || findBrowser() });
  try {
    const rows = [];
    for (const length of LOG_LENGTHS) rows.push(await measure(browser, length));
    showTable(
      'The copy on disk, with 40 combatants',
      ['Log', 'Action to Saved, ms', 'kB sent', 'File to disk, s', 'Disk to a fresh browser, s'],
      rows,
    );
  } finally {
    await browser.close();
  }
}
