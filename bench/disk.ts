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

/** Takes a campaign from a file to the disk, and from there to a browser that has never seen it. */
async function thereAndBack(browser: Browser, url: string, file: string): Promise<{ page: Page; seconds: string[] }> {
  const visit = async (): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.goto(url);
    return page;
  };
  const first = await visit();
  const there = await secondsFor(async () => {
    await first.locator('input[type=file]').setInputFiles(file);
    await saved(first);
  });
  await first.close();
  const page = await visit();
  const back = await secondsFor(async () => {
    await page.locator('.campaign-name').first().click();
    await saved(page);
  });
  return { page, seconds: [there, back] };
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ironwill-'));
  const server = await startServer(['--port', '0', '--data', join(folder, 'data')]);
  const browser = await chromium.launch({ executablePath: process.env.IRONWILL_BROWSER || findBrowser() });
  try {
    const games = [];
    for (const length of LOG_LENGTHS) {
      const file = join(folder, 'crowd.json');
      writeFileSync(file, crowdedFight(length));
      games.push({ length, times: [] as number[], bytes: 0, ...(await thereAndBack(browser, server.url, file)) });
    }
    // The logs take turns, so that whatever else the machine is doing falls on all alike.
    for (let repeat = 0; repeat < REPEATS; repeat++)
      for (const game of games) {
        const { milliseconds, bytes } = await timePass(game.page);
        game.times.push(milliseconds);
        game.bytes = bytes;
      }
    showTable(
      'The copy on disk, with 40 combatants',
      ['Log', 'Action to Saved, ms', 'kB sent', 'File to disk, s', 'Disk to a fresh browser, s'],
      games.map(({ length, times, bytes, seconds }) => [
        grouped(length),
        median(times).toFixed(0),
        (bytes / 1000).toFixed(0),
        ...seconds,
      ]),
    );
  } finally {
    await browser.close();
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}
