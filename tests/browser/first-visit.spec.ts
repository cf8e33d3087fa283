import { readCampaign } from '../../src/files/campaign/file.ts';
import { button, downloaded, expect, expectAccessible, openSample, reload, stored, test } from './fixtures.ts';

test('one click opens the sample in mid-fight, and a reload and an export keep it', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Open the sample fight').waitFor();
  await expectAccessible(page);
  await openSample(page);
  await reload(page);
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Ilsa uses Ego Whip on Pale Abbot');
  const whole = await stored(page);
  expect(whole.campaign.state.fight).toMatchObject({ round: 2, turn: '#1' });
  await page.getByTitle('All campaigns').click();
  expect(readCampaign(await downloaded(page, /^Export /))).toEqual(whole);
});
