import type { Page } from '@playwright/test';
import { brann, campaignOf, ilsa } from './fighting.ts';
import { button, expect, goTo, openCampaign } from './fixtures.ts';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export async function fill(page: Page, values: Record<string, string | number>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(String(value));
}

/** Submits the dialog that is open, and waits for it to go. */
export async function submit(page: Page) {
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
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

/** No test can work the system's file picker, so a file in the site's private folder stands in. */
export async function standInForPicker(page: Page) {
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('copy.json', { create: true });
  });
}
