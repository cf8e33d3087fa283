import {
  brann,
  expectTurn,
  ilsa,
  lastEntry,
  offer,
  openFight,
  press,
  row,
  select,
  start,
  thug,
  token,
} from './fighting.ts';
import { button, expect, phone, test } from './fixtures.ts';

test('notes show on a turn, one token leaves the map, and shortcuts switch off', async ({ page }) => {
  await openFight(page, [{ ...ilsa, notes: 'Hates rats.' }, brann, thug]);
  await expect(page.getByText('Hates rats.')).toBeVisible();
  await select(page, 'Thug');
  await button(page, 'Take Thug off the map').click();
  await expect(token(page, 'Thug')).toHaveCount(0);
  await expect(token(page, 'Brann')).toBeVisible();
  await expect(lastEntry(page).locator('.events')).toHaveText('Taken off the map: Thug.');
  await button(page, 'Shortcuts').click();
  await page.getByLabel('Use letters, digits and signs').uncheck();
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press(page, 'p');
  await offer(page, 'Pass').click();
  await expectTurn(page, 1, 'Brann');
});

test("the rules editor adopts the playtest's preset", async ({ page }) => {
  await openFight(page);
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await page.getByRole('link', { name: 'House rules' }).click();
  await button(page, 'Adopt the playtest’s preset').click();
  await expect(button(page, 'Adopt the playtest’s preset')).toBeDisabled();
  await expect(button(page, 'Reset all')).toBeEnabled();
});

test.describe('on a phone', () => {
  test.use(phone);
  test('the order opens at whoever acts', async ({ page }) => {
    const crowd = Array.from({ length: 20 }, (_, index) => ({ ...brann, name: `Guard ${index}` }));
    await openFight(page, [...crowd, thug], [start, ...crowd.map(({ name }) => ({ do: 'pass', by: name }) as const)]);
    await page.getByRole('tab', { name: 'Order' }).click();
    await expect(row(page, 'Thug')).toBeInViewport();
  });
});
