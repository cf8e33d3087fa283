import { percent } from '../../src/base/words.ts';
import { abbot, brann, campaignOf, ilsa, thug } from './fighting.ts';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  goTo,
  openCampaign,
  openEmpty,
  stored,
  test,
} from './fixtures.ts';
import { cells, chance, cli, figure, near, openLab, rowsOf, settled, status } from './lab.ts';

const thugs = [1, 2].map((number) => ({
  ...thug,
  weapon: { name: 'Maul', bonus: 6, damage: '2d6' },
  name: `Thug ${number}`,
  hp: 8 + number,
  at: [20, 5 * number],
}));
const encounters = [
  { id: 'a', name: 'The alley', notes: '', combatants: thugs },
  { id: 'b', name: 'The Abbot', notes: '', combatants: [abbot] },
];

function openPrepared(page) {
  const { campaign, log } = campaignOf([ilsa, brann], []);
  return openCampaign(page, { campaign: { ...campaign, encounters }, log });
}

test('balance gives the head count of the command line, and one press adopts it', async ({ page }) => {
  await openPrepared(page);
  await goTo(page, 'Foes');
  await button(page, 'Balance').first().click();
  await page.getByLabel('At most, %').fill('30');
  const args = ['balance', '--foe', 'Thug', '--risk', '30%', '--seed', '1', '--json'];
  const { count, curve } = cli(args, { combatants: [ilsa, brann, ...thugs] });
  expect(count).toBeGreaterThan(2);
  await expect(page.getByRole('dialog')).toContainText(`Thug: at most ${count}.`);
  await settled(page);
  expect((await rowsOf(figure(page, 'The risk by head count'))).map((row) => row.slice(0, 2))).toEqual(
    curve.map(({ count, risk }) => [count, near(risk)]),
  );
  await expectAccessible(page);

  await button(page, `Change 2 to ${count}`).click();
  await expect(page.getByRole('dialog')).toContainText('As prepared');
  const [adopted, other] = (await stored(page)).campaign.encounters;
  expect(adopted.combatants.map(({ name }) => name)).toEqual(Array.from({ length: count }, (_, n) => `Thug ${n + 1}`));
  expect(other).toEqual(encounters[1]);
  const { risk, trials } = curve.find((point) => point.count === count);
  const forecast = cli(['simulate', '--seed', '1', '--trials', `${trials}`, '--json'], {
    combatants: [ilsa, brann, ...adopted.combatants],
  });
  expect(forecast.anyoneFalls.Party).toEqual(near(risk));

  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await expect.poll(async () => (await stored(page)).campaign.encounters).toEqual(encounters);
});

test('balance offers nothing to adopt when even one is too many', async ({ page }) => {
  await openPrepared(page);
  await openLab(page, 'Forecast');
  await page.getByLabel('Fight', { exact: true }).selectOption('b');
  await page.getByText('How many can they face?').click();
  await page.getByLabel('At most, %').fill('1');
  const panel = page.getByRole('region', { name: 'Balance' });
  await expect(panel).toContainText('Abbot: even one is too many.');
  await expect(panel.getByRole('button', { name: /^Change/ })).toHaveCount(0);
});

test('an expedition is put together from prepared encounters, and has the figures of the command line', async ({
  page,
}) => {
  await openPrepared(page);
  await openLab(page, 'Expedition');
  await page.getByLabel('Trials').selectOption('10,000');
  await button(page, 'Add a rest').click();
  await page.getByLabel('Hours of stage 3').fill('2');
  await button(page, 'Move stage 3 up').click();
  await button(page, 'Add a night').click();
  await button(page, 'Add a fight').click();
  const expedition = [
    { fight: thugs },
    { rest: { hours: 2 } },
    { fight: [abbot] },
    { sleep: true },
    { fight: [abbot] },
  ];
  const args = ['expedition', '--seed', '1', '--trials', '10000', '--json'];
  const { survive, fights } = cli(args, { combatants: [ilsa, brann], expedition });
  expect(survive[2]).toBeLessThan(survive[1]);
  await expect(status(page)).toContainText('Done. 10,000 trials');
  await expect(chance(page, 'Through 2: The Abbot')).toHaveText(percent(survive[1]));
  await expect(chance(page, 'Through 3: The Abbot')).toHaveText(percent(survive[2]));
  const { out, hp, psionicDamage, nights } = fights[2].party[1];
  await expect(cells(page, 'After 3: The Abbot', 'Brann')).toHaveText([
    percent(out),
    `${hp.toFixed(1)}/30`,
    psionicDamage.toFixed(1),
    nights.toFixed(1),
  ]);
  expect(cli(args, await downloaded(page, 'Scenario for the command line')).survive).toEqual(survive);
  await expectAccessible(page);

  for (const stage of [5, 3, 1]) await button(page, `Remove stage ${stage}`).click();
  await expect(page.getByText('Add a fight to see how far they get.')).toBeVisible();
});

test('with nothing prepared, the expedition says what to do', async ({ page }) => {
  await openEmpty(page);
  await openLab(page, 'Expedition');
  await expect(page.getByRole('link', { name: 'Prepare an encounter' })).toBeVisible();
});

test("the expedition's list outlasts a reload", async ({ page }) => {
  await openPrepared(page);
  await openLab(page, 'Expedition');
  await button(page, 'Add a rest').click();
  await page.getByLabel('Hours of stage 3').fill('2');
  await page.getByLabel('The party is at full strength').check();
  await page.reload();
  await expect(page.getByLabel('Hours of stage 3')).toHaveValue('2');
  await expect(page.getByLabel('The party is at full strength')).toBeChecked();
});
