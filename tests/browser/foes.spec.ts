import { button, expect, goTo, openEmpty, reload, stored, test } from './fixtures.ts';
import { field, fill, submit } from './keeping.ts';

const onTable = async (page) => (await stored(page)).campaign.state.combatants;

test.beforeEach(async ({ page }) => {
  await openEmpty(page);
  await goTo(page, 'Foes');
});

test('copies get the hit points shown, and keep their numbers through removals and additions', async ({ page }) => {
  await button(page, 'Add foes').click();
  await fill(page, { 'How many': 3, 'Find a foe': 'hound' });
  await page.keyboard.press('Enter');
  const shown = await page
    .getByLabel(/^Hit points of/)
    .evaluateAll((inputs) => inputs.map((input) => Number(input.value)));
  await field(page, 'Hidden').check();
  await submit(page);
  expect(await onTable(page)).toMatchObject(
    [1, 2, 3].map((number) => ({ name: `Barrow Hound ${number}`, hp: shown[number - 1], hidden: true })),
  );

  await button(page, 'Edit Barrow Hound 2').click();
  await button(page, 'Remove').click();
  await reload(page);
  await button(page, 'Put Barrow Hound on the table').click();
  expect((await onTable(page)).map(({ name }) => name)).toEqual(['Barrow Hound 1', 'Barrow Hound 3', 'Barrow Hound 4']);
});

test('a prepared encounter comes on as it was prepared, even under another ability table', async ({ page }) => {
  await button(page, 'Prepare one').click();
  await fill(page, { Name: 'Vestry', 'How many': 2, Side: 'Cult' });
  await button(page, 'Pick Acolyte').click();
  await fill(page, { 'Hit points of Acolyte 1': 7, 'Hit points of Acolyte 2': 12 });
  await submit(page);
  await page.goto('./#/rules/abilities');
  await button(page, 'Edit Empathy').click();
  await button(page, 'Take out').click();
  await goTo(page, 'Foes');
  await button(page, 'Bring on').click();
  await page.waitForURL(/#\/fight$/);
  expect(await onTable(page)).toMatchObject([
    { name: 'Acolyte 1', side: 'Cult', hp: 7, abilities: ['Empathy'] },
    { name: 'Acolyte 2', side: 'Cult', hp: 12, abilities: ['Empathy'] },
  ]);
});

test('a variant leaves its original as it was, and bad dice are named', async ({ page }) => {
  const { foes } = (await stored(page)).campaign;
  await button(page, 'Edit Cultist in the library').click();
  await button(page, 'Make a variant').click();
  await fill(page, { Name: 'Zealot', 'Or roll each copy': 'lots' });
  await field(page, 'Telepathy').check();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('Hit dice: "lots" is not dice');
  await fill(page, { 'Or roll each copy': '1d4–1' });
  await submit(page);
  const [zealot, ...others] = (await stored(page)).campaign.foes;
  expect(zealot).toMatchObject({ hitDice: '1d4-1', sheet: { name: 'Zealot', ac: 11, abilities: ['Telepathy'] } });
  expect(others).toEqual(foes);
});

test('typed hit points take the place of hit dice, and a variant needs a name of its own', async ({ page }) => {
  await button(page, 'Edit Bog Troll in the library').click();
  await fill(page, { 'Hit points': 77 });
  await expect(field(page, 'Or roll each copy')).toHaveValue('');
  await button(page, 'Make a variant').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('There is already a foe called Bog Troll.');
  await fill(page, { Name: 'Old Troll' });
  await submit(page);
  await button(page, 'Put Old Troll on the table').click();
  expect(await onTable(page)).toMatchObject([
    { hp: 77, conditions: [{ name: 'Regenerating', eachRound: 3 }], weapon: { times: 2, and: [{ name: 'Bite' }] } },
  ]);
});

test('an encounter keeps its side and positions, and brings the map out', async ({ page }) => {
  await goTo(page, 'Characters');
  await button(page, 'Type one in').click();
  await fill(page, { Name: 'Cultist', 'Hit points': 9 });
  await submit(page);
  await goTo(page, 'Foes');
  await button(page, 'Prepare one').click();
  await fill(page, { Name: 'Vestry', 'How many': 2, Side: 'Cult' });
  await button(page, 'Pick Cultist').click();
  await button(page, 'Give them positions').click();
  await button(page, 'Cultist 1, at 20, 0').press('ArrowRight');
  await submit(page);
  await button(page, 'Add foes').click();
  await button(page, 'Pick Vestry').click();
  await expect(field(page, 'Side')).toHaveValue('Cult');
  await submit(page);
  await button(page, 'Make Cultist 2 psionic').click();
  await field(page, 'Who').selectOption('Every Cultist');
  await submit(page);
  expect(await onTable(page)).toMatchObject([
    { side: 'Party', at: [0, 0], abilities: [] },
    { side: 'Cult', at: [25, 0], abilities: ['Empathy'] },
    { side: 'Cult', at: [20, 6], abilities: ['Empathy'] },
  ]);
});
