// How soon a forecast answers a click, in real Chromium, and whether the page stays free while it sharpens.

import { type Browser, chromium } from '@playwright/test';
import { writeCampaign } from '../src/files/campaign/file.ts';
import type { CombatantInput } from '../src/rules/state/sheet.ts';
import { campaignOf, start } from '../tests/browser/fighting.ts';
import { findBrowser } from '../tests/browser/find-browser.ts';
import { button, serve } from '../tests/browser/fixtures.ts';
import { median, showTable } from './measure.ts';

const REPEATS = 5;
const WATCH_MILLISECONDS = 2000;

/** A GM looks at the fight before asking, which is when the worker starts. The last case gives it no such time. */
const cases = [
  { combatants: 8, look: 1500 },
  { combatants: 80, look: 1500 },
  { combatants: 500, look: 1500 },
  { combatants: 8, look: 0 },
] as const;

interface Timing {
  /** From the click until the frame with the first estimate has been drawn. */
  readonly first: number;
  readonly firstTrials: number;
  readonly laterTrials: number;
  /** The longest wait between two frames while it sharpens. */
  readonly pause: number;
}

/** Two equal bands on a map, each half psionics and half swordsmen. */
function fightOf(count: number): Buffer {
  const combatants = Array.from(
    { length: count },
    (_, n): CombatantInput => ({
      name: `Fighter ${n + 1}`,
      side: n % 2 === 0 ? 'Party' : 'Cult',
      level: 6,
      hp: 28,
      ac: 14,
      mind: 15,
      abilities: [7, 0, 5, 0][(n >> 1) % 4],
      weapon: { bonus: 5, damage: '1d8' },
      at: [(n % 2) * 25, (n >> 1) * 5],
    }),
  );
  return Buffer.from(writeCampaign(campaignOf(combatants, [start])));
}

/** Runs in the page. */
async function watch(watchFor: number): Promise<Timing> {
  const clicked = await new Promise<number>((resolve) => addEventListener('click', (e) => resolve(e.timeStamp), true));
  const timing = { first: 0, firstTrials: 0, laterTrials: 0, pause: 0 };
  for (let last = clicked; timing.first === 0 || last < clicked + watchFor; ) {
    await new Promise(requestAnimationFrame);
    const shown = /([\d,]+) trial/.exec(document.querySelector('[data-job]')?.textContent ?? '');
    await new Promise((painted) => setTimeout(painted));
    const now = performance.now();
    if (timing.first > 0) timing.pause = Math.max(timing.pause, now - last);
    if (shown) {
      timing.laterTrials = Number(shown[1]!.replaceAll(',', ''));
      timing.firstTrials ||= timing.laterTrials;
      timing.first ||= now - clicked;
    }
    last = now;
  }
  return timing;
}

/** The first click of a new visit. */
async function timeClick(browser: Browser, url: string, buffer: Buffer, look: number): Promise<Timing> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.goto(url);
  await page.locator('input[type=file]').setInputFiles({ name: 'fight.json', mimeType: 'application/json', buffer });
  await button(page, 'Forecast').waitFor();
  await page.waitForTimeout(look);
  const [timing] = await Promise.all([page.evaluate(watch, WATCH_MILLISECONDS), button(page, 'Forecast').click()]);
  await page.close();
  return timing;
}

export async function run(): Promise<void> {
  const site = await serve();
  const browser = await chromium.launch({ executablePath: process.env.IRONWILL_BROWSER || findBrowser() });
  try {
    const rows = [];
    for (const { combatants, look } of cases) {
      const timings: Timing[] = [];
      for (let repeat = 0; repeat < REPEATS; repeat++)
        timings.push(await timeClick(browser, site.url, fightOf(combatants), look));
      const figures = (['first', 'firstTrials', 'laterTrials', 'pause'] as const).map((key) =>
        Math.round(median(timings.map((timing) => timing[key]))),
      );
      rows.push([combatants, look > 0 ? 'after a look' : 'at once', ...figures]);
    }
    showTable(
      'From click to forecast: medians (goal: a first estimate within 200 ms for 8 combatants)',
      ['Combatants', 'Clicked', 'First estimate, ms', 'Its trials', 'Trials at 2 s', 'Longest frame, ms'],
      rows,
    );
  } finally {
    await browser.close();
    site.close();
  }
}
