// How soon an action shows on eight phones, in real Chromium through the real server, and how much a phone is sent.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import type { CombatantInput } from '../src/rules/state/sheet.ts';
import { campaignOf, start } from '../tests/browser/fighting.ts';
import { findBrowser } from '../tests/browser/find-browser.ts';
import { button, openCampaign } from '../tests/browser/fixtures.ts';
import { bytesLoaded, closeSharing, join, linkOf, madeUpHost, newPhone, openSharing } from '../tests/browser/phones.ts';
import { startServer } from '../tests/support/server.ts';
import { median, showTable } from './measure.ts';

const PHONES = 8;
const CROWDS = [16, 40] as const;
const REPEATS = 9;
const LOOK_MILLISECONDS = 400;

function psionics(count: number): CombatantInput[] {
  return Array.from({ length: count }, (_, n) => ({
    name: `Adept ${n + 1}`,
    side: n < PHONES ? 'Party' : 'Cult',
    hp: 9000,
    abilities: 9,
    at: [Math.floor(n / 4) * 5, (n % 4) * 5],
  }));
}

/** Readies an attack. Making it gives the ms from the press until the last phone has drawn the frame in which the turn has moved on. */
async function readyPress(phones: readonly Page[], page: Page): Promise<() => Promise<number>> {
  const watches = await Promise.all(
    phones.map((phone) =>
      phone.evaluateHandle(() => ({
        painted: new Promise<number>((resolve) => {
          new MutationObserver((_, observer) => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
          }).observe(document.querySelector('.seat-round')!, { characterData: true, childList: true, subtree: true });
        }),
      })),
    ),
  );
  const target = (await button(page, /^Mind Thrust/).elementHandle())!;
  await page.waitForTimeout(LOOK_MILLISECONDS);
  return async () => {
    const pressed = await target.evaluate((element: HTMLElement) => {
      const now = Date.now();
      element.click();
      return now;
    });
    return Math.max(...(await Promise.all(watches.map((watch) => watch.evaluate(({ painted }) => painted))))) - pressed;
  };
}

/** Gives a way to read the CPU time that a page's main thread has used, in ms, which other work on the machine leaves alone. */
async function cpuClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
}

async function measure(browser: Browser, url: string, crowd: number): Promise<{ rows: string[][]; bytes: number }> {
  const gm = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await openCampaign(gm, campaignOf(psionics(crowd), [start]));
  await openSharing(gm);
  const link = await linkOf(gm);
  const phones: Page[] = [];
  for (let n = 1; n <= PHONES; n++) {
    phones.push(await newPhone(browser));
    await join(gm, phones.at(-1)!, link, `Adept ${n}`);
  }
  await closeSharing(gm);
  const first = phones[0]!;
  const bytes = await bytesLoaded(first);
  const clocks = [await cpuClock(gm), await cpuClock(phones[2]!)];
  const cpu = (): Promise<number[]> => Promise.all(clocks.map((read) => read()));
  const rows: string[][] = [];
  for (const [who, page] of Object.entries({ 'The GM': gm, 'A phone': first })) {
    const runs: number[][] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      if (page === first) await button(first, /^Mind Thrust/).click();
      const press = await readyPress(phones, page);
      const before = await cpu();
      runs.push([await press(), ...(await cpu()).map((used, place) => used - before[place]!)]);
      await button(gm, /^Undo/).click();
      for (const phone of phones) await phone.getByText(phone === first ? 'Your turn' : 'Adept 1 to act').waitFor();
    }
    const [times, ...used] = [0, 1, 2].map((column) => runs.map((run) => run[column]!));
    const figures = [crowd, median(times!), Math.max(...times!), ...used.map(median)];
    rows.push([who, ...figures.map((figure) => figure.toFixed(0))]);
  }
  for (const page of [gm, ...phones]) await page.context().close();
  return { rows, bytes };
}

export async function run(): Promise<void> {
  const data = mkdtempSync(joinPath(tmpdir(), 'ironwill-'));
  const server = await startServer(['--port', '0', '--data', data, '--host', '127.0.0.1']);
  const executablePath = process.env.IRONWILL_BROWSER || findBrowser();
  const browser = await chromium.launch({ executablePath, args: [madeUpHost, '--disable-gpu'] });
  try {
    const results = [];
    for (const crowd of CROWDS) results.push(await measure(browser, server.url, crowd));
    showTable(
      `From a press until all ${PHONES} phones show it, in ms (goal: under 150)`,
      ['Pressed by', 'Combatants', 'Median', 'Slowest', "CPU in the GM's tab", 'CPU on a phone'],
      results.flatMap(({ rows }) => rows),
    );
    showTable(
      "A phone's first screen",
      ['What', 'kB', 'Goal'],
      [['Every file, with its headers', (results[0]!.bytes / 1000).toFixed(0), 'under 120']],
    );
  } finally {
    await browser.close();
    await server.kill();
    rmSync(data, { recursive: true });
  }
}
