import { abbot, brann, ilsa, openFight, order, thug } from './fighting.ts';
import { button, expect, goTo, phone, test } from './fixtures.ts';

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

test('a healer is shown who is hurt, and every page of the lab fits a phone', async ({ page }) => {
  const actions = [{ name: 'Cure', heal: '1d6', speed: 12 }];
  await openFight(page, [{ ...ilsa, actions }, { ...brann, hp: 9, maxHp: 30 }, thug]);
  await expect(page.getByLabel('Heal or help')).toContainText('Brann (9 ft, 9/30 HP, ally)');
  await goTo(page, 'Lab');
  await expect(page.getByRole('link', { name: 'Report' })).toBeInViewport({ ratio: 1 });
});
