// What can go wrong around the app: its storage, its tab and its host.

import type { Page } from '@playwright/test';
import { campaignOf, cast } from './fighting.ts';
import { button, downloaded, expect, goTo, openSample, reload, saved, stored, test } from './fixtures.ts';
import { clearStorage, expectClock, openCamp, spoil, wait10 } from './keeping.ts';
import { exported, loadStore, storeWith } from './store.ts';

test('a tab closed straight after its actions loses none', async ({ context, page }) => {
  await storeWith(page, campaignOf(cast, []));
  await page.evaluate(async () => {
    // A transaction that never ends holds every save back.
    const opening = indexedDB.open('ironwill');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const heads = opening.result.transaction('heads', 'readwrite').objectStore('heads');
    const hold = () => heads.count().addEventListener('success', hold);
    hold();
    for (const minutes of [1, 2, 3]) await store.take({ do: 'rest', minutes });
  });
  await page.close();
  const next = await context.newPage();
  await loadStore(next);
  expect((await exported(next)).campaign.state.clock).toBe(360);
  await next.evaluate(() => store.undo());
  expect((await exported(next)).campaign.state.clock).toBe(180);
});

test('actions that a full disk could not take outlive a reload, and are saved once there is room', async ({
  page,
  context,
}) => {
  await page.goto('icon.svg');
  const session = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  await storeWith(page, campaignOf(cast, []));
  const saving = await page.evaluate(async () => {
    for (let count = 0; count < 40; count++) {
      await store.take({ do: 'rest', minutes: 1 }, { note: crypto.getRandomValues(new Uint32Array(3000)).join('') });
      await store.flush();
    }
    return store.useSaving.getState();
  });
  expect(saving).toEqual({ status: 'failed', cause: "The browser's storage is full." });
  await loadStore(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await page.waitForFunction(() => !store.hasUnsaved());
  await loadStore(page);
  expect((await exported(page)).campaign.state.clock).toBe(2400);
});

test('of two tabs that race, one is saved whole and the other can keep a copy', async ({ context, page }) => {
  await storeWith(page, campaignOf(cast, []));
  const other = await context.newPage();
  await loadStore(other);
  const race = (tab: Page, note: string) =>
    tab.evaluate(async (note) => {
      for (let count = 0; count < 40; count++) {
        await store.take({ do: 'rest', minutes: 1 }, { note });
        await new Promise((resolve) => setTimeout(resolve, count % 7));
      }
      await store.flush();
      if (store.useSaving.getState().status === 'overtaken') await store.keepAsCopy();
    }, note);
  await Promise.all([race(page, 'A'), race(other, 'B')]);
  for (const [tab, mine] of [
    [page, 'A'],
    [other, 'B'],
  ] as const) {
    await loadStore(tab);
    const { campaign, log } = await exported(tab);
    expect(log.filter(({ note }) => note === mine)).toHaveLength(40);
    expect(campaign.state.clock).toBe((log.length - 1) * 60);
  }
});

test('an action that no campaign file could hold is refused', async ({ page }) => {
  const before = campaignOf(cast, []);
  await storeWith(page, before);
  const foes = [{ id: 'a', sheet: { name: 'Titan', hp: 10_000 } }];
  await expect(page.evaluate((foes) => store.change('Added.', () => ({ foes })), foes)).rejects.toThrow(
    /Nothing was done.*hp/,
  );
  expect(await exported(page)).toEqual(before);
});

test('undo keeps the foe that was edited, and not the library', async ({ page }) => {
  const { campaign, log } = campaignOf(cast, []);
  const foes = Array.from({ length: 500 }, (_, index) => ({ id: `f${index}`, sheet: { name: 'Rat', hp: 1 } }));
  await storeWith(page, { campaign: { ...campaign, foes }, log });
  const kept = await page.evaluate(async () => {
    const { put } = IDBObjectStore.prototype;
    let kept = '';
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === 'changes') kept = JSON.stringify(value);
      return put.call(this, value, key);
    };
    await store.change('Edited.', ({ foes }) => ({ foes: foes.with(250, { ...foes[250], hitDice: '1d4' }) }));
    await store.flush();
    return kept;
  });
  expect(kept.match(/Rat/g)).toHaveLength(2);
});

