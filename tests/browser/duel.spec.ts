import { percent, points } from '../../src/base/words.ts';
import { abbot, brann, campaignOf, cast, ilsa, start, thug } from './fighting.ts';
import { button, expect, expectAccessible, openCampaign, openSample, stored, test } from './fixtures.ts';
import { cells, chance, cli, figure, openLab, rowsOf, settled, status } from './lab.ts';

const first = (page) => page.getByRole('group', { name: 'The first duelist' });
const second = (page) => page.getByRole('group', { name: 'The second duelist' });

test('advice for the last two standing is that of the command line, and reaches nobody else', async ({ page }) => {
  const fallen = [{ do: 'damage', target: ['Brann', 'Thug'], amount: 30 }] as const;
  const contents = campaignOf(cast, [start, ...fallen, { do: 'pass', by: 'Ilsa' }]);
  await openCampaign(page, contents);
  const [players] = await Promise.all([page.waitForEvent('popup'), button(page, 'Player window').click()]);
  await expect(players.locator('body')).toContainText('Abbot');
  const seen = await players.locator('body').innerText();

  await button(page, 'Advice').click();
  const fight = { round: 1, turn: 'Abbot', done: ['Ilsa'] };
  const { advice } = cli(['duel', '--advice', '--json'], {
    initiative: ['Party', 'Cult'],
    fight,
    combatants: [ilsa, abbot],
  });
  await expect(page.getByRole('dialog')).toContainText(`Abbot does best to attack with ${advice.moves[0].name}.`);
  for (const { name, cost, worth, givesAway } of advice.moves.slice(1))
    await expect(cells(page, 'Moves of Abbot', name)).toHaveText([
      `${cost}`,
      points(worth),
      (givesAway * 100).toFixed(1),
    ]);
  await expect(page.getByRole('dialog')).toContainText('never pays its way into a coma');
  await expectAccessible(page);
  expect(await stored(page)).toEqual(contents);
  expect(await players.locator('body').innerText()).toBe(seen);
});

test('after a wait, advice names only what is still open', async ({ page }) => {
  await openCampaign(page, campaignOf([ilsa, abbot], [start, { do: 'wait', by: 'Ilsa' }, { do: 'pass', by: 'Abbot' }]));
  await button(page, 'Advice').click();
  await expect(page.getByRole('dialog')).toContainText('Ilsa does best to');
  await expect(cells(page, 'Moves of Ilsa', 'Advance')).toHaveCount(3);
  await expect(cells(page, 'Moves of Ilsa', 'Ego Whip')).toHaveCount(0);
});

test('advice says when it is not for this turn', async ({ page }) => {
  await openCampaign(page, campaignOf([{ ...ilsa, stunned: 1 }, abbot], [start]));
  await button(page, 'Advice').click();
  await expect(page.getByRole('dialog')).toContainText('Ilsa has no choice to make this turn');
  await expect(page.getByRole('dialog')).toContainText('Abbot does best to');
});

test('there is no advice in a crowd, and against a sword it counts the sword', async ({ page }) => {
  await openCampaign(page, campaignOf([ilsa, brann, thug], [start]));
  await expect(button(page, 'Forecast')).toBeVisible();
  await expect(button(page, 'Advice')).toBeHidden();
  const combatants = [ilsa, { ...brann, side: 'Cult', tactic: { attack: [] } }];
  await openCampaign(page, campaignOf(combatants, [start]));
  await button(page, 'Advice').waitFor();
  await page.keyboard.press('i');
  const worth = (...args) =>
    points(
      cli(['duel', '--advice', '--json', ...args], { initiative: ['Party', 'Cult'], combatants }).advice.moves[0].worth,
    );
  const best = page.getByRole('region', { name: 'Moves of Ilsa' }).getByRole('row').nth(1);
  expect(worth()).not.toBe(worth('--minds-alone'));
  await expect(best).toContainText(worth());
  await page.getByLabel('Brann keeps to their own tactic').check();
  await expect(page.getByRole('dialog')).toContainText('The other’s tactic: Axe on a random foe.');
  await page.getByLabel('Minds alone').check();
  await expect(best).toContainText(worth('--minds-alone'));
});

