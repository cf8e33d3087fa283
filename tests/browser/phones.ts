// A GM who shares, and phones that join as they would on a home network: over plain http, with no secure context.

import type { Browser, Page } from '@playwright/test';
import { button, expect, phone } from './fixtures.ts';

const MADE_UP_HOST = 'table.test';

/** For the browser's command line. */
export const madeUpHost = `--host-resolver-rules=MAP ${MADE_UP_HOST} 127.0.0.1`;

export const sharing = (gm: Page) => gm.getByRole('dialog', { name: 'Share with players' });
export const openSharing = (gm: Page) => button(gm, /^Shar(e|ing) with/).click();
export const closeSharing = (gm: Page) => sharing(gm).getByRole('button', { name: 'Close' }).click();

export async function linkOf(gm: Page) {
  const link = new URL(await sharing(gm).getByRole('link').innerText());
  expect(link.hostname).toBe('127.0.0.1');
  link.hostname = MADE_UP_HOST;
  return link.href;
}

export async function newPhone(browser: Browser) {
  return (await browser.newContext({ ...phone, reducedMotion: 'reduce' })).newPage();
}

/** With no character, it watches. */
export async function join(gm: Page, page: Page, link: string, character?: string) {
  await page.goto(link);
  await button(page, character ?? 'Just watch').click();
  await button(gm, 'Let in').click();
  await page.getByRole('heading', { name: character ?? /^(Round|All is quiet)/ }).waitFor();
}

/** Of every file that the page has fetched, headers and all. */
export function bytesLoaded(page: Page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const fetched = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    return fetched.reduce((sum, { transferSize }) => sum + transferSize, 0);
  });
}
