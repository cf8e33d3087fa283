import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readCampaign } from '../../src/files/campaign/file.ts';
import { campaignOf, cast, offer } from './fighting.ts';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  goTo,
  openEmpty,
  openSample,
  pickCampaignFile,
  reload,
  saved,
  secondTab,
  stored,
  test,
} from './fixtures.ts';
import { expectClock, fill, openCamp, submit, wait10 } from './keeping.ts';
import { storeWith } from './store.ts';

const version1 = readFileSync('tests/fixtures/campaign-v1.json', 'utf8');

/** Storage fills up part of the way through a save. Returns the way to free it. */
async function fillStorage(page: Page) {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.full = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.full && this.name === 'log') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  return () => page.evaluate(() => Object.assign(window, { full: false }) && null);
}

test('a failed save is shown, leaves storage whole, and is tried again', async ({ page }) => {
  await openCamp(page);
  const free = await fillStorage(page);
  for (const _ of [1, 2, 3]) await wait10(page);
  await button(page, 'Undo').click();
  await expectClock(page, '00:20');
  await expect(page.getByRole('alert')).toContainText("not saved. The browser's storage is full.");
  await expectAccessible(page);
  expect(readCampaign(await downloaded(page, 'Export to a file')).campaign.state.clock).toBe(1200);
  const other = await secondTab(page);
  await expectClock(other, '00:00');
  await free();
  await expectClock(other, '00:20');
  await reload(page);
  await button(page, 'Redo').click();
  await expectClock(page, '00:30');
});

test('a campaign with unsaved actions cannot be left for another', async ({ page }) => {
  await openCamp(page);
  await fillStorage(page);
  await wait10(page);
  await page.getByTitle('All campaigns').click();
  await button(page, 'Start an empty campaign').click();
  await expect(page.getByText('Test has unsaved actions')).toBeVisible();
});

test("two tabs build on each other's actions", async ({ page }) => {
  await openCamp(page);
  const other = await secondTab(page);
  await wait10(page);
  await expectClock(other, '00:10');
  await button(other, '1 hour').click();
  await expectClock(page, '01:10');
  await button(page, 'Undo').click();
  await expectClock(other, '00:10');
});

for (const [choice, clock] of [
  ['Keep mine as a copy', '00:10'],
  ['Drop mine', '01:00'],
] as const)
  test(`a tab that has fallen behind overwrites nothing: ${choice}`, async ({ page }) => {
    await openCamp(page);
    const other = await secondTab(page);
    const free = await fillStorage(page);
    await wait10(page);
    await button(other, '1 hour').click();
    await saved(other);
    await free();
    await button(page, choice).click();
    await expectClock(page, clock);
    for (const tab of [page, other]) await reload(tab);
    await expectClock(page, clock);
    await expectClock(other, '01:00');
  });

