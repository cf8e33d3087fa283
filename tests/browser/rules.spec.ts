import { expectTurn, offer } from './fighting.ts';
import { button, expect, goTo, openSample, stored, test } from './fixtures.ts';
import { field, fill, pagesPrinted, submit } from './keeping.ts';

test.beforeEach(({ page }) => openSample(page));

test('a house rule reaches the reference and the fight under way, and can be reset', async ({ page }) => {
  await page.goto('./#/rules/house');
  await page.locator('summary', { hasText: 'Mind Thrust' }).click();
  await fill(page, { 'Mind Thrust: Psionic damage': '2d4', 'Psionic Strike Speed': 1, 'Save DC': 'high' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('It must be a whole number from 0 to 100, not "high".');
  await field(page, 'Save DC').fill('15');
  await page.getByRole('link', { name: 'Reference' }).click();
  await expect(page.getByText('reach 15 less half your level')).toBeVisible();
  expect((await stored(page)).campaign.rules).toEqual({
    saveDC: 15,
    psionicSpeed: 1,
    attackModes: { 'Mind Thrust': { damage: '2d4' } },
  });

  await page.goto('./#/rules/house');
  await button(page, 'Reset Psionic Strike Speed').click();
  await goTo(page, 'Fight');
  await expectTurn(page, 2, 'Ilsa');
  await expect(offer(page, 'Mind Thrust')).toContainText('2d4');
  await page.goto('./#/rules/house');
  await button(page, 'Reset all').click();
  expect((await stored(page)).campaign.rules).toEqual({});
});

test('the ability table can be edited, shows its defaults, and refuses a name twice', async ({ page }) => {
  await page.goto('./#/rules/abilities');
  await expect(page.getByText("This ability table is Ironwill's own")).toBeVisible();
  await button(page, 'Edit Empathy').click();
  await fill(page, { DC: 18 });
  await submit(page);
  await expect(page.getByText('Default: DC 10')).toBeVisible();
  await button(page, 'New ability').click();
  await fill(page, { Name: 'empathy', DC: 9 });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('An earlier row has this name.');
  await fill(page, { Name: 'Dowsing' });
  await submit(page);
  await expect(page.getByText('picked by a d21')).toBeVisible();
  await goTo(page, 'Characters');
  await expect(button(page, 'Use Empathy 50%')).toBeVisible();
});

test('the summary prints on one page', async ({ page }) => {
  await page.goto('./#/rules/summary');
  await button(page, 'Print').waitFor();
  expect([await pagesPrinted(page, 'A4'), await pagesPrinted(page, 'Letter')]).toEqual([1, 1]);
});
