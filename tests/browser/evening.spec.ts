import { readCampaign } from '../../src/files/campaign/file.ts';
import { expectHealth, expectTurn, offer, row, select } from './fighting.ts';
import {
  button,
  downloaded,
  expect,
  goTo,
  openEmpty,
  pickCampaignFile,
  reload,
  stored,
  test,
  typeDice,
} from './fixtures.ts';
import { addAction, field, fill, submit } from './keeping.ts';

test('a whole evening: create, level up, fight with a Blast, fall into a coma, sleep and wake', async ({ page }) => {
  await openEmpty(page);
  await button(page, 'Dice: rolled').click();

  await test.step('Wren is rolled up, and accepts psionics', async () => {
    await button(page, 'Roll one up').click();
    await fill(page, { Name: 'Wren', STR: 9, DEX: 9, 'Hit dice': '1D6 + 14' });
    await button(page, 'Roll the stats').click();
    await expect(page.getByLabel("3d6 for Wren's MIND")).toBeVisible();
    await typeDice(page, '6 6 4', 11, 6);
    await expect(page.getByText('MIND 16 gives +3, and a 15% chance')).toBeVisible();
    await button(page, 'Next').click();
    await button(page, 'Roll the check').click();
    await typeDice(page, 18);
    await expect(page.getByRole('row', { name: /Level 5/ })).toContainText('350+98');
    await button(page, 'Accept psionics').click();
    await typeDice(page, '4 4', 10, 1);
    await button(page, 'Add to the party').click();
    await expect(page.getByText('1 of 8 abilities.')).toBeVisible();
    await expect(page.getByText('0 XP of 66 for level 2')).toBeVisible();
  });

  await test.step('four levels bring her the Blast', async () => {
    for (const tableRow of [2, 3, 4, 5]) {
      await button(page, 'Level up').click();
      await fill(page, { 'Hit points gained': 2 });
      await page.keyboard.press('Enter');
      await typeDice(page, 20, tableRow);
      await button(page, 'Done').click();
    }
    await expect(page.getByRole('row', { name: /Psionic Blast/ })).toBeVisible();
    await expect(page.getByText('Next: Intellect Fortress, at 6.')).toBeVisible();
  });

  await test.step('Bo is typed in', async () => {
    await button(page, 'Type one in').click();
    await fill(page, { Name: '<b>Bo</b>', 'Hit points': 4 });
    await addAction(page, 'Sword');
    await submit(page);
    await expect(page.getByRole('heading', { name: '<b>Bo</b>' })).toBeVisible();
  });

  await test.step('her Blast fells a cultist, and Bo with him', async () => {
    await goTo(page, 'Foes');
    await button(page, 'Add foes').click();
    await button(page, 'Pick Cultist').click();
    await fill(page, { 'Hit points of Cultist': 3 });
    await submit(page);
    await goTo(page, 'Fight');
    await button(page, /^Start the fight/).click();
    await typeDice(page, 6, 1);
    await expectTurn(page, 1, 'Wren');
    await select(page, 'Cultist');
    await offer(page, 'Psionic Blast').click();
    await field(page, 'Catch someone else').selectOption('#2');
    await button(page, 'Roll: 2 caught, 1 ally').click();
    await typeDice(page, 15, 6);
    await reload(page);
    await expectHealth(page, 'Wren', 24, 0);
    await expectHealth(page, '<b>Bo</b>', 4, 6);
    await expect(row(page, 'Cultist')).toContainText('coma');
    await expect(page.getByRole('region', { name: 'Log' })).toContainText('<b>Bo</b> falls into a coma');
  });

  await test.step('Bo wakes only after a night has healed him', async () => {
    await goTo(page, 'Camp');
    await button(page, 'End the fight').click();
    await button(page, 'Clear the foes').click();
    await field(page, 'Amount for each').fill('50');
    await button(page, 'Give').click();
    const bo = page.getByRole('list', { name: 'Party' }).getByRole('listitem').last();
    await expect(bo).toContainText('50 XP of 50 for level 2 enough');
    await button(page, '1 hour').click();
    await expect(bo).toContainText('No save to wake');
    await button(page, 'Sleep 8 hours').click();
    await typeDice(page, 5, 2);
    await expect(bo).toContainText('Wakes on an hourly save: 20%');
    await button(page, '1 hour').click();
    await typeDice(page, 17);
    await expect(page.getByRole('region', { name: 'Log' })).toContainText('<b>Bo</b> wakes.');
    await expect(page.getByText('Bo', { exact: true })).toHaveCount(0);
  });

  await test.step('its file opens as the same campaign', async () => {
    await goTo(page, 'Storage');
    const text = await downloaded(page, 'Export to a file');
    await pickCampaignFile(page, text);
    await page.waitForURL(/#\/fight$/);
    const reopened = await stored(page);
    expect(reopened).toEqual(readCampaign(text));
    expect(reopened.campaign.state.combatants).toMatchObject([
      { name: 'Wren', level: 5, hp: 28, experienceBase: 33, xp: 50 },
      { name: '<b>Bo</b>', coma: false, psionicDamage: 1 },
    ]);
  });
});
