import { templates } from '../../src/web/actions/templates.ts';
import { brann, campaignOf, ilsa } from './fighting.ts';
import {
  button,
  expect,
  expectAccessible,
  goTo,
  openCampaign,
  openSample,
  stored,
  test,
  typeDice,
} from './fixtures.ts';
import { addAction, expectClock, field, fill, openCamp, pagesPrinted, submit } from './keeping.ts';

async function openSheet(page, ...combatants) {
  await openCampaign(page, campaignOf(combatants, []));
  await button(page, 'Dice: rolled').click();
  await goTo(page, 'Characters');
}

test('a die that cannot be is refused, backing out changes nothing, and a typed die is never rerolled', async ({
  page,
}) => {
  await openSheet(page, { ...ilsa, abilities: ['Mind Mending'], psionicDamage: 20 });
  const before = await stored(page);
  await button(page, /^Use Mind Mending/).click();
  const use = () => button(page, /^Try it/).click();
  await use();
  await typeDice(page, 21);
  await expect(page.getByRole('alert')).toHaveText("The d20 for Ilsa's ability check cannot show 21.");
  await expectAccessible(page);
  await typeDice(page, 19);
  await expect(page.getByLabel("d6 for Ilsa's healing")).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await stored(page)).toEqual(before);

  await use();
  await typeDice(page, 19, '');
  await expect(page.getByRole('status')).toContainText(/19 \+ 3 MIND \+ 4 half level.*sheds [1-6] psionic damage/);
});

test('upkeep is paid as the clock runs, until the ability is dropped', async ({ page }) => {
  await openSheet(page, ilsa);
  await button(page, 'Use Telepathy 80%').click();
  await typeDice(page, 5);
  await goTo(page, 'Camp');
  await expect(page.getByText('Telepathy costs 1 HP in 10 minutes.')).toBeVisible();
  await button(page, 'Longer…').click();
  await fill(page, { Hours: 0, Minutes: 35 });
  await button(page, 'Rest').click();
  await page.getByLabel("Drop Ilsa's Telepathy, which would cost 3 HP").uncheck();
  await expect(page.getByRole('dialog')).toContainText('(26 left)');
  await submit(page);
  await expect(page.getByText('Telepathy costs 1 HP in 5 minutes.')).toBeVisible();
  await button(page, "Drop Ilsa's Telepathy").click();
  await button(page, '1 hour').click();
  await expectClock(page, '01:35');
  await expect(page.getByText('26/30 HP')).toBeVisible();
});

test('someone typed in may make the check later, decline it, and never check again', async ({ page }) => {
  await openSheet(page, { ...brann, mind: 14 });
  await button(page, 'Make the check').click();
  await expect(page.getByRole('dialog')).toContainText('10% chance');
  await page.keyboard.press('Enter');
  await typeDice(page, 19);
  await expectAccessible(page);
  await button(page, 'Decline').click();
  await expect(page.getByText('Brann is not psionic.')).toBeVisible();
  expect((await stored(page)).campaign.state.combatants[0]).toMatchObject({ checked: true, experienceBase: 25 });
});

test('a character can be rolled up in the middle of a fight, as one action', async ({ page }) => {
  await openSample(page);
  const before = await stored(page);
  await page.goto('./#/characters/new');
  await fill(page, { Name: 'Wren', MIND: 3 });
  for (const name of ['Roll the stats', 'Roll the stats', 'Next', "Psionic by the GM's word", 'Add to the party'])
    await button(page, name).click();
  await expect(page.getByRole('heading', { name: 'Wren' })).toBeVisible();
  const { campaign, log } = await stored(page);
  expect(campaign.state.combatants.at(-1)).toMatchObject({ name: 'Wren', mind: 3, checked: true });
  expect([campaign.state.fight?.turn, log.length]).toEqual(['#1', before.log.length + 1]);
});

test('an edit writes only what was changed, and a refused one keeps what was typed', async ({ page }) => {
  await openSheet(page, { ...ilsa, mindBonus: 5, maxAbilities: 8, maintaining: ['Telepathy'] });
  const [before] = (await stored(page)).campaign.state.combatants;
  await button(page, 'Edit').click();
  await fill(page, { 'Hit points': 99, MIND: 12, 'Most abilities': 9 });
  await page.getByRole('dialog').getByRole('button', { name: 'Remove Staff' }).click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('more than their maximum of 30');
  await fill(page, { 'Hit points': 9 });
  await submit(page);
  expect((await stored(page)).campaign.state.combatants).toEqual([
    { ...before, hp: 9, mind: 12, maxAbilities: 9, experienceBase: 34, weapon: null },
  ]);
});

