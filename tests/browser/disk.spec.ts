import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { campaignOf, cast, expectTurn, offer } from './fighting.ts';
import { button, expect, expectAccessible, goTo, openSample, saved, serve, stored } from './fixtures.ts';
import { clearStorage, expectClock, openCamp, spoil, wait10 } from './keeping.ts';
import { test } from './served.ts';
import { storeWith } from './store.ts';

const status = (page: Page) => page.locator('[data-saving]');

async function openListed(page: Page, name: RegExp, screen = 'Fight') {
  await page.goto('./#/campaigns');
  await button(page, name).click();
  await page.waitForURL(/#\/fight$/);
  await goTo(page, screen);
}

const savesOfOnlyCampaign = (folder: string) => join(folder, readdirSync(folder)[0], 'saves');

test('a fight comes back whole after site data is cleared, and in a fresh profile on another port', async ({
  page,
  context,
  server,
  newServer,
  freshProfile,
}) => {
  await openSample(page);
  for (const choice of ['Mind Thrust', 'Pass', 'Pass']) await offer(page, choice).click();
  await button(page, 'Undo').click();
  await expectTurn(page, 2, 'Pale Abbot');
  const before = await stored(page);
  await page.goto('icon.svg');
  await clearStorage(page, 'all');
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  await page.close();

  const expectWhole = async (tab: Page) => {
    await openListed(tab, /^The Open Eye 15 actions/);
    expect(await stored(tab)).toEqual(before);
    await button(tab, 'Redo').click();
    await expectTurn(tab, 2, 'Acolyte');
    for (const _ of [1, 2, 3]) await button(tab, 'Undo').click();
    await expectTurn(tab, 2, 'Ilsa');
    for (const _ of [1, 2]) await button(tab, 'Redo').click();
    await expectTurn(tab, 2, 'Pale Abbot');
    await saved(tab);
  };
  await expectWhole(await context.newPage());
  await server.kill();
  await expectWhole(await freshProfile((await newServer()).url));
});

test('campaigns that are already in the browser get their copies on the first visit', async ({
  page,
  freshProfile,
}) => {
  const { campaign, log } = campaignOf(cast, []);
  for (const name of ['First', 'Second']) await storeWith(page, { campaign: { ...campaign, name }, log });
  const other = await freshProfile();
  await expect(other.getByText('Psionic damage creeps in')).toBeVisible();
  await page.goto('./');
  await expect(other.locator('.campaign-name b')).toHaveText(['Second', 'First']);
});

test('with the server down play goes on, the masthead says so, and the copy catches up', async ({
  page,
  server,
  freshProfile,
}) => {
  await openCamp(page);
  await saved(page);
  await server.kill();
  for (const _ of [1, 2, 3]) await wait10(page);
  await button(page, 'Undo').click();
  await expectClock(page, '00:20');
  await expect(status(page)).toHaveText('Disk copy behind');
  await expectAccessible(page);
  await server.restart();
  await saved(page);
  const other = await freshProfile();
  await openListed(other, /^Test 3 actions/, 'Camp');
  await button(other, 'Redo').click();
  await expectClock(other, '00:30');
});

test('two browsers follow each other, and if both move on both are kept', async ({
  page,
  server,
  newServer,
  freshProfile,
}) => {
  await openCamp(page);
  await saved(page);
  const other = await freshProfile((await newServer()).url);
  await openListed(other, /^Test 1 action/, 'Camp');
  await wait10(other);
  await expectClock(page, '00:10');

  await server.kill();
  await wait10(page);
  await button(other, '1 hour').click();
  await saved(other);
  await server.restart();
  await expect(page.getByRole('alert')).toContainText(
    "both are kept. This browser's version is now called Test (copy).",
  );
  await expectAccessible(page);
  await wait10(page);
  await expectClock(page, '00:30');
  await saved(page);
  await expectClock(other, '01:10');

  await openListed(other, /^Test \(copy\) 4 actions/, 'Camp');
  await expectClock(other, '00:30');
  await openListed(page, /^Test 3 actions/, 'Camp');
  await expectClock(page, '01:10');
  await button(page, 'OK').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('an answer that never arrives does not split the campaign', async ({ page }) => {
  await openCamp(page);
  await saved(page);
  await page.route('**/disk/**', async (route) => {
    if (route.request().method() === 'POST') await route.fetch();
    await route.abort();
  });
  await wait10(page);
  await expect(status(page)).toHaveText('Disk copy behind');
  await wait10(page);
  await page.unrouteAll({ behavior: 'wait' });
  await saved(page);
  await page.getByTitle('All campaigns').click();
  await expect(page.locator('.campaign-name')).toHaveText([/^Test open\s+3 actions/]);
});

test('a deleted campaign is recovered in another browser, until it is deleted for good', async ({
  page,
  server,
  freshProfile,
}) => {
  await openSample(page);
  const before = await stored(page);
  await page.getByTitle('All campaigns').click();
  await button(page, 'Delete The Open Eye').click();
  const other = await freshProfile();
  await other.getByText('Deleted campaigns (1)').click();
  await button(other, 'Recover The Open Eye').click();
  await openListed(other, /^The Open Eye 13 actions/);
  expect(await stored(other)).toEqual(before);

  await expect(button(page, /^The Open Eye 13 actions/)).toBeVisible();
  await button(page, 'Delete The Open Eye').click();
  await expect(other.getByRole('alert')).toContainText('was deleted in another tab or browser');
  await button(other, 'Delete The Open Eye for good').click();
  await button(other, 'Delete for good').click();
  await expect(other.getByRole('dialog')).toHaveCount(0);
  expect(readdirSync(server.folder)).toEqual([]);
});

test('Storage shows the folder, and opens an earlier copy beside the campaign', async ({ page, server }) => {
  await openCamp(page);
  await goTo(page, 'Storage');
  const copies = page.getByRole('list', { name: 'Earlier copies' }).getByRole('button');
  await expect(copies).toHaveCount(1);
  await expect(page.getByText(server.folder)).toBeVisible();
  await expectAccessible(page);
  await goTo(page, 'Camp');
  await wait10(page);
  await goTo(page, 'Storage');
  await copies.click();
  await page.waitForURL(/#\/fight$/);
  await goTo(page, 'Camp');
  await expectClock(page, '00:00');
  await openListed(page, /^Test 2 actions/, 'Camp');
  await expectClock(page, '00:10');
});

test("storage that is cleared or damaged under a game is mended from the disk, and the disk's from the browser", async ({
  page,
  server,
  freshProfile,
}) => {
  await openCamp(page, 400);
  await saved(page);
  await clearStorage(page, 'indexeddb');
  await wait10(page);
  const before = await stored(page);
  expect([before.campaign.state.clock, before.log[1].note]).toEqual([600, 'Entry 1.']);

  await spoil(page, 'parts', 'state', { state: 'junk' });
  await page.reload();
  expect(await stored(page)).toEqual(before);

  const saves = savesOfOnlyCampaign(server.folder);
  writeFileSync(join(saves, readdirSync(saves).at(-1), 'summary.json'), 'junk');
  await wait10(page);
  await saved(page);
  const other = await freshProfile();
  await openListed(other, /^Test 403 actions/);
  expect(await stored(other)).toEqual(await stored(page));
});

test('a folder that cannot be written is named, and the copy catches up once it can be', async ({ page, server }) => {
  await openCamp(page);
  await goTo(page, 'Storage');
  await page.getByRole('list', { name: 'Earlier copies' }).waitFor();
  await goTo(page, 'Camp');
  const saves = savesOfOnlyCampaign(server.folder);
  await server.kill();
  rmSync(saves, { recursive: true });
  writeFileSync(saves, 'in the way');
  await server.restart();
  await wait10(page);
  await expect(page.getByRole('alert')).toContainText(`not being kept up to date. ${saves}: not a directory.`);
  await expect(status(page)).toHaveText('Disk copy behind');
  rmSync(saves);
  await button(page, 'Try now').click();
  await saved(page);
});

test('an action sends the disk no more when the log is long', async ({ page }) => {
  const bytesSent = async (logLength: number) => {
    await openCamp(page, logLength);
    await saved(page);
    const [request] = await Promise.all([page.waitForRequest((each) => each.method() === 'POST'), wait10(page)]);
    await saved(page);
    return request.postDataBuffer().length;
  };
  expect((await bytesSent(5000)) - (await bytesSent(0))).toBeLessThan(50);
});

test('another site in the same browser can neither read, write nor frame a campaign', async ({ page, server }) => {
  await openSample(page);
  await saved(page);
  const [id] = readdirSync(server.folder)[0].split('.');
  const site = await serve((_, response) => response.setHeader('Content-Type', 'text/html').end('<h1>Elsewhere</h1>'));
  await page.goto(site.url);
  const outcomes = await page.evaluate(async (url) => {
    const headers = { 'Ironwill-Disk': '1' };
    const requests = [{}, { headers }, { method: 'DELETE', headers }, { method: 'POST', mode: 'no-cors', body: '{}' }];
    return (await Promise.allSettled(requests.map((request) => fetch(url, request)))).map(({ status }) => status);
  }, `${server.url}disk/${id}`);
  expect(outcomes).toEqual(['rejected', 'rejected', 'rejected', 'rejected']);
  await page.setContent(`<iframe src="${server.url}"></iframe>`);
  expect(page.frames()[1].url()).toMatch(/^chrome-error:/);
  site.close();
  expect(readdirSync(savesOfOnlyCampaign(server.folder))).toHaveLength(1);
});
