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
import { expectClock, field, fill, openCamp, pagesPrinted, submit } from './keeping.ts';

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
  const use = async () => {
    await button(page, /^Use Mind Mending/).click();
    await button(page, 'Use it').click();
  };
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
  await fill(page, { 'Hit points': 99, MIND: 12, 'Most abilities': 9, Weapon: '', Damage: '' });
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
  await openSheet(page, { ...ilsa, abilities: 12, notes: 'A line of notes.\n'.repeat(4) });
  expect([await pagesPrinted(page, 'A4'), await pagesPrinted(page, 'Letter')]).toEqual([1, 1]);
});
