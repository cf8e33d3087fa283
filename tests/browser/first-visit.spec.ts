import { button, expect, expectAccessible, openSample, reload, stored, test } from './fixtures.ts';

test('one click opens the sample in mid-fight, and a reload keeps it', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Open the sample fight').waitFor();
  await expectAccessible(page);
  await openSample(page);
  await reload(page);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Ilsa uses Ego Whip on Pale Abbot');
  expect((await stored(page)).campaign.state.fight).toMatchObject({ round: 2, turn: '#1' });
});
