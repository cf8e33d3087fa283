import { grouped, percent, span, winning } from '../../src/base/words.ts';
import { abbot, brann, campaignOf, cast, ilsa, start, thug } from './fighting.ts';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  goTo,
  openCampaign,
  openEmpty,
  openSample,
  stored,
  test,
} from './fixtures.ts';
import { cells, chance, cli, figure, fileOf, near, openLab, outcome, rowsOf, settled, status } from './lab.ts';

test.use({ warmsUpLab: true });

async function expectSameAsCli(page, scenario, seed = 1) {
  const trials = 10_000;
  await page.getByLabel('Trials').selectOption(grouped(trials));
  const said = cli(['simulate', '--json', '--seed', `${seed}`, '--trials', `${trials}`], scenario);
  await expect(status(page)).toContainText(`${grouped(trials)} trials, seed ${seed}.`);
  for (const side of Object.keys(said.win)) {
    await expect(chance(page, winning(side))).toHaveText(percent(said.win[side]));
    await expect(outcome(page, winning(side))).toContainText(span(said.winInterval[side]));
  }
  expect((await rowsOf(figure(page, 'Who is likely to fall'))).map((row) => row.slice(0, 2))).toEqual(
    said.combatants.map(({ name, side, out }) => [`${name} (${side})`, near(out)]),
  );
  for (const [rounds, share] of await rowsOf(figure(page, 'How long it will take')))
    expect(share).toEqual(near(said.rounds.shares[rounds]));
  return said;
}

const scenarioShown = (page) => downloaded(page, 'Scenario for the command line');

test('a fight is forecast from this moment, with the figures of the command line', async ({ page }) => {
  await openSample(page);
  await button(page, 'Forecast').click();
  await expect(page.getByRole('dialog')).toContainText('This fight, from round 2');
  const scenario = await scenarioShown(page);
  expect(scenario).toMatch(/turn: Ilsa/);
  await expectSameAsCli(page, scenario);
  await page.getByLabel('Seed').fill('77');
  await expectSameAsCli(page, scenario, 77);

  await page.getByText('A sample fight').click();
  await button(page, 'Read another').click();
  await expect(page.getByText('Trial 2 of seed 77')).toBeVisible();
  await expect(page.getByText('Standing at the end')).toBeVisible();
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const told = cli(['play'], cli(['simulate', '--seed', '77', '--trial', '2'], scenario)).replace(/\s+/g, ' ');
  const read = await page
    .getByRole('list', { name: 'A sample fight' })
    .locator('[data-event=attackRoll]')
    .allInnerTexts();
  expect(read.length).toBeGreaterThan(5);
  for (const sentence of read) expect(told).toContain(sentence.trim());
  await settled(page);
  await expectAccessible(page);
});

test('a prepared encounter meets the party as it stands, or at full strength, under the house rules', async ({
  page,
}) => {
  const rules = { basePsionicAC: 8 };
  const hurt = { ...ilsa, psionicDamage: 20 };
  const away = { name: 'Away', hp: 50, absent: true };
  const { campaign, log } = campaignOf([{ ...hurt, stunned: 3 }, brann, away, thug], [start]);
  const encounters = [{ id: 'a', name: 'The Abbot', notes: '', combatants: [abbot] }];
  await openCampaign(page, { campaign: { ...campaign, rules, encounters }, log });
  await goTo(page, 'Foes');
  await button(page, 'Forecast').click();
  await expectSameAsCli(page, { rules, combatants: [hurt, brann, abbot] });
  await page.getByLabel('The party is at full strength').check();
  await expectSameAsCli(page, { rules, combatants: [ilsa, brann, abbot] });
});

test('a tactic changes the forecast, and the campaign only if it is kept', async ({ page }) => {
  const contents = campaignOf(cast, []);
  await openCampaign(page, contents);
  await openLab(page, 'Forecast');
  await expect(status(page)).toContainText('Tactics: sensible.');
  await page.getByLabel('Tactic of Abbot').selectOption('Favours Ego Whip');
  await page.getByLabel('Target of Abbot').selectOption('weakest');
  const tactic = { attack: ['Ego Whip'], target: 'weakest' };
  await expectSameAsCli(page, { combatants: [ilsa, brann, { ...abbot, tactic }, thug] });
  expect(await stored(page)).toEqual(contents);

  await button(page, 'Keep these tactics for later forecasts').click();
  await expect(button(page, 'Keep these tactics for later forecasts')).toBeHidden();
  expect((await stored(page)).campaign.state.combatants[2].tactic).toEqual({ ...tactic, defense: null });
  await expectAccessible(page);
});

test('a forecast shows where it starts everyone, what they have left, and what it could not use', async ({ page }) => {
  const combatants = cast.map((each) => ({ ...each, at: undefined }));
  const contents = campaignOf(combatants, []);
  await openCampaign(page, contents);
  await openLab(page, 'Forecast');
  await page.getByLabel('Trials').selectOption('10,000');
  const start = page.getByRole('region', { name: 'Where they start' });
  await expect(start.getByRole('img')).toHaveAccessibleName('Map of Ilsa, Brann, Abbot, Thug');
  await expect(start.getByLabel('Feet apart')).toHaveValue('20');
  await expect(page.getByText(/^Unused .*Levitation/)).toBeVisible();

  await start.getByLabel('Feet apart').fill('200');
  await expect(start).toContainText('drawn up 200 ft apart');
  const said = cli(['simulate', '--json', '--seed', '1', '--trials', '10000', '--distance', '200'], { combatants });
  const { out, hp, psionicDamage, nights } = said.combatants[1];
  await expect(cells(page, 'What they have left', 'Brann')).toHaveText([
    percent(out),
    `${hp.toFixed(1)}/30`,
    psionicDamage.toFixed(1),
    nights.toFixed(1),
  ]);
  expect((await expectSameAsCli(page, await scenarioShown(page))).win).toEqual(said.win);
  await button(page, 'Put them back').click();
  await expect(start.getByLabel('Feet apart')).toHaveValue('20');
  expect(await stored(page)).toEqual(contents);
});