test('a newer or damaged file is refused and touches nothing, and a good one opens beside the others', async ({
  page,
}) => {
  await openSample(page);
  const before = await stored(page);
  await pickCampaignFile(page, version1.replace('"version":1', '"version":99'));
  await expect(page.getByRole('alert')).toContainText('mine.json was not opened: It was saved by a newer Ironwill');
  await pickCampaignFile(page, version1.slice(0, -100));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  expect(await stored(page)).toEqual(before);

  await pickCampaignFile(page, `\ufeff${version1}`);
  await page.waitForURL(/#\/fight$/);
  expect(await stored(page)).toEqual(readCampaign(version1));
  await page.getByTitle('All campaigns').click();
  await button(page, 'Delete The Open Eye').first().click();
  await expect(page.getByText('Deleted campaigns (1)')).toBeVisible();
  await button(page, /^The Open Eye 13 actions/).click();
  expect(await stored(page)).toEqual(before);
});

test('lasting storage is asked for unbidden, and the answer shown', async ({ page }) => {
  await page.addInitScript(() => {
    let asked = 0;
    navigator.storage.persist = async () => ++asked > 1;
  });
  await openEmpty(page);
  await goTo(page, 'Storage');
  await expect(page.getByRole('heading', { name: 'This browser not protected' })).toBeVisible();
  await expect(page.getByText('was asked to keep your campaigns, and said no')).toBeVisible();
  await button(page, 'Ask for protection').click();
  await expect(page.getByRole('heading', { name: 'This browser protected' })).toBeVisible();
});

test('the list follows other tabs, and renames, deletes and recovers', async ({ page }) => {
  await openSample(page);
  const other = await secondTab(page);
  await other.getByTitle('All campaigns').click();
  await offer(page, 'Pass').click();
  await expect(button(other, /^The Open Eye open 14 actions/)).toBeVisible();
  await button(other, 'Rename The Open Eye').click();
  await fill(other, { Name: '<b>Eye</b>' });
  await submit(other);
  await expect(page.getByTitle('All campaigns')).toContainText('<b>Eye</b>');
  const before = await stored(page);

  await button(other, 'Delete <b>Eye</b>').click();
  await expect(page.getByRole('alert')).toContainText('<b>Eye</b> was deleted in another tab or browser.');
  await expectAccessible(page);
  await button(page, 'Recover <b>Eye</b>').click();
  await button(page, /^<b>Eye<\/b> 15 actions/).click();
  expect(await stored(page)).toEqual(before);

  await button(other, 'Delete <b>Eye</b>').click();
  await other.getByText('Deleted campaigns (1)').click();
  await button(other, 'Delete <b>Eye</b> for good').click();
  await expectAccessible(other);
  await button(other, 'Delete for good').click();
  await expect(page.locator('.campaign-list')).toHaveCount(0);
});

test('a campaign whose deletion cannot be saved can still be deleted for good', async ({ page }) => {
  await openCamp(page);
  await fillStorage(page);
  await wait10(page);
  await page.getByTitle('All campaigns').click();
  await button(page, 'Delete Test').click();
  await expect(page.getByRole('dialog')).toContainText('It could not be kept for recovery.');
  await button(page, 'Delete for good').click();
  await expect(page.locator('.campaign-list')).toHaveCount(0);
});

test('what a closed tab left unsaved is taken up by a tab that is already open', async ({ page }) => {
  await openCamp(page);
  const other = await secondTab(page);
  await fillStorage(page);
  await wait10(page);
  await page.close();
  await expectClock(other, '00:10');
  await button(other, '1 hour').click();
  await reload(other);
  await expectClock(other, '01:10');
  await expect(other.getByRole('alert')).toHaveCount(0);
});

test('if the other tab has acted first, it is offered what the closed one left', async ({ page }) => {
  await openCamp(page);
  const other = await secondTab(page);
  await fillStorage(page);
  for (const _ of [1, 2]) await wait10(page);
  await button(other, '1 hour').click();
  await saved(other);
  await page.close();
  await expect(other.getByRole('alert')).toContainText('Another tab left 2 actions unsaved');
  await reload(other);
  await button(other, 'Keep that version as a copy').click();
  await expect(other.getByRole('alert')).toHaveCount(0);
  await expectClock(other, '01:00');
  const { campaign, log } = await stored(other);
  expect([campaign.name, campaign.state.clock, log.map(({ clock }) => clock)]).toEqual([
    'Test (copy)',
    1200,
    [0, 0, 600],
  ]);
});

test('with no other copy, the GM is reminded to export after a hundred actions', async ({ page }) => {
  await storeWith(page, campaignOf(cast, []));
  await page.evaluate(async () => {
    for (let count = 0; count < 99; count++) await store.take({ do: 'rest', minutes: 1 });
    await store.flush();
  });
  await page.goto('./#/camp');
  await saved(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await wait10(page);
  await expect(page.getByRole('alert')).toContainText('The last 100 actions are only in this browser.');
  await expectAccessible(page);
  await downloaded(page, 'Export to a file');
  await reload(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
