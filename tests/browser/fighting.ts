import type { Locator, Page } from '@playwright/test';
import type { CampaignWithLog } from '../../src/files/campaign/campaign.ts';
import { defaultRules } from '../../src/rules/data/ruleset.ts';
import { Scene } from '../../src/rules/state/scene.ts';
import type { CombatantInput } from '../../src/rules/state/sheet.ts';
import { emptyState, type Point } from '../../src/rules/state/state.ts';
import type { Step } from '../../src/rules/steps/steps.ts';
import { takeStep } from '../../src/rules/steps/take-step.ts';
import { button, expect, openCampaign } from './fixtures.ts';

/** They act in the order Ilsa, Abbot, Brann, Thug. Ilsa attacks at +9, and the Abbot's Psionic AC is 16. */
export const ilsa = {
  name: 'Ilsa',
  level: 7,
  hp: 30,
  mind: 16,
  abilities: 6,
  at: [0, 0],
  weapon: { name: 'Staff', damage: '1d6' },
} as const;
export const brann = {
  name: 'Brann',
  hp: 30,
  ac: 16,
  at: [8, 3],
  weapon: { name: 'Axe', bonus: 5, damage: '1d10' },
} as const;
export const abbot = { name: 'Abbot', side: 'Cult', hp: 30, mind: 14, abilities: 7, at: [35, 0] } as const;
export const thug = {
  name: 'Thug',
  side: 'Cult',
  hp: 5,
  at: [20, -4],
  weapon: { name: 'Club', damage: '1d4' },
} as const;
export const cast: CombatantInput[] = [ilsa, brann, abbot, thug];
export const start: Step = { do: 'start', initiative: ['Party', 'Cult'] };

export function campaignOf(combatants: readonly CombatantInput[], steps: readonly Step[]): CampaignWithLog {
  const scene = new Scene(defaultRules, emptyState);
  const log = [{ do: 'add', combatants } as const, ...steps].map((step) => ({
    clock: scene.clock,
    events: takeStep(scene, step).events,
  }));
  return { campaign: { name: 'Test', rules: {}, state: scene.save(), foes: [], encounters: [] }, log };
}

/** Opens a fight with the dice typed in, so that every outcome is known. */
export async function openFight(page: Page, combatants: readonly CombatantInput[] = cast, steps = [start]) {
  await openCampaign(page, campaignOf(combatants, steps));
  await button(page, 'Dice: rolled').click();
  await page.getByRole('heading', { level: 1 }).click();
}

export const order = (page: Page) => page.getByRole('region', { name: 'Turn order' });
export const names = (page: Page) => order(page).locator('.fighter-name');
export const row = (page: Page, name: string) =>
  order(page)
    .getByRole('listitem')
    .filter({ has: button(page, name) });
export const select = (page: Page, name: string) => button(page, name).click();
export const offer = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Choices' }).getByRole('button', { name: new RegExp(`^${name}`) });
export const caught = (page: Page) => page.getByRole('list', { name: 'Caught' }).locator('.caught-name > b');
export const lastEntry = (page: Page) => page.locator('.log li').first();
export const token = (page: Page, name: string) => button(page, new RegExp(`^${name}, at `));

export async function expectTurn(page: Page, round: number, name: string) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Round ${round}`);
  await expect(page.locator('.turn-head h2')).toHaveText(name);
}

export async function expectHealth(page: Page, name: string, hp: number, psionicDamage: number) {
  await expect(row(page, name).getByRole('img', { name: /margin/ })).toHaveAccessibleName(
    new RegExp(`^${hp} of \\d+ HP less ${psionicDamage} psionic`),
  );
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function centreOf(locator: Locator): Promise<Point> {
  // This waits for it to stand still.
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2];
}

/** Where a point in feet is on the screen, going by the tokens of Ilsa and the Abbot as they first stand. */
export async function pixelAt(page: Page, [x, y]: Point): Promise<Point> {
  const [origin, far] = [await centreOf(token(page, 'Ilsa')), await centreOf(token(page, 'Abbot'))];
  const scale = (far[0] - origin[0]) / abbot.at[0];
  return [origin[0] + x * scale, origin[1] + y * scale];
}

export async function drag(page: Page, from: Point, to: Point) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

/** Each finger goes from its first point to its second. */
export async function swipe(page: Page, ...fingers: [Point, Point][]) {
  const session = await page.context().newCDPSession(page);
  const at = (share: number) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from[0] + (to[0] - from[0]) * share,
      y: from[1] + (to[1] - from[1]) * share,
    }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export async function expectNoPageScroll(page: Page) {
  const spill = (element: Element) => [
    element.scrollWidth - element.clientWidth,
    element.scrollHeight - element.clientHeight,
  ];
  expect(await page.locator('html').evaluate(spill)).toEqual([0, 0]);
  expect(await page.locator('main').evaluate(spill)).toEqual([0, 0]);
}
