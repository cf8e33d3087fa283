import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { expectTurn, offer } from './fighting.ts';
import { button, expect, goTo, reload, serve, test } from './fixtures.ts';

test.use({ serviceWorkers: 'allow' });

/** A plain static host with the app in a folder. After `release`, it has a new version and none of the old files. */
async function host() {
  const files = sirv('dist/web', { dev: true });
  const renamed = (text: string) => text.replaceAll('assets/', 'assets2/');
  let released = false;
  const server = await serve((request, response) => {
    const path = /^\/games\/ironwill(\/[^?]*)/.exec(request.url!)?.[1];
    if (!path || (released && path.startsWith('/assets/'))) return response.writeHead(404).end();
    if (released && path === '/sw.js')
      return response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(renamed(readFileSync('dist/web/sw.js', 'utf8')).replaceAll('revision:"', 'revision:"2'));
    if (released && (path === '/' || path === '/index.html'))
      return response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(renamed(readFileSync('dist/web/index.html', 'utf8')));
    request.url = path.replace('assets2/', 'assets/');
    files(request, response);
  });
  const release = () => {
    released = true;
  };
  return { ...server, url: `${server.url}games/ironwill/`, release };
}

async function startFight(page: Page, url: string) {
  await page.goto(url);
  await button(page, 'Open the sample fight').click();
  await offer(page, 'Pass').click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test('from a folder of a static host, it goes on working with the host gone', async ({ page, context }) => {
  const { url, close } = await host();
  await startFight(page, url);
  close();
  await context.setOffline(true);
  await reload(page);
  await page.goto(`${url}?from=a-link&x#/fight`);
  await expectTurn(page, 2, 'Odo');
  for (const screen of ['Characters', 'Foes', 'Camp', 'Rules', 'Storage']) {
    await goTo(page, screen);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen);
  }
  await expect(page.getByRole('heading', { name: 'Offline ready' })).toBeVisible();
  expect(await page.evaluate(async () => (await document.fonts.load('1em Alegreya')).length)).toBe(1);
});

test('an update waits until the tab has closed, and the fight carries over', async ({ page, context }) => {
  const { url, release, close } = await host();
  await startFight(page, url);
  await page.evaluate(() => Object.assign(window, { undisturbed: true }) && null);
  release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await goTo(page, 'Storage');
  await expect(page.getByText('A newer Ironwill is waiting.')).toBeVisible();
  await goTo(page, 'Rules');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rules');
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);
  await page.close();

  const next = await context.newPage();
  await expect(async () => {
    await next.goto('about:blank');
    await next.goto(url);
    expect(await next.locator('script[src]').first().getAttribute('src')).toContain('assets2/');
  }).toPass();
  await expectTurn(next, 2, 'Odo');
  close();
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the first screen needs under 200 kB of gzipped script', async ({ page }) => {
    const scripts = new Set<string>();
    page.on('request', (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname));
    await page.goto('./');
    await button(page, 'Open the sample fight').waitFor();
    // The fight is one click away, so its script counts too.
    expect([...scripts].join()).toContain('FightScreen');
    const bytes = [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(200_000);
  });
});
