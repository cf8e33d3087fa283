import type { Page } from '@playwright/test';
import {
  cast,
  caught,
  centreOf,
  expectHealth,
  expectNoPageScroll,
  expectTurn,
  lastEntry,
  names,
  offer,
  openFight,
  pixelAt,
  press,
  row,
  swipe,
  token,
} from './fighting.ts';
import { button, expect, expectAccessible, openSample, phone, test, typeDice } from './fixtures.ts';

test('three rounds by keyboard alone', async ({ page }) => {
  await openFight(page, cast, []);
  await press(page, '?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Begin or end it');
  await expectAccessible(page);
  await press(page, 'Escape', 'b');
  await typeDice(page, 5, 2);

  await expectTurn(page, 1, 'Ilsa');
  await press(page, '9', 't', '2');
  await typeDice(page, 15, '3 4', 2);
  await expectTurn(page, 1, 'Brann');
  await expect(lastEntry(page)).toContainText('Abbot is stunned and loses the turn (the last).');
  await press(page, 's');
  await typeDice(page, 2);
  await expectTurn(page, 1, 'Thug');
  await press(page, 'm', 'ArrowLeft', 'Shift+ArrowDown', 'Escape');
  await expect(token(page, 'Thug')).toHaveAccessibleName('Thug, at 15, -3');
  await press(page, 's');
  await typeDice(page, 19, 4);
  await expectHealth(page, 'Brann', 26, 0);

  await expectTurn(page, 2, 'Ilsa');
  await press(page, '3');
  await expect(caught(page)).toHaveText(['Brann', 'Abbot', 'Thug']);
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await expect(caught(page)).toHaveText(['Abbot', 'Thug']);
  await press(page, 'Enter');
  await typeDice(page, 18, 6);
  await expect(row(page, 'Thug')).toContainText('coma');
  await press(page, '4');
  await typeDice(page, 17, 9, 3, 3);
  await expect(row(page, 'Brann')).toContainText('afraid 2 · through round 4');

  await expectTurn(page, 3, 'Ilsa');
  await press(page, 'w', 'p', 's');
  await typeDice(page, 16, 5);
  await expectHealth(page, 'Abbot', 23, 10);
  await press(page, 'ArrowDown', 'ArrowDown', 'Shift+D', '1', '4', 'Enter');
  await expect(page.getByText('Only Party still stands')).toBeVisible();
  await expectNoPageScroll(page);

  await press(page, 'b', 'Enter');
  await expect(names(page)).toHaveText(['Ilsa', 'Brann']);
  await expect(row(page, 'Brann')).not.toContainText('afraid');
  await press(page, 'Control+z');
  await expectTurn(page, 4, 'Ilsa');
  await expect(names(page)).toHaveCount(4);
});

test('the sample fight fits one screen, and an attack on anyone is two clicks', async ({ page }) => {
  await openSample(page);
  await expectTurn(page, 2, 'Ilsa');
  await expectNoPageScroll(page);
  await expectAccessible(page);
  await token(page, 'Acolyte').click();
  await offer(page, 'Mind Thrust').click();
  await expect(lastEntry(page)).toContainText('Ilsa uses Mind Thrust on Acolyte');
  await expectTurn(page, 2, 'Odo');
});

test.describe('on a phone', () => {
  test.use(phone);

  const tab = (page: Page, name: string) => page.getByRole('tab', { name }).tap();
  async function tapDice(page: Page, ...answers: number[]) {
    for (const answer of answers) {
      await page.getByRole('dialog').getByRole('textbox').fill(String(answer));
      await button(page, 'Enter').tap();
    }
  }

  test('three rounds by touch', async ({ page }) => {
    await openFight(page, cast, []);
    await button(page, 'Start the fight').tap();
    await tapDice(page, 6, 1);

    await offer(page, 'Psionic Blast').tap();
    await expect(caught(page)).toHaveText(['Abbot', 'Thug']);
    await token(page, 'Abbot').tap();
    await expect(caught(page)).toHaveText(['Brann', 'Abbot', 'Thug']);
    await swipe(page, [await pixelAt(page, [25, 12]), await pixelAt(page, [20, 14])]);
    await swipe(page, [await pixelAt(page, [25, 12]), await pixelAt(page, [30, -10])]);
    await expect(caught(page)).toHaveText(['Abbot', 'Thug']);
    await expectNoPageScroll(page);
    await expectAccessible(page);
    await button(page, 'Roll: 2 caught').tap();
    await tapDice(page, 18, 6);
    await expect(page.getByRole('region', { name: 'Choices' }).getByRole('status')).toContainText(
      'Thug falls into a coma',
    );
    await offer(page, 'Mind Thrust').tap();
    await tapDice(page, 12, 5);
    await tab(page, 'Map');
    await swipe(page, [await centreOf(token(page, 'Brann')), await pixelAt(page, [30, 0])]);
    await expect(token(page, 'Brann')).toHaveAccessibleName('Brann, at 30, 0');
    await expectAccessible(page);
    await tab(page, 'Act');
    await offer(page, 'Axe').tap();
    await tapDice(page, 10, 9);

    await expectTurn(page, 2, 'Ilsa');
    await expectAccessible(page);
    await offer(page, 'Ego Whip').tap();
    await tapDice(page, 15, 8, 1);
    await tab(page, 'Order');
    await row(page, 'Ilsa').tap();
    await button(page, 'Heal').tap();
    await page.getByLabel('Amount').fill('4');
    await page.getByRole('dialog').getByRole('button', { name: 'Heal' }).tap();
    await expectHealth(page, 'Ilsa', 28, 0);
    await expectAccessible(page);
    await tab(page, 'Act');
    await offer(page, 'Axe').tap();
    await tapDice(page, 1);

    await expectTurn(page, 3, 'Ilsa');
    await offer(page, 'Ego Whip').tap();
    await tapDice(page, 15, 12);
    await button(page, 'Pass').tap();
    await tab(page, 'Log');
    await expect(page.getByRole('region', { name: 'Log' })).toContainText('Abbot falls into a coma');
    await button(page, 'End fight').tap();
    await button(page, 'End the fight').tap();
    await tab(page, 'Order');
    await expect(names(page)).toHaveText(['Ilsa', 'Brann']);
  });

  test('two fingers zoom the map, and a shaky tap moves nobody', async ({ page }) => {
    await openFight(page);
    await tab(page, 'Map');
    const [x, y] = await centreOf(token(page, 'Thug'));
    await swipe(page, [
      [x, y],
      [x + 6, y + 4],
    ]);
    await expect(token(page, 'Thug')).toHaveAttribute('aria-pressed', 'true');

    const gap = async () => (await pixelAt(page, [10, 0]))[0] - (await pixelAt(page, [0, 0]))[0];
    const before = await gap();
    await swipe(
      page,
      [
        [x, y],
        [x - 30, y],
      ],
      [
        [x + 60, y],
        [x + 90, y],
      ],
    );
    await expect.poll(async () => (await gap()) / before).toBeCloseTo(2, 1);
    await expect(token(page, 'Thug')).toHaveAccessibleName('Thug, at 20, -4');
  });
});
