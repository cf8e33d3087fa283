import { button, expect, expectAccessible, goTo, openEmpty, openSample, phone, reload, test } from './fixtures.ts';
import { fill } from './keeping.ts';

const screens: Record<string, string[]> = {
  characters: ['Edit', 'Level up'],
  'characters/new': [],
  foes: ['Edit The crypt stair', 'New foe'],
  camp: [],
  rules: [],
  'rules/summary': [],
  'rules/house': [],
  'rules/abilities': ['Edit Empathy'],
  storage: [],
  campaigns: ['Rename The Open Eye'],
};

async function visit(page, screen: string) {
  await page.goto(`./#/${screen}`);
  await reload(page);
}

test('every screen and its dialogs pass axe in both themes', async ({ page }) => {
  await openSample(page);
  for (const [screen, dialogs] of Object.entries(screens)) {
    await visit(page, screen);
    await expectAccessible(page);
    for (const opener of dialogs) {
      await button(page, opener).click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(button(page, opener)).toBeFocused();
    }
  }
});

test('empty screens say what to do next', async ({ page }) => {
  await openEmpty(page);
  await expect(page.getByText('Nobody is in the party yet')).toBeVisible();
  await expectAccessible(page);
  await goTo(page, 'Camp');
  await button(page, 'Make a character').click();
  await expect(button(page, 'Roll one up')).toBeVisible();
});

test('a chosen theme is kept', async ({ page }) => {
  await openEmpty(page);
  await button(page, 'Switch theme').click();
  await reload(page);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(27, 24, 21)');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('nothing spills sideways, even with a long name, and controls are 44 px', async ({ page }) => {
    await openSample(page);
    await goTo(page, 'Characters');
    await button(page, 'Edit').tap();
    await fill(page, { Name: 'W'.repeat(100) });
    await button(page, 'Save').tap();
    for (const screen of Object.keys(screens)) {
      await visit(page, screen);
      expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth), screen).toBe(0);
      const small = await page
        .locator('button:not(.explained), nav a, select, summary, .checkbox, input:not([type=checkbox])')
        .evaluateAll((controls) =>
          controls
            .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML),
        );
      expect(small, screen).toEqual([]);
    }
  });

  test('a tap shows how a number comes about', async ({ page }) => {
    await openSample(page);
    await goTo(page, 'Characters');
    await button(page, '17').tap();
    await expect(page.getByRole('tooltip')).toHaveText('17 = 10 + 3 MIND + 4 Intellect Fortress');
    await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
    await page.getByRole('heading', { level: 1 }).tap();
    await expect(page.getByRole('tooltip')).toHaveCount(0);
  });
});
