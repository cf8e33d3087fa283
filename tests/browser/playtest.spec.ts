import { readFile, writeFile } from 'node:fs/promises';
import sirv from 'sirv';
import { percent, points } from '../../src/base/words.ts';
import { readHouseRules } from '../../src/files/scenario/house-rules.ts';
import { campaignOf, cast } from './fighting.ts';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  openCampaign,
  openEmpty,
  phone,
  serve,
  stored,
  test,
} from './fixtures.ts';
import { cells, cli, figure, near, openLab, rowsOf, settled, status } from './lab.ts';

function underRules(rules) {
  const { campaign, log } = campaignOf(cast, []);
  return { campaign: { ...campaign, rules }, log };
}

async function tryRule(page, name, value) {
  await page.getByLabel('A rule to try').selectOption(name);
  await button(page, 'Put it on the bench').click();
  await page.keyboard.type(`${value}\n`);
}

test('a career is that of the command line, under the house rules', async ({ page }) => {
  const rules = { psionicDC: 18, manifestDC: 17 };
  await openCampaign(page, underRules(rules));
  await openLab(page, 'Career');
  await page.getByLabel('MIND', { exact: true }).fill('14');
  await page.getByLabel('Up to level').fill('8');
  const said = cli(['career', '--json', '--mind', '14', '--level', '8', '--rules', '-'], rules);
  await expect(page.getByText('With MIND 14, 25% of characters pass')).toContainText('By level 8');
  expect(await rowsOf(figure(page, 'The chance of being psionic, by MIND'))).toContainEqual([14, near(said.psionic)]);
  expect((await rowsOf(figure(page, 'Abilities by level'))).map((row) => row[1])).toEqual(
    said.levels.map(({ meanAbilities }) => near(meanAbilities)),
  );
  expect(await rowsOf(figure(page, 'Modes by level'))).toContainEqual([
    'Ego Whip',
    ...said.levels.map(({ modes }) => near(modes['Ego Whip'])),
  ]);
  await settled(page);
  await expectAccessible(page);
});

test('the bench compares as the command line does, and adopts in one undoable action', async ({ page }) => {
  const contents = underRules({ saveDC: 15, basePsionicAC: 11 });
  await openCampaign(page, contents);
  await openLab(page, 'Bench');
  await tryRule(page, 'Id Insinuation: HP', 6);
  await tryRule(page, 'Save DC', 18);
  await tryRule(page, 'Psionic check DC', 19);
  const tried = { saveDC: 18, psionicDC: 19, attackModes: { 'Id Insinuation': { cost: 6 } } };
  const scenario = test.info().outputPath('fight.json');
  await writeFile(scenario, JSON.stringify({ rules: contents.campaign.rules, combatants: cast }));
  const said = cli(['compare', scenario, '--json', '--seed', '1', '--with', '-'], tried);
  await expect(cells(page, 'The fight, before and after', 'Party wins')).toHaveText([
    percent(said.before.win.Party),
    percent(said.after.win.Party),
    points(said.change.Party),
    said.changeInterval.Party.map(points).join(' to '),
  ]);
  await expect(cells(page, 'The career, before and after', 'Is psionic')).toHaveText(['15.0%', '25.0%', '+10.0']);
  await settled(page);
  const maps = ['Before', 'After'].map((when) => figure(page, `${when}: the best move for Master`));
  expect(await rowsOf(maps[0])).not.toEqual(await rowsOf(maps[1]));
  await expectAccessible(page);
  expect(await stored(page)).toEqual(contents);

  await button(page, 'Adopt for this campaign').click();
  await expect(button(page, 'Adopt for this campaign')).toBeHidden();
  // The Save DC is back at its default, so it is no longer a house rule.
  expect((await stored(page)).campaign.rules).toEqual({ ...tried, saveDC: undefined, basePsionicAC: 11 });
  await button(page, /^Undo/).click();
  await expect(button(page, /^Redo/)).toBeEnabled();
  expect((await stored(page)).campaign).toEqual(contents.campaign);
});

test('the bench works in an empty campaign, and adopts nothing while a value is refused', async ({ page }) => {
  await openEmpty(page);
  await openLab(page, 'Bench');
  await tryRule(page, 'Ego Whip: Psionic damage', '3d6');
  await expect(cells(page, 'The fight, before and after', 'Cult wins')).toHaveCount(4);
  const field = page.getByRole('textbox', { name: 'Ego Whip: Psionic damage' });
  await field.fill('lots');
  await field.press('Enter');
  await expect(page.getByRole('alert')).toContainText('lots');
  await button(page, 'Adopt for this campaign').click();
  await expect(field).toBeFocused();
  expect((await stored(page)).campaign.rules).toEqual({});
  await field.fill('4d6');
  await button(page, 'Adopt for this campaign').click({ delay: 100 });
  await expect(field).toBeHidden();
  expect((await stored(page)).campaign.rules).toEqual({ attackModes: { 'Ego Whip': { damage: '4d6' } } });
});

