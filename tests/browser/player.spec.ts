import type { Page } from '@playwright/test';
import { abbot, brann, campaignOf, expectTurn, ilsa, openFight, press, row, select, start, thug } from './fighting.ts';
import {
  button,
  expect,
  expectAccessible,
  openCampaign,
  openSample,
  reload,
  saved,
  test,
  typeDice,
} from './fixtures.ts';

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

test('what the players were told survives a disguise, a removal and a reload, and follows undo', async ({ page }) => {
  await openFight(page, [ilsa, { ...thug, name: 'Thug 1', hidden: true }, { ...thug, name: 'Thug 2' }]);
  const players = await openPlayers(page);
  const log = players.getByRole('list', { name: 'Log' });
  await expect(row(page, 'Thug 2')).toContainText('“Thug” to the players');
  await select(page, 'Thug 2');
  await press(page, 'd', '9', 'Enter');
  await expect(log).toContainText('Thug is down.');
  await press(page, 'Delete');
  await expect(line(players, 'Thug')).toHaveCount(0);
  await reload(page);
  await players.reload();
  await expect(log).toContainText('Thug is down.');
  for (const _ of [1, 2]) await button(page, 'Undo').click();
  await expect(log).toHaveText('Round 1');
});

test('the player window follows the tab that opened it, and no other', async ({ page, context }) => {
  await openFight(page);
  const players = await openPlayers(page);
  const other = await context.newPage();
  await openCampaign(other, campaignOf([{ ...abbot, name: 'Next week' }], []));
  await press(page, 'p');
  await expect(players.getByRole('list', { name: 'Log' })).toContainText('Ilsa passes.');
  await players.reload();
  await expect(line(players, 'Thug')).toBeVisible();
  await openCampaign(page, campaignOf([{ ...abbot, name: 'Tonight' }], []));
  await expect(line(players, 'Tonight')).toBeVisible();
});

test('five characters are in view among a crowd of foes, with the fallen folded away', async ({ page }) => {
  const party = ['Ilsa', 'Odo', 'Tove', 'Zoë', 'Brann'].map((name, y) => ({ ...brann, name, at: [0, 6 * y] as const }));
  const thralls = Array.from({ length: 18 }, (_, n) => ({
    ...thug,
    name: `Thrall ${n + 1}`,
    at: [20 + 6 * (n % 6), 6 * Math.floor(n / 6)] as const,
  }));
  const fallen = thralls.slice(0, 6).map(({ name }) => name);
  await openFight(
    page,
    [...party, ...thralls],
    [
      { ...start, initiative: ['Cult', 'Party'] },
      { do: 'damage', target: fallen, amount: 5 },
    ],
  );
  const players = await openPlayers(page);
  await players.setViewportSize({ width: 1280, height: 800 });
  await expect(line(players, 'Thrall 2')).toHaveText(`Fallen: ${fallen.join(', ')}`);
  for (const { name } of party) await expect(line(players, name)).toBeInViewport({ ratio: 1 });
  await expectAccessible(players);
});
