import { expectTurn, offer } from './fighting.ts';
import { button, expect, expectAccessible, goTo, openSample, stored, test } from './fixtures.ts';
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

test('a changed rule is marked as a house rule, and Ctrl+Z in its field shows the rule in force', async ({ page }) => {
  await page.goto('./#/rules/house');
  const base = field(page, 'Base Psionic AC');
  await base.selectText();
  await page.keyboard.type('12\n');
  await expect(button(page, 'Reset Base Psionic AC')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(button(page, 'Reset Base Psionic AC')).toBeHidden();
  await expect(base).toHaveValue('10');
  await page.keyboard.press('Control+Shift+z');
  await expect(base).toHaveValue('12');
  await page.getByRole('link', { name: 'Reference' }).click();
  await expect(page.locator('.rule', { hasText: 'The attack roll' }).locator('.source')).toHaveText([
    'house rule',
    'our ruling',
  ]);
});

test('a mode is added, renamed with its holders, used, and removed', async ({ page }) => {
  await page.goto('./#/rules/house');
  await button(page, 'New attack mode').click();
  const dialog = page.getByRole('dialog');
  const values = {
    Name: 'Brain Lock',
    'Abilities needed': 2,
    'Cost in HP': 3,
    'Psionic damage': '1d4',
    Condition: 'Held',
    Rounds: 2,
  };
  await fill(page, { ...values, 'Psionic damage': 'lots' });
  await expect(field(page, 'In words')).toContainText('attack modes, Brain Lock, damage: "lots" is not dice');
  await fill(page, values);
  await field(page, 'Save').selectOption('will');
  await expect(field(page, 'In words')).toHaveText(
    'Brain Lock, at 2 abilities, for 3 HP: 1d4 psionic; WILL save or held for 2 turns.',
  );
  await expectAccessible(page);
  await submit(page);
  await goTo(page, 'Foes');
  await button(page, 'Edit Cultist 1').click();
  await dialog.getByText('Bonuses, saves, modes').click();
  await field(page, 'Brain Lock (house rule)').check();
  await submit(page);

  await page.goto('./#/rules/house');
  await button(page, 'Edit Brain Lock').click();
  await fill(page, { Name: 'Mind Vice' });
  await submit(page);
  expect((await stored(page)).campaign.state.combatants).toContainEqual(
    expect.objectContaining({ name: 'Cultist 1', modes: ['Mind Vice'] }),
  );
  await goTo(page, 'Fight');
  await expect(offer(page, 'Mind Vice')).toContainText(/Mind Vice \(house rule\).*% held/);
  await page.goto('./#/rules/house');
  await button(page, 'Edit Mind Vice').click();
  await button(page, 'Remove').click();
  await expect(dialog).toBeHidden();
  expect((await stored(page)).campaign.rules).toEqual({});
});

test("an ability's save, condition and limits are edited, and its holders follow its name", async ({ page }) => {
  await page.goto('./#/rules/abilities');
  await button(page, 'Edit Empathy').click();
  await fill(page, { Name: 'Dread', Condition: 'Cursed', Rounds: '1d4', 'Tries a day': 2 });
  await field(page, 'Save').selectOption('presence');
  await submit(page);
  await expect(page.getByText("This is your campaign's own table.")).toBeVisible();
  const { rules, state } = (await stored(page)).campaign;
  expect(rules.abilities[0]).toMatchObject({
    save: 'presence',
    perDay: 2,
    inflicts: { name: 'Cursed', rounds: '1d4', attack: -2 },
  });
  expect(state.combatants[0].abilities[0]).toBe('Dread');
});
