import type { Page } from '@playwright/test';
import { seededDice } from '../../src/dice/roller.ts';
import { button, expect, saved, stored } from './fixtures.ts';
import { openCamp } from './keeping.ts';
import { test } from './served.ts';

const SEED = Number(process.env.IRONWILL_SEED ?? 1);
const CRASHES = Number(process.env.IRONWILL_SITTINGS ?? 10);

/** Presses "10 minutes" again and again, and reports how many presses are on the screen whenever it says Saved. */
async function playOn(page: Page, pauses: number[], onSaved: (presses: number) => void) {
  // The console still gets through from a tab that is being closed.
  page.on('console', (message) => message.type() === 'debug' && onSaved(Number(message.text())));
  await button(page, '10 minutes').evaluate((press, pauses) => {
    new MutationObserver(() => {
      const [day, hours, minutes] = document.querySelector('.clock').textContent.match(/\d+/g).map(Number);
      const isSaved = document.querySelector('[data-saving]').textContent === 'Saved';
      if (isSaved) console.debug(((day - 1) * 24 + hours) * 6 + minutes / 10);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    const next = (count) => {
      press.click();
      setTimeout(next, pauses[count % pauses.length] * (1 + count / 40), count + 1);
    };
    next(0);
  }, pauses);
}

test('killing the server and closing tabs in mid-save loses no action that was shown as saved', async ({
  page: first,
  server,
  freshProfile,
}) => {
  const dice = seededDice(SEED);
  const upTo = (sides: number) => dice.roll(1, sides, 'damage', '');
  let page = first;
  let shownSaved = 0;
  await openCamp(page);
  await saved(page);

  for (let crash = 0; crash < CRASHES; crash++) {
    const goal = shownSaved + upTo(6);
    // Bursts keep saves in flight, and the long pause, which grows, lets even a slow machine catch up.
    const pauses = [...Array.from({ length: 7 }, () => upTo(40)), 400];
    await playOn(page, pauses, (presses) => {
      shownSaved = Math.max(shownSaved, presses);
    });
    await expect.poll(() => shownSaved, { intervals: [10] }).toBeGreaterThanOrEqual(goal);
    await page.waitForRequest((request) => request.method() === 'POST');
    await page.waitForTimeout(upTo(12) - 1);

    const [killsServer, losesBrowser] = [upTo(4) > 1, upTo(2) > 1];
    if (killsServer) await server.kill();
    await page.waitForTimeout(upTo(60));
    const context = page.context();
    await (losesBrowser ? context : page).close();
    if (killsServer) await server.restart();

    page = losesBrowser ? await freshProfile() : await context.newPage();
    await page.goto('./#/campaigns');
    await expect(page.locator('.campaign-name')).toHaveCount(1);
    await page.locator('.campaign-name').click();
    await page.waitForURL(/#\/fight$/);
    const { campaign, log } = await stored(page);
    expect(log.length - 1).toBeGreaterThanOrEqual(shownSaved);
    expect([...log.slice(1), campaign.state].map(({ clock }) => clock)).toEqual(log.map((_, index) => index * 600));
    await expect(page.getByRole('alert')).toHaveCount(0);
    shownSaved = log.length - 1;
    await page.goto('./#/camp');
  }
});