test('what is on the bench stays behind when another campaign is opened', async ({ page }) => {
  await openEmpty(page);
  await openLab(page, 'Bench');
  await tryRule(page, 'Save DC', 12);
  await openCampaign(page, underRules({}));
  await openLab(page, 'Bench');
  await expect(button(page, 'Try the playtest’s preset')).toBeVisible();
});

test("the playtest's preset is tried and adopted beside the campaign's own rules", async ({ page }) => {
  await openCampaign(page, underRules({ saveDC: 15 }));
  await openLab(page, 'Bench');
  await expectAccessible(page);
  await button(page, 'Try the playtest’s preset').click();
  await expect(cells(page, 'The duel, before and after', 'Master wins')).toHaveCount(3);
  await button(page, 'Adopt for this campaign').click();
  await expect(button(page, 'Adopt for this campaign')).toBeHidden();
  const preset = readHouseRules(await readFile('examples/every-mode-counts.yaml', 'utf8'));
  expect((await stored(page)).campaign.rules).toEqual({ ...preset, saveDC: 15 });
});

test('the bench tunes an added mode as the command line does, and what it finds can be adopted', async ({ page }) => {
  const rules = { attackModes: { 'Brain "Lock"': { unlock: 2, cost: 3, damage: '3d6' } } };
  await openCampaign(page, underRules(rules));
  await openLab(page, 'Bench');
  await tryRule(page, 'Brain "Lock": Psionic damage', '3d6');
  await page.getByText('Tune the rules to a target').click();
  await page.getByLabel('Target', { exact: true }).selectOption('The share of Brain "Lock" (house rule)');
  await page.getByLabel('At least, %').fill('20');
  await button(page, 'Find the smallest change').click();

  const combatants = [
    { name: 'Master', side: 'Master', hp: 36, level: 10, mind: 16, abilities: 9 },
    { name: 'Challenger', side: 'Challenger', hp: 48, level: 10, mind: 18, abilities: 7 },
  ];
  const asked = ['--share', 'Brain "Lock"=20%..', '--move', 'Brain "Lock".damage'];
  const said = cli(['tune', '--json', ...asked], { rules, combatants });
  await settled(page);
  await expect(page.getByText('Changing 1 number meets the target.')).toBeVisible();
  await expect(cells(page, 'The target, before and after', 'Brain "Lock": share of attacks')).toHaveText([
    'at least 20%',
    percent(said.readings[0].before),
    percent(said.readings[0].after),
    'yes',
  ]);
  await expectAccessible(page);
  await button(page, 'Put these on the bench').click();
  await button(page, 'Adopt for this campaign').click();
  await expect(button(page, 'Adopt for this campaign')).toBeHidden();
  expect((await stored(page)).campaign.rules).toEqual(said.house);
});

test('the report can be stopped, and is that of the command line for the house rules', async ({ page }) => {
  // With so few abilities, a study is quick.
  const rules = { psionicDC: 15, maxAbilitiesDice: '1' };
  await openCampaign(page, underRules(rules));
  // Holding back its code keeps the study running for as long as it takes to press Stop.
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route('**/playtest-*.js', (route) => held.then(() => route.continue()));
  await openLab(page, 'Report');
  await button(page, 'Stop').click();
  await expect(status(page)).toContainText('Stopped early.');
  release();
  await button(page, 'Start again').click();

  const said = cli(['report', '--json', '--rules', '-'], rules);
  await settled(page);
  await expect(page.getByRole('list', { name: 'Verdicts' }).getByRole('listitem')).toHaveText(
    said.sections.map(({ question, verdict, range, advice }) => `${question}${verdict}${range}To change: ${advice}`),
  );
  const charts = said.sections.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === 'chart'));
  await expect(page.getByRole('figure').getByRole('img')).toHaveCount(charts.length);
  await expectAccessible(page);

  const { question } = said.sections.at(-1);
  await button(page, question).click();
  await expect(page.getByRole('heading', { name: question })).toBeInViewport();
  expect(await downloaded(page, 'Save as a page')).toContain(said.sections.at(-1).verdict);
});

test.describe(() => {
  test.use({ ...phone, serviceWorkers: 'allow' });

  test('every part works on a phone, offline, from a folder of a static host', async ({ page }) => {
    const files = sirv('dist/web', { dev: true });
    const host = await serve((request, response) => {
      request.url = request.url!.startsWith('/games/') ? request.url!.slice('/games'.length) : '/missing';
      files(request, response);
    });
    await page.goto(`${host.url}games/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    await page.reload();
    await button(page, 'Open the sample fight').click();
    for (const tab of ['Forecast', 'Duel', 'Career', 'Bench', 'Report']) {
      await openLab(page, tab);
      if (tab === 'Bench') await tryRule(page, 'Mind Thrust: HP', 0);
      // The report's first answers come long before its last.
      if (tab !== 'Report') await settled(page);
      await expect(page.getByRole('figure').first().getByRole('img')).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
      expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    }
  });
});
