import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readCampaign } from '../../src/files/campaign/file.ts';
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
import { expectClock, openCamp, standInForPicker, wait10 } from './keeping.ts';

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
  await button(page, 'Delete for good').click();
  await button(page, /^The Open Eye 13 actions/).click();
  expect(await stored(page)).toEqual(before);
});

test('persistence is asked for, and the answer shown', async ({ page }) => {
  await page.addInitScript(() => {
    let asked = 0;
    navigator.storage.persist = async () => ++asked > 1;
  });
  await openEmpty(page);
  await goTo(page, 'Storage');
  await expect(page.getByRole('heading', { name: 'This browser not protected' })).toBeVisible();
  await button(page, 'Ask for protection').click();
  await expect(page.getByRole('heading', { name: 'This browser protected' })).toBeVisible();
});

test('a linked file follows every action, and is left alone once something else has changed it', async ({ page }) => {
  await standInForPicker(page);
  const inFile = () => page.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text()).catch(() => '');
  await openCamp(page);
  await goTo(page, 'Storage');
  await button(page, 'Link a file').click();
  await expect(page.getByRole('heading', { name: 'A linked file on' })).toBeVisible();
  await goTo(page, 'Camp');
  await reload(page);
  await wait10(page);
  await expect.poll(inFile).toContain('"clock":600');
  expect(readCampaign(await inFile())).toEqual(await stored(page));

  await page.evaluate(async () => {
    const stream = await (await showSaveFilePicker()).createWritable();
    await stream.write('from another computer');
    await stream.close();
  });
  await wait10(page);
  await expect(page.getByRole('alert')).toContainText('Something else has changed it.');
  expect(await inFile()).toBe('from another computer');
  await button(page, 'Overwrite it').click();
  await expect.poll(inFile).toContain('"clock":1200');
});
