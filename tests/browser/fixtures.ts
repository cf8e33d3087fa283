import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Page } from '@playwright/test';
import sirv from 'sirv';
import type { CampaignWithLog } from '../../src/files/campaign/campaign.ts';
import { readCampaign, writeCampaign } from '../../src/files/campaign/file.ts';
import { bundle } from './bundle.ts';

export { expect };

// What these helpers put into a page.
declare const axe: typeof import('axe-core');
declare function readLatest(): Promise<string>;

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Serves on a free loopback port. */
export async function serve(listener: RequestListener = sirv('dist/web', { dev: true })) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close };
}

/** On each visit to a fight the app plays some trials, only to be quicker later. That is much of a short test's cost. */
function skipWarmUp() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, options) {
    if (message?.argumentList?.[0]?.value !== 'warmUp') Reflect.apply(postMessage, this, [message, options]);
  };
}

/** Each test has empty storage and the built app, and fails on any error that a page leaves uncaught. */
export const test = base.extend<{ uncaught: Error[]; warmsUpLab: boolean }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, close } = await serve();
      await use(url);
      close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  warmsUpLab: [false, { option: true }],
  context: async ({ context, warmsUpLab }, use) => {
    if (!warmsUpLab) await context.addInitScript(skipWarmUp);
    await use(context);
  },
  uncaught: [
    async ({ context }, use) => {
      const errors: Error[] = [];
      context.on('weberror', (error) => errors.push(error.error()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const saved = (page: Page) => expect(page.locator('[data-saving]')).toHaveText('Saved');

export async function openSample(page: Page) {
  await page.goto('./');
  await button(page, 'Open the sample fight').click();
  await page.waitForURL(/#\/fight$/);
}

export async function openEmpty(page: Page) {
  await page.goto('./');
  await button(page, 'Start an empty campaign').click();
  await page.waitForURL(/#\/characters$/);
}

export async function pickCampaignFile(page: Page, text: string) {
  await page.goto('./#/campaigns');
  await button(page, 'Open a campaign file').waitFor();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

/** Opens any campaign, as a GM would from a file. */
export async function openCampaign(page: Page, contents: CampaignWithLog) {
  await pickCampaignFile(page, writeCampaign(contents));
  await page.waitForURL(/#\/fight$/);
}

export async function goTo(page: Page, screen: string) {
  const link = page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: screen });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
}

export async function reload(page: Page) {
  await saved(page);
  await page.reload();
  await saved(page);
}

export async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await saved(other);
  return other;
}

/** The file that pressing a button downloads. */
export async function downloaded(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).first().click()]);
  return readFile(await download.path(), 'utf8');
}

const storageReader = bundle('stored-page.ts', 'iife');

/** The campaign last saved, as storage holds it, by way of its file. */
export async function stored(page: Page) {
  await saved(page);
  if (await page.evaluate(() => !('readLatest' in window))) await page.evaluate(await storageReader());
  return readCampaign(writeCampaign(JSON.parse(await page.evaluate(() => readLatest()))));
}

/** Answers the dice dialog, one request after another. */
export async function typeDice(page: Page, ...answers: (string | number)[]) {
  for (const answer of answers) {
    await expect(page.getByRole('dialog', { name: 'Roll the dice' }).getByRole('textbox')).toBeFocused();
    await page.keyboard.type(`${answer}\n`);
  }
}

const axeScript = await readFile(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Axe finds nothing, in either theme. */
export async function expectAccessible(page: Page) {
  // Loading axe costs more than running it, so a page is given it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axeScript);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
    expect(
      violations.map(({ id, nodes }) => `${colorScheme} ${id}: ${nodes.map(({ html }) => html).join(' ')}`),
    ).toEqual([]);
  }
}
