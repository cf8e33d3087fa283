import { abbot, brann, ilsa, openFight, order, thug } from './fighting.ts';
import { button, expect, phone, test } from './fixtures.ts';

test.use(phone);

test('an ambush is sprung in one press, and the news of an undo covers no button of the turn', async ({ page }) => {
  await openFight(page, [ilsa, brann, { ...abbot, hidden: true }, { ...thug, hidden: true }]);
  const hidden = order(page).getByText('hidden', { exact: true });
  await page.getByRole('tab', { name: 'Order' }).tap();
  await button(page, 'Reveal all 2 hidden').tap();
  await expect(hidden).toHaveCount(0);
  await page.getByRole('tab', { name: 'Act' }).tap();
  await button(page, /^Undo/).tap();
  const news = await page.locator('.toast').boundingBox();
  expect(news.y + news.height).toBeLessThan((await button(page, /^Pass/).boundingBox()).y);
  await page.getByRole('tab', { name: 'Order' }).tap();
  await expect(hidden).toHaveCount(2);
});
