import type { Page } from '@playwright/test';
import { brann, campaignOf, ilsa } from './fighting.ts';
import { button, expect, goTo, openCampaign, saved } from './fixtures.ts';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export async function fill(page: Page, values: Record<string, string | number>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(String(value));
}

/** Submits the dialog that is open, and waits for it to go. */
export async function submit(page: Page) {
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Adds an action to the list in view, from a template with these fields changed. */
export async function addAction(page: Page, template: string, values: Record<string, string | number> = {}) {
  await button(page, 'Add a weapon, spell or potion').last().click();
  const dialog = page.getByRole('dialog', { name: 'New action' });
  await dialog.getByLabel('Start from').selectOption(template);
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(`${value}`);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();
}

/** Ilsa and Brann, in camp at midnight, with a log of at least this length. */
export async function openCamp(page: Page, logLength = 0) {
  const { campaign, log } = campaignOf([ilsa, brann], []);
  const earlier = Array.from({ length: logLength }, (_, index) => ({
    clock: 0,
    events: [],
    note: `Entry ${index + 1}.`,
  }));
  await openCampaign(page, { campaign, log: [...log, ...earlier] });
  await goTo(page, 'Camp');
}

export const expectClock = (page: Page, time: string) => expect(page.locator('.clock')).toHaveText(`Day 1, ${time}`);

export const wait10 = (page: Page) => button(page, '10 minutes').click();

export async function pagesPrinted(page: Page, format: 'A4' | 'Letter') {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g)?.length;
}

/** Replaces one record of the only campaign, or with no value deletes it. */
export async function spoil(page: Page, store: string, key: string | number | null, value?: unknown) {
  await saved(page);
  await page.evaluate(
    async ([store, key, value]) => {
      const answer = (request) => new Promise((resolve) => request.addEventListener('success', resolve));
      const db = (await answer(indexedDB.open('ironwill'))).target.result;
      const id = sessionStorage.getItem('campaign');
      const records = db.transaction(store, 'readwrite').objectStore(store);
      const place = key === null ? id : [id, key];
      records[value === undefined ? 'delete' : 'put'](...(value === undefined ? [place] : [value, place]));
      await new Promise((resolve) => records.transaction.addEventListener('complete', resolve));
      db.close();
    },
    [store, key, value],
  );
}

export async function clearStorage(page: Page, storageTypes: 'indexeddb' | 'all') {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes });
}