test('a connection that dies without notice is opened again', async ({ page }) => {
  await openCamp(page);
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...args);
    };
  });
  await wait10(page);
  await reload(page);
  await expectClock(page, '00:10');
});

test('a campaign that the browser clears from under its tab can be stored again', async ({ page }) => {
  await openSample(page);
  const before = await stored(page);
  await clearStorage(page, 'indexeddb');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Store it again').click();
  expect(await stored(page)).toEqual(before);
});

test('a damaged campaign is named as such, can be exported, and leaves the app working', async ({ page }) => {
  await openSample(page);
  await spoil(page, 'parts', 'rules', { rules: { fearRounds: 7 } });
  await page.reload();
  await expect(page.getByText(/The Open Eye is damaged in this browser's storage.*fearRounds/)).toBeVisible();
  expect(await downloaded(page, 'Export The Open Eye')).toContain('Pale Abbot');
  await button(page, 'Start an empty campaign').click();
  await saved(page);
});

test('damage to the log, the undo history or the head costs only what was damaged', async ({ page }) => {
  await openCamp(page, 120);
  await wait10(page);
  await spoil(page, 'log', 0);
  await spoil(page, 'log', 1, [{ events: 'junk' }]);
  await spoil(page, 'changes', 121, { before: { state: null } });
  await page.reload();
  await button(page, 'Undo').click();
  await expect(page.getByText('That action is no longer in storage.')).toBeVisible();
  await spoil(page, 'heads', null, 'junk');
  await page.reload();
  await wait10(page);
  const { campaign, log } = await stored(page);
  expect([campaign.state.clock, log.length, log[100].note]).toEqual([1200, 123, 'Entry 100.']);
  expect(log[99].note).toContain('lost');
});

test('storage that a newer Ironwill has upgraded is left alone, and the cause given', async ({ page }) => {
  await page.goto('icon.svg');
  await page.evaluate(() => new Promise((done) => indexedDB.open('ironwill', 99).addEventListener('success', done)));
  await page.goto('./');
  await expect(page.getByText('A newer Ironwill has been used in this browser')).toBeVisible();
});

test('a newer Ironwill in another tab waits for the game, and so does a third tab', async ({ page, context }) => {
  await openCamp(page);
  const newer = await context.newPage();
  await newer.goto('icon.svg');
  await newer.evaluate(() => new Promise((done) => indexedDB.open('ironwill', 99).addEventListener('blocked', done)));
  await wait10(page);
  await saved(page);
  const third = await context.newPage();
  await third.goto('./');
  await expect(third.getByText("The browser's storage is not answering.")).toBeVisible();
});

test('with web storage barred, and no estimate of space as in Safari 16, every screen works', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    delete StorageManager.prototype.estimate;
  });
  await openSample(page);
  await goTo(page, 'Storage');
  await expect(button(page, 'Export to a file')).toBeVisible();
});

test('on plain http, where nothing is cached, a tab outlives its files, and gives the reason for what it lacks', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['serviceWorker', 'locks', 'storage']) delete Navigator.prototype[name];
    delete window.showSaveFilePicker;
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await openSample(page);
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => /StorageScreen/.test(name)),
  );
  await page.waitForLoadState('networkidle');
  await page.route('**/assets/*', (route) => route.fulfill({ status: 404 }));
  for (const screen of ['Characters', 'Foes', 'Camp', 'Rules', 'Storage']) {
    await goTo(page, screen);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen);
  }
  await expect(page.getByText('this address is plain http')).toHaveCount(3);
  await expect(button(page, 'Ask for protection')).toHaveCount(0);
});

test('with no popovers, as in Safari 16, toasts and sums are shown all the same', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['showPopover', 'hidePopover']) delete HTMLElement.prototype[name];
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name !== 'popover') setAttribute.call(this, name, value);
    };
  });
  await openSample(page);
  await button(page, /^Pass/).click();
  await button(page, 'Undo').click();
  await expect(page.getByText('Undone: Ilsa passes.')).toBeInViewport({ ratio: 1 });
  await button(page, 'Psi AC 17').first().hover();
  await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
});
