// A form that stays open while another tab changes what it edits.

import type { Page } from '@playwright/test';
import { row, select } from './fighting.ts';
import { button, expect, goTo, openSample, saved, secondTab, stored, test } from './fixtures.ts';
import { fill, submit } from './keeping.ts';

/** Waits until a tab has heard of another's latest action. */
const heard = (page: Page, action: RegExp) =>
  expect(page.locator('[aria-label=Undo]')).toHaveAttribute('title', action);

const forms = [
  {
    screen: 'foes',
    edit: 'Edit Cultist in the library',
    first: { 'Armor Class': 18 },
    second: { Level: 3 },
    read: ({ foes }) => foes.find(({ sheet }) => sheet.name === 'Cultist').sheet,
    both: { ac: 18, level: 3 },
  },
  {
    screen: 'foes',
    edit: 'Edit The crypt stair',
    first: { Notes: 'Dark.' },
    second: { Name: 'The well' },
    read: ({ encounters }) => encounters[0],
    both: { notes: 'Dark.', name: 'The well' },
  },
  {
    screen: 'rules/abilities',
    edit: 'Edit Empathy',
    first: { DC: 18 },
    second: { Description: 'Moods.' },
    read: ({ rules }) => rules.abilities[0],
    both: { dc: 18, description: 'Moods.' },
  },
];

test('a foe, an encounter or an ability that is edited in two tabs gets both edits', async ({ page }) => {
  await openSample(page);
  const other = await secondTab(page);
  for (const { screen, edit, first, second, read, both } of forms) {
    for (const tab of [page, other]) {
      await tab.goto(`./#/${screen}`);
      await button(tab, edit).click();
    }
    await fill(page, first);
    await submit(page);
    await heard(other, new RegExp(`${edit.split(' ')[1]}.* is edited`));
    await fill(other, second);
    await submit(other);
    expect(read((await stored(other)).campaign)).toMatchObject(both);
  }
});

test('a form says so if its field was changed meanwhile, or its target has gone, and logs nothing', async ({
  page,
}) => {
  await openSample(page);
  await goTo(page, 'Foes');
  const other = await secondTab(page);
  for (const tab of [page, other]) await button(tab, 'Edit Cultist in the library').click();
  await fill(page, { 'Armor Class': 18 });
  await submit(page);
  await heard(other, /edited/);
  await fill(other, { 'Armor Class': 12 });
  await button(other, 'Save').click();
  await expect(other.getByRole('alert')).toContainText('Cultist was changed in the same place');

  await button(page, 'Edit Cultist in the library').click();
  await button(page, 'Delete').click();
  await heard(other, /deleted/);
  await button(other, 'Save').click();
  await expect(other.getByRole('alert')).toContainText('Cultist was removed');
  await button(other, 'Delete').click();

  for (const tab of [page, other]) {
    await goTo(tab, 'Fight');
    await select(tab, 'Cultist 1');
  }
  await button(other, 'Damage').click();
  await button(page, 'Remove').click();
  await expect(row(other, 'Cultist 1')).toHaveCount(0);
  await other.keyboard.type('3\n');
  await expect(other.getByRole('alert')).toContainText('There is nobody to do that to.');
  await saved(page);
  expect((await stored(other)).log.slice(13)).toHaveLength(3);
});
