import { templates } from '../../src/web/actions/templates.ts';
import {
  abbot,
  brann,
  campaignOf,
  cast,
  caught,
  expectHealth,
  expectTurn,
  ilsa,
  lastEntry,
  offer,
  openFight,
  press,
  row,
  start,
  thug,
  token,
} from './fighting.ts';
import { button, expect, expectAccessible, goTo, openCampaign, stored, test, typeDice } from './fixtures.ts';
import { field, fill, submit } from './keeping.ts';

test('a routine is written in the editor, which reads it back and names what is wrong', async ({ page }) => {
  await openFight(page, [{ name: 'Bear', hp: 20 }, thug], []);
  await goTo(page, 'Characters');
  await button(page, 'Add a weapon, spell or potion').click();
  await fill(page, { Name: 'Paw', 'To hit': '+4', Times: 2, Damage: '1d' });
  await expect(field(page, 'In words')).toContainText('damage: "1d" is not dice');
  await fill(page, { Damage: 'd6' });
  await button(page, 'Add a blow, to make a routine').click();
  const hug = page.getByRole('group', { name: 'Blow 2' });
  for (const [label, value] of Object.entries({ Name: 'Hug', Condition: 'Held', Rounds: '1' }))
    await hug.getByLabel(label, { exact: true }).fill(value);
  await hug.getByLabel('Save', { exact: true }).selectOption('fortitude');
  await expect(field(page, 'In words')).toHaveText(
    'Paw: 2 × Paw +4 (d6) and Hug +4 (FORT save or held for 1 turn); range 10 ft.',
  );
  await expectAccessible(page);
  await submit(page);
  expect((await stored(page)).campaign.state.combatants[0].weapon).toEqual({
    name: 'Paw',
    bonus: 4,
    times: 2,
    damage: '1d6',
    and: [{ name: 'Hug', save: 'fortitude', inflicts: { name: 'Held', losesTurns: true, rounds: 1 } }],
  });
});

test('the GM deals dice with a save for half, and a condition that passes turns until it is cleared', async ({
  page,
}) => {
  await openFight(page);
  await page.getByLabel('Select Brann').check();
  await page.getByLabel('Select Abbot').check();
  await press(page, 'd');
  await page.keyboard.type('7d6');
  await field(page, 'Save').selectOption('reflex');
  await expect(field(page, 'In words')).toHaveText('7d6 damage; REF save for half.');
  await field(page, 'Amount, for each').press('Enter');
  await typeDice(page, 21, 20, 1);
  await expectHealth(page, 'Brann', 20, 0);
  await expectHealth(page, 'Abbot', 9, 0);

  await button(page, 'Condition').click();
  await fill(page, { Condition: 'Paralysed', Rounds: 3 });
  await expectAccessible(page);
  await submit(page);
  await press(page, 'p');
  await expectTurn(page, 1, 'Thug');
  await expect(row(page, 'Abbot')).toContainText('paralysed 2 · through round 3');
  await press(page, 'Control+z');
  await expectTurn(page, 1, 'Ilsa');
  await button(page, 'Clear paralysed from Abbot').click();
  await expect(token(page, 'Abbot')).not.toContainText('paralysed');
  await press(page, 'p');
  await expectTurn(page, 1, 'Abbot');
});

test('free dice and notes go in the log, which comes back to its newest entry', async ({ page }) => {
  await openFight(page, cast, [start, ...Array.from({ length: 20 }, () => ({ do: 'note', text: 'Drip.' }) as const)]);
  await page.locator('.log li').last().scrollIntoViewIfNeeded();
  await press(page, 'q');
  await fill(page, { Dice: '2d6', 'What for': 'morale' });
  await press(page, 'Enter');
  await typeDice(page, '3 4');
  await expect(lastEntry(page)).toContainText('Morale: 2d6 (3, 4) = 7.');
  await expect(lastEntry(page)).toBeInViewport();
  await button(page, 'Write a note').click();
  await page.keyboard.type('The bell rings.\n');
  await expect(lastEntry(page)).toContainText('Note: The bell rings.');
});

test('a creature with one weapon shows one button, and the lab can play its turn', async ({ page }) => {
  await openFight(page, [{ ...thug, at: [40, 3] }, brann], [{ do: 'start', initiative: ['Cult', 'Party'] }]);
  await expect(page.locator('.turn-body button')).toHaveCount(1);
  await offer(page, 'Play this turn').click();
  await expect(lastEntry(page)).toContainText('Thug advances 27 ft on Brann');
  await expect(offer(page, 'Play this turn')).toBeHidden();
  await press(page, 'p');
  await expectTurn(page, 2, 'Thug');
  await press(page, 'g');
  await typeDice(page, 19, 4);
  await expectHealth(page, 'Brann', 26, 0);
});

test('with a free move, one press closes and strikes', async ({ page }) => {
  const { campaign, log } = campaignOf([brann, { ...abbot, abilities: 0, at: [38, 3] }], [start]);
  await openCampaign(page, { campaign: { ...campaign, rules: { freeMove: 30 } }, log });
  await offer(page, 'Axe').click();
  await expect(token(page, 'Brann')).toHaveAccessibleName('Brann, at 33, 3');
  await expect(lastEntry(page)).toContainText('Brann strikes at Abbot');
});

test('a burst is steered by keys, and with no map catches those who are ticked', async ({ page }) => {
  const caster = { ...ilsa, abilities: 0, actions: templates('Fireball') };
  await openFight(page, [caster, brann, { ...abbot, abilities: 0 }, thug]);
  await press(page, '1');
  await expect(caught(page)).toHaveText(['Ilsa', 'Brann', 'Abbot', 'Thug']);
  await press(page, 'ArrowRight', 'ArrowRight');
  await expect(caught(page)).toHaveText(['Abbot', 'Thug']);
  await press(page, 'Escape');
  await button(page, 'Put the map away').click();
  for (const name of ['Brann', 'Thug']) await page.getByLabel(`Select ${name}`).check();
  await offer(page, 'Fireball').click();
  await expect(button(page, 'Roll: 2 caught, 1 ally')).toBeVisible();
});

test('a cure is given from the camp fire', async ({ page }) => {
  await openFight(
    page,
    [
      { ...ilsa, actions: templates('Cure wounds') },
      { ...brann, hp: 9, maxHp: 30 },
    ],
    [],
  );
  await goTo(page, 'Camp');
  await button(page, 'Cure wounds').click();
  await field(page, 'On whom').selectOption('#2');
  await button(page, 'Use it').click();
  await typeDice(page, 6);
  await expect(page.getByText('16/30 HP')).toBeVisible();
});

test('Camp lists the beaten of an earlier fight too, however long the last one was', async ({ page }) => {
  const { campaign, log } = campaignOf([brann], []);
  const round = { clock: 0, events: [{ type: 'round', round: 1 }] } as const;
  const earlier = { clock: 0, events: [], note: 'Won.', beaten: [{ id: '#9', name: 'Rat 2', level: 1 }] };
  await openCampaign(page, { campaign, log: [...log, earlier, ...Array(350).fill(round)] });
  await page.reload();
  await goTo(page, 'Camp');
  await expect(page.getByText('Beaten since the last XP: Rat (level 1).')).toBeVisible();
});
