import type { Page } from '@playwright/test';
import { button, expect, goTo, openSample, reload, saved, stored, test } from './fixtures.ts';
import { expectClock, field, fill, openCamp, submit, wait10 } from './keeping.ts';

const press = (name: string | RegExp) => (page: Page) => button(page, name).first().click();
const through =
  (opener: string, values = {}, pick?: string) =>
  async (page: Page) => {
    await press(opener)(page);
    await fill(page, values);
    if (pick) await press(pick)(page);
    await submit(page);
  };
const type = (label: string, text: string) => async (page: Page) => {
  await field(page, label).fill(text);
  await field(page, label).blur();
};

const actions: [screen: string, act: (page: Page) => Promise<void>][] = [
  ['fight', press(/^Mind Thrust/)],
  ['foes', through('Add foes', {}, 'Pick Cultist')],
  ['foes', press('Bring on hidden')],
  ['camp', press('End the fight')],
  ['foes', press('Clear')],
  ['foes', through('New foe', { Name: 'Rat', 'Hit points': 2 })],
  ['foes', through('Prepare one', { Name: 'Cellar' }, 'Pick Rat')],
  ['foes', press('Delete Cellar')],
  ['characters', through('Type one in', { Name: 'Bo', 'Hit points': 4 })],
  ['characters', through('Edit', { MIND: 18 })],
  ['characters', type('Notes on Ilsa', 'Owes Brann a mule.')],
  ['characters', press(/^Use Empathy/)],
  ['camp', press('1 hour')],
  ['camp', press('Sleep 8 hours')],
  ['rules/house', type('Save DC', '15')],
  ['rules/abilities', through('Edit Empathy', { DC: 5 })],
  ['storage', type('Campaign name', 'Tuesdays')],
];

test('each kind of action outlives a reload, and can then be undone and redone', async ({ page }) => {
  await openSample(page);
  const history = [await stored(page)];
  for (const [screen, act] of actions) {
    await page.goto(`./#/${screen}`);
    await act(page);
    await reload(page);
    const after = await stored(page);
    expect(after.log).toHaveLength(history.at(-1)!.log.length + 1);
    history.push(after);
  }
  for (const before of history.toReversed().slice(1)) {
    await button(page, 'Undo').click();
    await expect(page.getByRole('status')).toContainText('Undone');
    await reload(page);
    expect(await stored(page)).toEqual(before);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  for (const _ of actions) await page.keyboard.press('Control+Shift+Z');
  await expect(button(page, 'Redo')).toBeDisabled();
  expect(await stored(page)).toEqual(history.at(-1));
});

test('undo goes 250 deep after a reload, and a new action then replaces what was undone', async ({ page }) => {
  await openCamp(page, 120);
  await button(page, '10 minutes').focus();
  for (let times = 0; times < 260; times++) await page.keyboard.press('Enter');
  await expect(page.locator('.clock')).toHaveText('Day 2, 19:20');
  await reload(page);
  for (let times = 0; times < 255; times++) await page.keyboard.press('Control+z');
  await expect(button(page, 'Undo')).toBeDisabled();
  await expectClock(page, '01:40');
  await button(page, '1 hour').click();
  await reload(page);
  await expect(button(page, 'Redo')).toBeDisabled();
  const { log } = await stored(page);
  expect(log.slice(120).map(({ note, events }) => note ?? events[0])).toEqual([
    'Entry 120.',
    ...Array(10).fill({ type: 'rest', seconds: 600 }),
    { type: 'rest', seconds: 3600 },
  ]);
});

test('opening and acting touch only the end of a long log, and the rest can still be read', async ({ page }) => {
  await openCamp(page, 20_000);
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'result')!;
    const { put } = IDBObjectStore.prototype;
    const count = (value) => {
      window.bytes = (window.bytes ?? 0) + (JSON.stringify(value)?.length ?? 0);
      return value;
    };
    Object.defineProperty(IDBRequest.prototype, 'result', {
      get() {
        return count(get!.call(this));
      },
    });
    IDBObjectStore.prototype.put = function (value, key) {
      return put.call(this, count(value), key);
    };
  });
  await reload(page);
  await wait10(page);
  await saved(page);
  // The log alone is about 900,000 bytes.
  const bytes = await page.evaluate(() => window.bytes);
  expect(bytes).toBeGreaterThan(1000);
  expect(bytes).toBeLessThan(30_000);

  const log = page.getByRole('region', { name: 'Log' });
  for (let windows = 1; windows <= 5; windows++) {
    await button(page, 'Older').click();
    await expect(log.getByRole('listitem').first()).toContainText(`Entry ${20_001 - 30 * windows}.`);
  }
  await expect(log.getByRole('listitem')).toHaveCount(30);
  await goTo(page, 'Storage');
  await expect(page.getByText('20,002 actions, of which 1 can be undone')).toBeVisible();
});
