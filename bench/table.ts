// How soon the fight screen answers a key, in real Chromium, and how much script it takes to get there.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Browser, chromium, type Page } from '@playwright/test';
import { grouped } from '../src/base/words.ts';
import { writeCampaign } from '../src/files/campaign/file.ts';
import type { CombatantInput } from '../src/rules/state/sheet.ts';
import type { Step } from '../src/rules/steps/steps.ts';
import { campaignOf, start } from '../tests/browser/fighting.ts';
import { findBrowser } from '../tests/browser/find-browser.ts';
import { button, serve } from '../tests/browser/fixtures.ts';
import { median, showTable } from './measure.ts';

const LOG_LENGTHS = [10_000, 100_000] as const;
const REPEATS = 15;
const LOOK_MILLISECONDS = 300;

/** The keys of each action. The last is the one that is timed. */
const actions: Record<string, readonly string[]> = {
  'Psychic Crush': ['5'],
  'Psionic Blast': ['3', 'Enter'],
  Undo: ['p', 'Control+z'],
  'Move a token': ['m', 'ArrowDown'],
};

/** Forty psionics with every mode, half of them with an aura up, who can take any amount of it. */
export function crowdedFight(logLength: number): string {
  const combatants = Array.from(
    { length: 40 },
    (_, n): CombatantInput => ({
      name: `Adept ${n + 1}`,
      side: n < 20 ? 'Party' : 'Cult',
      hp: 9000,
      abilities: 9,
      willModifier: 100,
      defense: n % 2 === 0 ? 'Intellect Fortress' : undefined,
      at: [Math.floor(n / 5) * 7, (n % 5) * 7],
    }),
  );
  const attack: Step = {
    do: 'attack',
    by: 'Adept 1',
    mode: 'Psychic Crush',
    target: 'Adept 40',
    dice: [20, { total: 14 }, { total: 7 }],
  };
  const { campaign, log } = campaignOf(combatants, [start, attack]);
  return writeCampaign({ campaign, log: Array.from({ length: logLength }, () => log.at(-1)!) });
}

/** Milliseconds from the key going down until the frame that shows the changed log has been drawn. */
async function timeKeys(page: Page, keys: readonly string[]): Promise<number> {
  for (const key of keys.slice(0, -1)) await page.keyboard.press(key);
  // A GM looks at the screen before pressing, so whatever came before has been saved and drawn.
  await page.locator('[data-saving=saved]').waitFor();
  await page.waitForTimeout(LOOK_MILLISECONDS);
  const watch = await page.evaluateHandle(() => ({
    painted: new Promise<number>((resolve) => {
      let pressed = 0;
      const listening = new AbortController();
      addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), {
        capture: true,
        signal: listening.signal,
      });
      new MutationObserver((_, observer) => {
        observer.disconnect();
        listening.abort();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
      }).observe(document.querySelector('.log ol')!, { childList: true });
    }),
  }));
  await page.keyboard.press(keys.at(-1)!);
  return watch.evaluate(({ painted }) => painted);
}

async function openCrowd(browser: Browser, url: string, logLength: number): Promise<Page> {
  const folder = mkdtempSync(join(tmpdir(), 'ironwill-'));
  try {
    const file = join(folder, 'crowd.json');
    writeFileSync(file, crowdedFight(logLength));
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
    await page.goto(url);
    await page.locator('input[type=file]').setInputFiles(file);
    await button(page, 'Pass').waitFor({ timeout: 300_000 });
    await page.reload();
    await button(page, 'Pass').waitFor();
    return page;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Gzipped kilobytes of all the script that a first visit fetches on its way into the sample fight. */
async function firstScreenScript(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url().slice(url.length)));
  await page.goto(url);
  await button(page, 'Open the sample fight').click();
  await button(page, 'Pass').waitFor();
  await page.close();
  return [...scripts].reduce((bytes, path) => bytes + gzipSync(readFileSync(join('dist/web', path))).length, 0) / 1000;
}

export async function run(): Promise<void> {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: process.env.IRONWILL_BROWSER || findBrowser() });
  try {
    const kilobytes = await firstScreenScript(browser, site.url);
    const pages: Page[] = [];
    for (const length of LOG_LENGTHS) pages.push(await openCrowd(browser, site.url, length));
    const rows = [];
    for (const [name, keys] of Object.entries(actions)) {
      // The two logs take turns, so that whatever else the machine is doing falls on both alike.
      const times = pages.map((): number[] => []);
      for (let repeat = 0; repeat < REPEATS; repeat++)
        for (const [index, page] of pages.entries()) times[index]!.push(await timeKeys(page, keys));
      const [short, long] = times.map(median) as [number, number];
      rows.push([
        name,
        short.toFixed(1),
        long.toFixed(1),
        `${(long / short).toFixed(2)}x`,
        Math.max(...times.flat()).toFixed(1),
      ]);
    }
    showTable(
      'From key to paint with 40 combatants: median ms (goal: under 50)',
      ['Action', ...LOG_LENGTHS.map((length) => `Log of ${grouped(length)}`), 'Ratio', 'Slowest'],
      rows,
    );
    showTable(
      'Script for the first screen',
      ['Screen', 'Gzipped kB', 'Goal'],
      [['The sample fight', kilobytes.toFixed(0), 'under 200']],
    );
  } finally {
    await browser.close();
    site.close();
  }
}
