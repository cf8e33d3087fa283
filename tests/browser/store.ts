import type { Page } from '@playwright/test';
import type { CampaignWithLog } from '../../src/files/campaign/campaign.ts';
import { readCampaign } from '../../src/files/campaign/file.ts';
import { bundle } from './bundle.ts';

const script = bundle('store-page.ts', 'es');

/** Loads `window.store` afresh, on the app's own origin and so with its storage. */
export async function loadStore(page: Page) {
  const body = await script();
  await page.route('**/store.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await page.route('**/store.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<script type="module" src="store.js"></script>' }),
  );
  await page.goto('store.html');
  await page.waitForFunction(() => window.store);
}

export async function storeWith(page: Page, contents: CampaignWithLog) {
  await loadStore(page);
  await page.evaluate((text) => store.addCampaign(JSON.parse(text)), JSON.stringify(contents));
}

/** The open campaign, by way of its file. */
export const exported = async (page: Page) => readCampaign(await page.evaluate(() => store.exported()));