test('a fixed tactic can name a harmful action, whatever it is called', async ({ page }) => {
  const actions = [
    { name: 'best', range: 90, damage: '2d6' },
    { name: 'Salve', heal: '1d4' },
  ];
  await openCampaign(page, campaignOf([ilsa, { ...brann, actions }, abbot, thug], []));
  await openLab(page, 'Forecast');
  const picker = page.getByLabel('Tactic of Brann');
  await expect(picker.getByRole('option')).toHaveText(['Sensible', 'Favours best', 'Axe only']);
  await picker.selectOption('Favours best');
  const combatants = [ilsa, { ...brann, actions, tactic: { attack: 'best' } }, abbot, thug];
  await expectSameAsCli(page, { combatants });
  await expect(page.getByText('Unused (not in their tactic): Salve, held by Brann.')).toBeVisible();
});

test('a run can be stopped with its figures so far, and running again cancels the one before', async ({ page }) => {
  const slow = [ilsa, abbot].map((each) => ({ ...each, hp: 2000, tactic: 'sensible' as const }));
  await openCampaign(page, campaignOf(slow, []));
  await openLab(page, 'Forecast');
  await page.getByLabel('Trials').selectOption('10,000,000');
  await expect(status(page)).toContainText(/Working… [\d,]+ trials?, seed 1\./);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(status(page)).toContainText('Stopped early.');
  const played = Number(/([\d,]+) trial/.exec(await status(page).innerText())![1].replaceAll(',', ''));
  const said = cli(['simulate', '--json', '--seed', '1', '--trials', `${played}`], { combatants: slow });
  await expect(chance(page, 'Party wins')).toHaveText(percent(said.win.Party));

  for (let again = 0; again < 4; again++) await button(page, 'Run again').click();
  const seed = Number(await page.getByLabel('Seed').inputValue());
  await expectSameAsCli(page, { combatants: slow }, seed);
  const cores = await page.evaluate(() => Math.min(8, navigator.hardwareConcurrency));
  await expect.poll(() => page.workers().length).toBe(cores);
});

test('a fight that cannot end is a draw, and no wins is not called impossible', async ({ page }) => {
  const idlers = [
    { name: 'Stone', hp: 5 },
    { name: 'Stump', side: 'Wood', hp: 5 },
  ];
  await openCampaign(page, campaignOf(idlers, []));
  await button(page, 'Forecast').waitFor();
  await page.keyboard.press('o');
  await expect(chance(page, 'Draw')).toHaveText('100.0%');
  await expect(outcome(page, 'Party wins')).toContainText('0 of 100,000, which is not to say impossible');
  await expect(outcome(page, 'Party wins')).toContainText('0.000% to 0.004%');
});

test('a chart has titled axes, a table and files, in which names stay text', async ({ page }) => {
  await openCampaign(
    page,
    campaignOf(
      [
        { ...ilsa, name: '<b>Bo</b>' },
        { ...abbot, name: '=1+1' },
      ],
      [],
    ),
  );
  await openLab(page, 'Forecast');
  await settled(page);
  const chart = figure(page, 'Who is likely to fall');
  const words = ['<b>Bo</b> (Party)', 'Combatant', 'Chance to fall'];
  for (const text of words) await expect(chart.getByRole('img')).toContainText(text);
  const drawn = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('text')].map((e) => e.textContent),
    await fileOf(chart, 'SVG'),
  );
  expect(drawn).toEqual(expect.arrayContaining(words));
  const [bo, formula] = await rowsOf(chart);
  expect(formula[0]).toBe("'=1+1 (Cult)");

  await chart.getByRole('button', { name: 'Table' }).click();
  await expect(cells(page, 'Who is likely to fall', words[0])).toHaveText(bo.slice(1).map((share) => percent(+share)));
  await expectAccessible(page);
});

test('the figures do not wait for the chart library', async ({ page }) => {
  await page.route('**/draw-*.js', (route) => route.abort());
  await openSample(page);
  await button(page, 'Forecast').click();
  await expect(chance(page, 'Party wins')).toHaveText(/\d%/);
  await expect(figure(page, 'Who is likely to fall')).toContainText('The chart could not be loaded.');
});

test('a worker that cannot be loaded is reported, and the next run tries again', async ({ page, context }) => {
  await context.route('**/worker-*.js', (route) => route.abort());
  await openSample(page);
  await button(page, 'Forecast').click();
  await page.getByLabel('Trials').selectOption('10,000');
  await expect(page.getByRole('alert')).toHaveText('The lab could not start. Reload and try again.');
  await context.unrouteAll();
  await button(page, 'Run again').click();
  await expect(status(page)).toContainText('Done.');
});

test('a fight that is already won is not forecast', async ({ page }) => {
  await openCampaign(page, campaignOf([ilsa, thug], [start, { do: 'damage', target: 'Thug', amount: 5 }]));
  await button(page, 'Forecast').click();
  await expect(page.getByRole('dialog')).toContainText('two sides, each with someone still standing');
});

test('with nobody to fight, it says what to do', async ({ page }) => {
  await openEmpty(page);
  await openLab(page, 'Forecast');
  await expect(page.getByRole('link', { name: 'Prepare an encounter' })).toBeVisible();
  await expectAccessible(page);
});
