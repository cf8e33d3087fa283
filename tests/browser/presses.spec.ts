import {
  campaignOf,
  cast,
  caught,
  centreOf,
  expectTurn,
  lastEntry,
  offer,
  openFight,
  press,
  start,
} from './fighting.ts';
import { button, expect, goTo, openCampaign, phone, reload, test } from './fixtures.ts';
import { expectClock, field, openCamp } from './keeping.ts';

test('a double click or a held Enter is one action', async ({ page }) => {
  await openCampaign(page, campaignOf(cast, [start]));
  await offer(page, 'Pass').dblclick({ delay: 40 });
  await expectTurn(page, 1, 'Abbot');
  await offer(page, 'Pass').press('Enter');
  await expectTurn(page, 1, 'Brann');

  await press(page, 'b');
  for (let held = 0; held < 4; held++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await goTo(page, 'Camp');
  await button(page, '10 minutes').focus();
  for (let held = 0; held < 4; held++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await button(page, 'Sleep 8 hours').dblclick({ delay: 40 });
  await expectClock(page, '08:10');
  await button(page, 'Undo').dblclick();
  await expectClock(page, '00:00');
});

test('a key is heard from the instant that the screen is drawn', async ({ page }) => {
  await openCamp(page, 1);
  await button(page, '10 minutes').click();
  await expectClock(page, '00:10');
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.clock')) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true }));
    }).observe(document, { childList: true, subtree: true });
  });
  await reload(page);
  await expectClock(page, '00:00');
});

test('the keyboard goes on to the next choices, and is never stuck in a list or a field', async ({ page }) => {
  await openCampaign(page, campaignOf(cast, [start]));
  await offer(page, 'Mind Thrust').press('Enter');
  await expect(page.getByRole('heading', { name: 'Abbot' })).toBeFocused();
  await field(page, 'Hit ±').click();
  await press(page, '1', 'Enter');
  await expect(page.getByRole('heading', { name: 'Abbot' })).toBeFocused();
  await field(page, 'Target').focus();
  await press(page, '3');
  await expect(caught(page)).toContainText(['Brann']);
  await field(page, 'Feet to Brann').fill('60');
  await press(page, 'Enter');
  await field(page, 'Feet to Brann').fill('6');
  await press(page, 'Enter');
  await expect(lastEntry(page)).toContainText('Brann, at 6 ft');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a tap on a toast closes it, and reaches nothing beneath', async ({ page }) => {
    await openFight(page);
    await offer(page, 'Pass').tap();
    // With no timers the toast stays, however long the tap takes to come.
    await page.evaluate(() => void Object.assign(window, { setTimeout: () => 0 }));
    await button(page, 'Undo').tap();
    await page.touchscreen.tap(...(await centreOf(page.locator('.toast'))));
    await expect(page.locator('.toast')).toBeHidden();
    await expectTurn(page, 1, 'Ilsa');
  });
});
