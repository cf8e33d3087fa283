import type { Step } from '../../src/rules/steps/steps.ts';
import {
  abbot,
  brann,
  cast,
  caught,
  expectHealth,
  expectTurn,
  ilsa,
  lastEntry,
  names,
  offer,
  openFight,
  order,
  press,
  row,
  select,
  start,
  thug,
} from './fighting.ts';
import { button, expect, expectAccessible, openSample, reload, test, typeDice } from './fixtures.ts';

test('each button has its cost and exact odds, or the reason that it is closed', async ({ page }) => {
  await openFight(page, [ilsa, brann, abbot, thug, { name: 'Golem', side: 'Cult', hp: 9, mindless: true }]);
  await select(page, 'Thug');
  // Any face but a 1 beats Psionic AC 10, and three faces of the d8 are more than 5 HP.
  await expect(offer(page, 'Mind Thrust')).toHaveAccessibleName('Mind Thrust costs 1 HP · 1d8 95% hit 35.6% coma');
  await select(page, 'Abbot');
  await expect(offer(page, 'Mind Thrust')).toContainText('65% hit');
  await expect(page.getByText('Wait for Staff, at Strike Speed 4.')).toBeVisible();
  await page.getByText('What else is unavailable').click();
  await expect(page.getByText('Psychic Crush takes 9 abilities, and Ilsa has 6.')).toBeVisible();
  await select(page, 'Golem');
  await expect(offer(page, 'Ego Whip')).toBeDisabled();
  await expect(offer(page, 'Ego Whip')).toContainText('Golem is mindless');
  await expectAccessible(page);
});

test('a cost that would fell its user is asked about first', async ({ page }) => {
  await openFight(page, [{ ...ilsa, hp: 4, psionicDamage: 3 }, abbot]);
  await expect(offer(page, 'Psionic Blast')).toContainText('costs 4 HP, and Ilsa has 4 and must keep 1');
  await offer(page, 'Ego Whip').click();
  await expect(page.getByRole('dialog')).toContainText('Paying 2 HP for Ego Whip puts Ilsa in a coma.');
  await expectAccessible(page);
  await button(page, 'Think again').click();
  await expectHealth(page, 'Ilsa', 4, 3);
  await press(page, '2', 'Enter');
  await typeDice(page, 1);
  await expect(row(page, 'Ilsa')).toContainText('coma · until HP are above psionic damage, and then a WILL save');
});

test('a save modifier changes the odds and the roll, for that turn alone', async ({ page }) => {
  await openFight(page);
  await select(page, 'Abbot');
  await expect(offer(page, 'Ego Whip')).toContainText('45.5% stun');
  await page.getByLabel('Save ±').fill('-4');
  await expect(offer(page, 'Ego Whip')).toContainText('58.5% stun');
  await offer(page, 'Ego Whip').click();
  await typeDice(page, 20, 2, 18);
  await expect(lastEntry(page)).toContainText('18 + 2 MIND - 4 situation = 16');
  await press(page, 'p', 'p');
  await expectTurn(page, 2, 'Ilsa');
  await expect(offer(page, 'Ego Whip')).toContainText('45.5% stun');
});

test('abilities take a target, are kept up, and are dropped', async ({ page }) => {
  const healer = { ...ilsa, abilities: ['Cell Adjustment', 'Levitation'] };
  await openFight(page, [healer, { ...brann, hp: 3, maxHp: 30 }], [{ do: 'start', initiative: ['Party'] }]);
  await select(page, 'Brann');
  await press(page, 'a');
  await expectAccessible(page);
  await button(page, 'Try it: 65%').click();
  await typeDice(page, 8, 4);
  await expectHealth(page, 'Brann', 8, 0);
  await press(page, 'p');
  await offer(page, 'Levitation').click();
  await button(page, /^Try it/).click();
  await typeDice(page, 20);
  await expect(row(page, 'Ilsa')).toContainText('Levitation');
  await press(page, 'p', 'w');
  await row(page, 'Ilsa').getByRole('button', { name: "Drop Ilsa's Levitation" }).click();
  await expect(row(page, 'Ilsa')).not.toContainText('Levitation');
  await expectTurn(page, 3, 'Ilsa');
});

test("one undo takes back a Blast's cost, damage and comas, even after a reload", async ({ page }) => {
  await openFight(page);
  await select(page, 'Abbot');
  await press(page, '3');
  await button(page, 'Roll: 3 caught, 1 ally').click();
  await typeDice(page, 20, 6);
  await reload(page);
  await expectHealth(page, 'Ilsa', 26, 0);
  await expectHealth(page, 'Brann', 30, 12);
  await expectHealth(page, 'Abbot', 30, 3);
  await expect(row(page, 'Thug')).toContainText('coma');
  await button(page, 'Undo').click();
  await expectTurn(page, 1, 'Ilsa');
  for (const { name, hp } of cast) await expectHealth(page, name, hp, 0);
  await expect(order(page)).not.toContainText('coma');
  await button(page, 'Redo').click();
  await expectHealth(page, 'Brann', 30, 12);
});