test('the explorer counts weapons and distance', async ({ page }) => {
  await openCampaign(page, campaignOf([ilsa, brann], []));
  await openLab(page, 'Duel');
  await first(page).getByLabel('Fill in from').selectOption({ label: 'Ilsa' });
  await second(page).getByLabel('Fill in from').selectOption({ label: 'Brann' });
  await expect(second(page).getByRole('list', { name: 'Actions' })).toContainText('Axe');
  for (const feet of ['5', '300']) {
    await page.getByLabel('Feet apart').fill(feet);
    const { win } = cli(['duel', '--json', '--distance', feet], { combatants: [ilsa, { ...brann, side: 'Cult' }] });
    await expect(chance(page, 'Brann wins')).toHaveText(percent(win.Cult, 2));
  }
  await button(page, 'Remove Axe').click();
  await expect(chance(page, 'Brann wins')).toHaveText('0.00%');
});

test('the explorer gives the odds and the map of the command line', async ({ page }) => {
  await openSample(page);
  await openLab(page, 'Duel');
  await first(page).getByLabel('Fill in from').selectOption({ label: 'Ilsa' });
  await second(page).getByLabel('Fill in from').selectOption({ label: 'Choir of One' });
  await second(page).getByLabel('HP').fill('31');
  await page.getByLabel('First to act').selectOption({ label: 'Choir of One' });
  await page.getByLabel('Feet apart').fill('8');
  await page.getByLabel('Minds alone').check();
  const said = cli(['duel', '--map', '--json', '--minds-alone'], {
    initiative: ['Choir', 'Party'],
    combatants: [
      { name: 'Ilsa', level: 7, hp: 34, mind: 16, cha: 12, abilities: 6, at: [0, 0] },
      { name: 'Choir', side: 'Choir', level: 6, hp: 31, mind: 16, cha: 6, abilities: 5, at: [8, 0] },
    ],
  });
  await expect(chance(page, 'Ilsa wins')).toHaveText(percent(said.win.Party, 2));
  await expect(chance(page, 'Choir of One wins')).toHaveText(percent(said.win.Choir, 2));
  await settled(page);
  await expect(status(page)).toContainText(`${said.rounds.toFixed(1)} rounds`);
  const stretches = await rowsOf(figure(page, 'The best move for Ilsa'));
  const moveAt = ({ margin, foeMargin }) =>
    stretches.find(([y, from, to]) => y === foeMargin && from <= margin && margin <= to)?.[3];
  expect(said.map.cells.map(moveAt)).toEqual(said.map.cells.map(({ move }) => move));

  await page.getByText('The opening move').click();
  await expect(page.getByText('Choir of One does best to')).toBeVisible();
  await expectAccessible(page);
});

test('the explorer keeps no part of a refused number, and names whoever really opens', async ({ page }) => {
  await openSample(page);
  await openLab(page, 'Duel');
  await first(page).getByLabel('Fill in from').selectOption({ label: 'Kiln Warden' });
  await first(page).getByLabel('Mindless').uncheck();
  await first(page).getByLabel('MIND', { exact: true }).click();
  await page.keyboard.type('150');
  await page.keyboard.press('Tab');
  await expect(first(page).getByLabel('MIND', { exact: true })).toHaveValue('150');
  await expect(first(page)).toContainText('A whole number, 0 to 100');
  await expect(first(page)).toContainText('Psionic AC 10.');
  await page.getByText('The opening move, if Challenger acts first').click();
  await expect(page.getByText('Challenger does best to')).toBeVisible();
});

test('the explorer names what it cannot take, and carries on', async ({ page }) => {
  await openSample(page);
  await openLab(page, 'Duel');
  await first(page).getByLabel('HP').fill('0');
  await expect(first(page)).toContainText('A whole number, 1 to 9,999');
  for (const duelist of [first(page), second(page)]) await duelist.getByLabel('HP').fill('9999');
  await expect(page.getByRole('alert')).toHaveText(/past the limit of .* MB, so best play cannot be worked out\.$/);
  await expect(page.locator('.outcomes')).toBeHidden();

  await second(page).getByLabel('Name').fill('master');
  for (const duelist of [first(page), second(page)]) await duelist.getByLabel('HP').fill('20');
  await expect(chance(page, 'master 2 wins')).toBeVisible();
});
