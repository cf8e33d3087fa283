import type { Page } from '@playwright/test';
import { readCampaign } from '../../src/files/campaign/file.ts';
import { button, expect, goTo, reload, saved, stored, test } from './fixtures.ts';
import { clearStorage, openCamp, spoil, wait10 } from './keeping.ts';

// No test can work the system's file picker, so a file in the site's private folder stands in.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('copy.json', { create: true });
  }),
);

const inFile = (page: Page) => page.evaluate(async () => (await (await showSaveFilePicker()).getFile()).text());

const clockInFile = async (page: Page) => readCampaign(await inFile(page)).campaign.state.clock;

async function link(page: Page, logLength = 0) {
  await openCamp(page, logLength);
  await goTo(page, 'Storage');
  await button(page, 'Link a file').click();
  await expect(page.getByRole('heading', { name: 'A linked file on' })).toBeVisible();
  await goTo(page, 'Camp');
}

test('it has every action by the time that the masthead says Saved', async ({ page }) => {
  await link(page);
  await reload(page);
  for (let count = 1; count <= 6; count++) {
    await wait10(page);
    await saved(page);
    expect(await clockInFile(page)).toBe(count * 600);
  }
  expect(readCampaign(await inFile(page))).toEqual(await stored(page));
});

test('it is left alone once something else has changed it', async ({ page }) => {
  await link(page);
  await page.evaluate(async () => {
    const stream = await (await showSaveFilePicker()).createWritable();
    await stream.write('from another computer');
    await stream.close();
  });
  await wait10(page);
  await expect(page.getByRole('alert')).toContainText('Something else has changed it.');
  await expect(page.locator('[data-saving]')).toHaveText('Linked file behind');
  expect(await inFile(page)).toBe('from another computer');
  await button(page, 'Overwrite it').click();
  await saved(page);
  expect(await clockInFile(page)).toBe(600);
});

test('if it is deleted, that is said plainly, and another can be chosen', async ({ page }) => {
  await link(page);
  await page.evaluate(async () => (await navigator.storage.getDirectory()).removeEntry('copy.json'));
  await wait10(page);
  await expect(page.getByRole('alert')).toContainText('It has been moved, renamed or deleted.');
  await button(page, 'Choose a file').click();
  await saved(page);
  expect(await clockInFile(page)).toBe(600);
});

test('the link holds when a cleared campaign is stored again', async ({ page }) => {
  await link(page);
  await clearStorage(page, 'indexeddb');
  await wait10(page);
  await button(page, 'Store it again').click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await wait10(page);
  await saved(page);
  expect(await clockInFile(page)).toBe(1200);
});

test('it is not overwritten with a log that storage has lost', async ({ page }) => {
  await link(page, 120);
  await spoil(page, 'log', 0);
  await wait10(page);
  await expect(page.getByRole('alert')).toContainText('storage has lost part of the log');
  expect(await inFile(page)).toContain('Entry 1.');
});

test('a writer that cannot be loaded says so', async ({ page, context }) => {
  await context.route('**/linked-file.worker*', (route) => route.fulfill({ status: 404 }));
  await openCamp(page);
  await goTo(page, 'Storage');
  await button(page, 'Link a file').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await context.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('heading', { name: 'A linked file on' })).toBeVisible();
});
