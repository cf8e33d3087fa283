import { templates } from '../../src/web/actions/templates.ts';
import { bestiary } from '../../src/web/foes/bestiary.ts';
import {
  campaignOf,
  caught,
  centreOf,
  expectHealth,
  expectNoPageScroll,
  expectTurn,
  lastEntry,
  offer,
  row,
  select,
  token,
} from './fighting.ts';
import { button, expect, expectAccessible, goTo, openCampaign, stored, test, typeDice } from './fixtures.ts';
import { addAction, field, submit } from './keeping.ts';

// biome-ignore format: a character on a line
const party = [
  { name: 'Brann', class: 'Fighter', level: 5, hp: 40, ac: 16, at: [0, 0], weapon: { name: 'Axe', bonus: 7, damage: '1d10' }, actions: templates('Healing potion') },
  { name: 'Odo', class: 'Cleric', level: 4, hp: 24, ac: 15, at: [-4, 4], weapon: { name: 'Mace', bonus: 3, damage: '1d6' }, actions: templates('Cure wounds') },
  { name: 'Mira', class: 'Magic-user', level: 5, hp: 22, at: [-12, 0] },
  { name: 'Pip', class: 'Thief', level: 4, hp: 16, ac: 14, at: [-6, -6], weapon: { name: 'Bow', bonus: 5, damage: '1d6', speed: 8 } },
  { name: 'Ilsa', level: 7, hp: 30, mind: 16, abilities: 6, at: [-12, 8] },
] as const;

const foe = (kind: string, at: [number, number], name = kind) => ({
  ...bestiary.find(({ id }) => id === kind)!.sheet,
  name,
  at,
});
const lair = {
  id: 'lair',
  name: 'The lair',
  notes: '',
  combatants: [
    foe('Brain Leech', [45, 30]),
    foe('Bog Troll', [40, 0]),
    foe('Ghoul', [8, -4], 'Ghoul 1'),
    foe('Ghoul', [60, -25], 'Ghoul 2'),
    foe('Ghoul', [64, -20], 'Ghoul 3'),
  ],
};

test('an evening for a fighter, a cleric, a magic-user, a thief and a psionic, with no use of Edit', async ({
  page,
}) => {
  const { campaign, log } = campaignOf(party, []);
  await openCampaign(page, { campaign: { ...campaign, encounters: [lair] }, log });
  await button(page, 'Dice: rolled').click();
  const act = async (name: string, ...dice: (string | number)[]) => {
    await offer(page, name).click();
    await typeDice(page, ...dice);
  };
  const passBy = async (round: number, name: string) => {
    await expectTurn(page, round, name);
    await page.keyboard.press('p');
  };

  await test.step('Mira learns her spells, and the foes come on', async () => {
    await page.goto('./#/characters/3');
    for (const spell of ['Sleep', 'Fireball']) await addAction(page, spell);
    await goTo(page, 'Foes');
    await button(page, 'Bring on').click();
    await button(page, /^Start the fight/).click();
    await typeDice(page, 6, 1);
  });

  await test.step('round 1: a stun, a sleep spell in three presses, an advance and a paralysis', async () => {
    await select(page, 'Brain Leech');
    await act('Mind Thrust', 15, 8);
    await expectTurn(page, 1, 'Brain Leech');
    await select(page, 'Pip');
    await act('Ego Whip', 18, 4, 1);
    await expectTurn(page, 1, 'Brann');
    // A face of 7 or more beats AC 13 at +7.
    await expect(offer(page, 'Axe')).toContainText('70% hit');
    await field(page, 'Hit ±').fill('-2');
    await expect(offer(page, 'Axe')).toContainText('60% hit');
    await act('Axe', 8);
    await expect(lastEntry(page)).toContainText('8 + 7 Axe - 2 situation = 13 against AC 13: miss');
    await passBy(1, 'Odo');
    await offer(page, 'Sleep').click();
    await token(page, 'Ghoul 2').click();
    await act('Roll: 2 caught', 2, 3);
    await expect(token(page, 'Ghoul 3')).toContainText('asleep');
    await expect(offer(page, 'Claw')).toContainText('Out of reach: 40 ft away');
    await offer(page, 'Advance').click();
    await expectTurn(page, 1, 'Ghoul 1');
    await act('Chill claw', 19, 3, 2, '1 1');
    await expect(row(page, 'Brann')).toContainText('paralysed 2 · through round 3');
    await expectNoPageScroll(page);
  });

  await test.step('round 2: a cure, a fireball in three presses, and a routine in one', async () => {
    await expectTurn(page, 2, 'Ilsa');
    await act('Mind Thrust', 15, 6);
    await expect(row(page, 'Brain Leech')).toContainText('coma');
    await select(page, 'Ghoul 1');
    await act('Bow', 15, 6);
    await expectTurn(page, 2, 'Odo');
    await select(page, 'Brann');
    await act('Cure wounds', 4);
    await expectHealth(page, 'Brann', 40, 0);
    await offer(page, 'Fireball').click();
    const [brann, troll] = [await centreOf(token(page, 'Brann')), await centreOf(token(page, 'Bog Troll'))];
    await page.mouse.click(brann[0] + ((troll[0] - brann[0]) * 23) / 5, brann[1]);
    await expect(caught(page)).toHaveText(['Bog Troll', 'Ghoul 1']);
    await expect(page.getByRole('list', { name: 'Caught' })).toContainText('30% REF save');
    await expectAccessible(page);
    await act('Roll: 2 caught', 20, 20, 2);
    await expectHealth(page, 'Bog Troll', 20, 0);
    await act('Claw', 15, 4, 2, 18, 8);
    await expectHealth(page, 'Brann', 28, 0);
    await expectHealth(page, 'Bog Troll', 23, 0);
  });

  await test.step('rounds 3 and 4: split blows, and a potion in one press', async () => {
    await select(page, 'Bog Troll');
    await act('Ego Whip', 10, 12, 20);
    for (const name of ['Pip', 'Odo', 'Mira']) await passBy(3, name);
    await offer(page, 'Split').click();
    await field(page, '3. Bite').selectOption('#2');
    await button(page, 'Strike').click();
    await typeDice(page, 2, 2, 19, 5);
    await expectHealth(page, 'Odo', 16, 0);
    await act('Ego Whip', 10, 12, 20);
    await expectTurn(page, 4, 'Pip');
    await act('Bow', 15, 6);
    await expect(row(page, 'Bog Troll')).toContainText('coma');
    await act('Healing potion', 5);
    await expectHealth(page, 'Brann', 34, 0);
  });

  await test.step('XP for the beaten, and a night that gives back what the spells cost', async () => {
    await button(page, 'End fight').click();
    await submit(page);
    await goTo(page, 'Camp');
    const awards = page.getByRole('region', { name: 'XP and healing' });
    await expect(awards).toContainText(
      'Brain Leech (level 3), Bog Troll (level 6) and Ghoul (level 2) ×3. That is 15 levels',
    );
    await field(page, 'Amount for each').fill('15');
    await button(page, 'Give').dblclick();
    await expect(awards).not.toContainText('Ghoul');
    await expect(page.getByText('10 HP went on spells')).toBeVisible();
    await button(page, 'Sleep 8 hours').click();
    await typeDice(page, 4);
    await expect(page.locator('.clock')).toHaveText('Day 1, 08:03');
    expect((await stored(page)).campaign.state.combatants).toMatchObject(
      party.map(({ name, hp }) => ({ name, hp, xp: 15, psionicDamage: 0, conditions: [] })),
    );
  });
});
