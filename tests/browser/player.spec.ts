import type { Page } from '@playwright/test';
import { abbot, brann, expectTurn, ilsa, openFight, press, row, select } from './fighting.ts';
import { button, expect, expectAccessible, openSample, saved, test, typeDice } from './fixtures.ts';

const lurker = { name: 'Lurker', side: 'Shadows', hp: 40, abilities: 6, at: [8, 8], hidden: true } as const;

async function openPlayers(page: Page) {
  const [players] = await Promise.all([page.waitForEvent('popup'), button(page, 'Player window').click()]);
  await players.getByRole('list', { name: 'Turn order' }).waitFor();
  return players;
}

const line = (players: Page, name: string) =>
  players.getByRole('list', { name: 'Turn order' }).getByRole('listitem').filter({ hasText: name });

test('a hidden foe acts, and shows in no list, map, aura, log or turn marker', async ({ page }) => {
  await openFight(
    page,
    [ilsa, { ...brann, name: '<b>Bo</b>' }, abbot, lurker],
    [{ do: 'start', initiative: ['Shadows', 'Party', 'Cult'] }],
  );
  const players = await openPlayers(page);
  await expect(players.locator('[aria-current]')).toContainText('Ilsa');
  await expectTurn(page, 1, 'Lurker');
  await press(page, '9', '1');
  await typeDice(page, 20, 5);
  await expect(players.getByRole('list', { name: 'Log' })).toContainText('<b>Bo</b> takes 5 psionic damage.');
  await expect(line(players, '<b>Bo</b>')).toContainText('Psionic AC 10');
  await expect(players.locator('.token')).toHaveCount(3);
  await expect(players.locator('.aura')).toHaveCount(0);
  expect(await players.content()).not.toMatch(/Lurker|Shadows|Fortress|Thrust/);
  await expectAccessible(players);

  await select(page, 'Lurker');
  await press(page, 'v');
  await expect(line(players, 'Lurker')).toContainText('hurt');
  await expect(players.locator('.aura')).toHaveCount(1);
  await expect(players.getByRole('list', { name: 'Log' })).not.toContainText('Lurker');
  await press(page, 'Control+z');
  await expect(players.locator('body')).not.toContainText('Lurker');
});

test('the player window follows the fight in words, and never writes', async ({ page, context }) => {
  await context.addInitScript(() => {
    if (location.hash !== '#/player') return;
    const open = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (stores, mode) {
      if (mode === 'readwrite') reportError(new Error('The player window wrote.'));
      return open.call(this, stores, mode);
    };
  });
  await openFight(page);
  const players = await openPlayers(page);
  await select(page, 'Abbot');
  await press(page, 'd', '1', '7', 'Enter');
  await expect(line(players, 'Abbot')).toHaveText('Abbotbadly hurt');
  await expect(players.locator('button, a, input')).toHaveCount(0);
  await press(players, 'p', 'Control+z');
  await press(page, 'p');
  await saved(page);
  await players.reload();
  await expect(players.locator('[aria-current]')).toHaveText('Abbotbadly hurt');
});

test('foes can be added already hidden', async ({ page }) => {
  await openSample(page);
  const players = await openPlayers(page);
  await button(page, 'Add foes').click();
  await page.getByRole('checkbox', { name: 'Hidden' }).check();
  await button(page, 'Pick The crypt stair').click();
  await button(page, 'Add 3 foes').click();
  await expect(row(page, 'Choir of One')).toContainText('hidden');
  await button(page, 'Pass').click();
  await expect(players.getByRole('list', { name: 'Log' })).toContainText('Ilsa passes.');
  expect(await players.content()).not.toMatch(/Choir|Hound/);
});