test('notes are kept on going back a page', async ({ page }) => {
  await openCamp(page);
  await goTo(page, 'Characters');
  await field(page, 'Notes on Ilsa').fill('Afraid of geese.');
  await page.goBack();
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('Ilsa is edited: notes.');
});

test('the fullest sheet prints on one page', async ({ page }) => {
  await openSheet(page, {
    ...ilsa,
    abilities: 12,
    actions: templates('Sleep', 'Fireball', 'Hold'),
    notes: 'A line of notes.\n'.repeat(4),
  });
  expect([await pagesPrinted(page, 'A4'), await pagesPrinted(page, 'Letter')]).toEqual([1, 1]);
});

test('before time passes, Camp says what upkeep will cost and offers to drop it', async ({ page }) => {
  await openSheet(page, { ...ilsa, hp: 29, maintaining: ['Telekinesis'] });
  await goTo(page, 'Camp');
  await button(page, '1 hour').click();
  await expect(page.getByLabel("Drop Ilsa's Telekinesis, which would cost 28 HP")).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Drop, and rest').click();
  await expectClock(page, '01:00');
  await expect(page.getByText('29/29 HP')).toBeVisible();
});

test('a pass outlasts a closed dialog and a reload, so nobody checks twice', async ({ page }) => {
  await openSheet(page, { ...brann, mind: 14 });
  await button(page, 'Make the check').click();
  await button(page, 'Roll the check').click();
  await typeDice(page, 19);
  await button(page, 'Close').click();
  await page.reload();
  await button(page, 'Accept or decline').click();
  await expect(page.getByRole('dialog')).toContainText('19 + 2 MIND = 21: a pass.');
  await button(page, 'Accept psionics').click();
  await typeDice(page, 7, 1);
  await expect(page.getByText('0 of 7 abilities.')).toBeVisible();
});

test('a draft character outlasts Back, and leaves with a weapon and a place on the map', async ({ page }) => {
  await openCamp(page);
  await goTo(page, 'Characters');
  await button(page, 'Roll one up').click();
  await fill(page, { Name: 'Wren', MIND: 3 });
  await button(page, 'Roll the stats').click();
  await page.goBack();
  for (const name of ['Finish the new one', 'Next', 'Roll the check']) await button(page, name).click();
  await addAction(page, 'Sword', { 'To hit': '+2' });
  await button(page, 'Add to the party').click();
  await expect(button(page, 'Roll one up')).toBeVisible();
  expect((await stored(page)).campaign.state.combatants.at(-1)).toMatchObject({
    name: 'Wren',
    mind: 3,
    weapon: { name: 'Sword', bonus: 2, damage: '1d8' },
    at: [0, 6],
  });
});

test('a sheet is saved as its form shows it, and holds no more abilities than its most', async ({ page }) => {
  await openSheet(page, brann);
  await button(page, 'Type one in').click();
  await fill(page, { Name: 'Odo', 'Hit points': 9, 'Most abilities': 2 });
  await expect(field(page, 'Experience Base')).toHaveValue('27');
  await fill(page, { 'Experience Base': 25 });
  for (const ability of ['Empathy', 'Telepathy']) await field(page, ability).check();
  await submit(page);
  await expect(page.getByText('0 XP of 50 for level 2')).toBeVisible();
  await button(page, 'Edit').click();
  await field(page, 'Levitation').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Most abilities is 2, which is too few for the 3 ticked.');
});

test('correcting the figure that brought on a coma offers to lift it', async ({ page }) => {
  await openSheet(page, { ...ilsa, hp: 3, maxHp: 30, psionicDamage: 8 });
  await button(page, 'Edit').click();
  await fill(page, { 'Hit points': 23 });
  await button(page, 'Save').click();
  await button(page, 'Lift the coma').click();
  await expect(page.getByRole('article')).not.toContainText('coma ·');
  expect((await stored(page)).campaign.state.combatants[0]).toMatchObject({ hp: 23, coma: false });
});