test('damage and healing of either kind reach several at once', async ({ page }) => {
  await openFight(page);
  await page.getByLabel('Select Brann').check();
  await page.getByLabel('Select Thug').check();
  await button(page, 'Damage').click();
  await expectAccessible(page);
  await press(page, '7', 'Enter');
  await expect(row(page, 'Thug')).toContainText('down · until healed');
  await press(page, 'Shift+D', '3', 'Enter', 'h', '2', 'Enter', 'Shift+H', '1', 'Enter');
  await expectHealth(page, 'Brann', 25, 2);
  await expectHealth(page, 'Thug', 2, 2);
  await expectTurn(page, 1, 'Ilsa');
});

test('removing anyone leaves the right one to act, costs no character their sheet, and can be undone', async ({
  page,
}) => {
  await openFight(page, cast, [start, { do: 'pass', by: 'Ilsa' }]);
  for (const [removed, next] of [
    ['Ilsa', 'Abbot'],
    ['Thug', 'Abbot'],
    ['Abbot', 'Brann'],
  ] as const) {
    await select(page, removed);
    await press(page, 'Delete');
    await (removed === 'Ilsa'
      ? expect(row(page, removed)).toContainText('absent')
      : expect(row(page, removed)).toHaveCount(0));
    await expectTurn(page, 1, next);
  }
  await select(page, 'Brann');
  await button(page, 'Remove').click();
  await expect(page.getByText('Nobody can act.')).toBeVisible();
  for (const _ of cast) await press(page, 'Control+z');
  await expect(names(page)).toHaveText(['Ilsa', 'Abbot', 'Brann', 'Thug']);
  await expectTurn(page, 1, 'Abbot');
});

test('reinforcements take their place without taking the turn, and keep their numbers', async ({ page }) => {
  await openSample(page);
  await select(page, 'Cultist 1');
  await press(page, 'Delete', 'n');
  await button(page, 'Pick Cultist').click();
  await button(page, 'Add 1 foe').click();
  await reload(page);
  await expect(names(page).filter({ hasText: 'Cultist' })).toHaveText(['Cultist 2', 'Cultist 3', 'Cultist 4']);
  await expectTurn(page, 2, 'Ilsa');
  await expect(button(page, /^Cultist 4, at /)).toBeVisible();
});

test('editing and reordering tick no duration and charge no cost', async ({ page }) => {
  const fortress: Step = { do: 'defend', by: 'Ilsa', mode: 'Intellect Fortress' };
  await openFight(
    page,
    [ilsa, { ...brann, afraid: 2 }, abbot, { ...thug, afraid: 3 }, { ...brann, name: 'Tove' }],
    [start, fortress],
  );
  await select(page, 'Brann');
  await press(page, '.');
  await expect(names(page)).toHaveText(['Ilsa', 'Abbot', 'Tove', 'Brann', 'Thug']);
  await button(page, 'Move later').click();
  await expect(names(page)).toHaveText(['Abbot', 'Ilsa', 'Thug', 'Tove', 'Brann']);
  await press(page, 'e');
  await page.getByLabel('Name').fill('<b>Bo</b>');
  await press(page, 'Enter');
  await expect(row(page, '<b>Bo</b>')).toContainText('afraid 2 · through round 2');
  await expect(row(page, 'Thug')).toContainText('afraid 3 · through round 3');
  await expectHealth(page, 'Ilsa', 28, 0);
  await expectTurn(page, 1, 'Ilsa');
});

test('with no map, a Blast catches its target and whomever the GM adds, at any range', async ({ page }) => {
  await openFight(
    page,
    cast.map(({ at: _, ...rest }) => rest),
  );
  await expect(page.getByText('everyone counts as 20 ft apart')).toBeVisible();
  await press(page, '3');
  await expect(caught(page)).toHaveText(['Abbot']);
  await page.getByLabel('Catch someone else').selectOption({ label: 'Brann (20 ft, ally)' });
  await page.getByLabel('Catch someone else').selectOption({ label: 'Thug (20 ft)' });
  await page.getByLabel('Feet to Brann').fill('5');
  await page.getByLabel('Feet to Thug').fill('400');
  await expect(page.getByLabel('Feet to Thug')).toHaveAccessibleDescription('A whole number, 0 to 50');
  await page.getByLabel('Feet to Thug').fill('50');
  await button(page, 'Leave out Abbot').click();
  await expectAccessible(page);
  await button(page, 'Roll: 2 caught, 1 ally').click();
  await typeDice(page, 20, 4);
  await expectHealth(page, 'Brann', 30, 8);
  await expectHealth(page, 'Thug', 5, 2);
  await expectHealth(page, 'Abbot', 30, 0);
});

test('before a fight, anyone can act and the beaten can be cleared away', async ({ page }) => {
  await openFight(page, [ilsa, abbot, { ...thug, hp: 0 }], []);
  await page.getByLabel('Act outside a fight').selectOption('Ilsa');
  await offer(page, 'Intellect Fortress').click();
  await expectHealth(page, 'Ilsa', 28, 0);
  await expectAccessible(page);
  await button(page, 'Clear away 1 beaten foe').click();
  await expect(names(page)).toHaveText(['Ilsa', 'Abbot']);
});
