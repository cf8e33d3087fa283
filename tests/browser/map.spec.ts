import {
  cast,
  caught,
  centreOf,
  drag,
  expectTurn,
  lastEntry,
  openFight,
  pixelAt,
  press,
  row,
  select,
  start,
  token,
} from './fighting.ts';
import { button, expect, reload, test } from './fixtures.ts';

test('a token is dragged in whole feet, and a click only selects it', async ({ page }) => {
  await openFight(page);
  const [x, y] = await centreOf(token(page, 'Brann'));
  await drag(page, [x, y], [x + 2, y + 2]);
  await expect(page.getByLabel('Select Brann')).toBeChecked();
  await expect(button(page, 'Undo')).toBeDisabled();
  await drag(page, [x, y], await pixelAt(page, [12.2, -9.7]));
  await reload(page);
  await expect(token(page, 'Brann')).toHaveAccessibleName('Brann, at 12, -10');
  await expectTurn(page, 1, 'Ilsa');
  await press(page, 'Control+z');
  await expect(token(page, 'Brann')).toHaveAccessibleName('Brann, at 8, 3');
});

test('the map pans, zooms about the pointer, measures, and fits again', async ({ page }) => {
  await openFight(page);
  const home = await centreOf(token(page, 'Thug'));
  const ground = await pixelAt(page, [20, 10]);
  await drag(page, ground, [ground[0] - 40, ground[1] + 30]);
  const held = await centreOf(token(page, 'Thug'));
  expect([held[0] - home[0], held[1] - home[1]].map(Math.round)).toEqual([-40, 30]);

  await page.mouse.move(...held);
  await page.mouse.wheel(0, 350);
  await expect.poll(async () => held[0] - (await centreOf(token(page, 'Ilsa')))[0]).toBeLessThan(160);
  expect(Math.abs((await centreOf(token(page, 'Thug')))[0] - held[0])).toBeLessThan(2);

  await button(page, 'Ruler').click();
  await drag(page, await centreOf(token(page, 'Ilsa')), await centreOf(token(page, 'Abbot')));
  await expect(page.locator('.ruler')).toHaveText('35 ft');
  await expect(token(page, 'Ilsa')).toHaveAccessibleName('Ilsa, at 0, 0');
  await press(page, 'f');
  expect(await centreOf(token(page, 'Thug'))).toEqual(home);
});

test('an aura guards whoever is inside it, until its user falls', async ({ page }) => {
  await openFight(page, cast, [start, { do: 'defend', by: 'Ilsa', mode: 'Intellect Fortress' }]);
  await expect(page.locator('.aura')).toHaveText('Intellect Fortress');
  await row(page, 'Brann').getByText('Psi AC 14').hover();
  await expect(page.getByRole('tooltip')).toHaveText("14 = 10 + 4 Ilsa's Intellect Fortress");
  await drag(page, await centreOf(token(page, 'Brann')), await pixelAt(page, [11, 0]));
  await expect(row(page, 'Brann')).toContainText('Psi AC 10');
  await select(page, 'Ilsa');
  await press(page, 'd', '9', '9', 'Enter');
  await expect(page.locator('.aura')).toHaveCount(0);
});

test('a cone is aimed by click, drag and keys, and catches the same at any zoom', async ({ page }) => {
  await openFight(page);
  await press(page, '3');
  await expect(page.locator('.cone text')).toHaveText(['×2', '×1', '×½']);
  for (const zoom of ['f', '-', '-']) {
    await press(page, zoom);
    await token(page, 'Abbot').click();
    await expect(caught(page)).toHaveText(['Brann', 'Abbot', 'Thug']);
    await drag(page, await centreOf(token(page, 'Thug')), await pixelAt(page, [20, 16]));
    await expect(caught(page)).toHaveText(['Brann']);
  }
  await expect(page.getByRole('list', { name: 'Caught' })).toContainText('Brann ally');
  await press(page, 't');
  await expect(caught(page)).toHaveText(['Abbot', 'Thug']);
  await press(page, 'ArrowRight');
  await expect(caught(page)).toHaveText(['Brann', 'Abbot', 'Thug']);
  await press(page, 'Escape');
  await expect(page.locator('.cone')).toHaveCount(0);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('the map can be put away and laid out afresh', async ({ page }) => {
  await openFight(page);
  await button(page, 'Put the map away').click();
  await expect(token(page, 'Ilsa')).toHaveCount(0);
  await button(page, 'Lay out a map').click();
  await expect(token(page, 'Abbot')).toHaveAccessibleName('Abbot, at 20, 0');
  await expect(lastEntry(page).locator('.events')).toHaveText('Put on the map: Ilsa, Brann, Abbot and Thug.');
});
