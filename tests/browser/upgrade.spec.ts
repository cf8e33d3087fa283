// What release 1.0.0 left in Chromium, two actions back from the end of its history, with five moves still unsaved.
// The fixture also holds what that release showed at each place in the history, and the file that it exported.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readCampaign } from '../../src/files/campaign/file.ts';
import { expectTurn, lastEntry, offer, order, row } from './fighting.ts';
import { button, expect, goTo, reload, stored, test, typeDice } from './fixtures.ts';

const fixture = readFileSync('tests/fixtures/browser-v1.json', 'utf8');
const { shown, exported } = JSON.parse(fixture);
const REDO_DEPTH = 2;

async function arrive(page: Page, alter: (left) => unknown) {
  const left = JSON.parse(fixture);
  alter(left);
  await page.goto('icon.svg');
  await page.evaluate(async ({ version, stores, localStorage: notes }) => {
    Object.assign(localStorage, notes);
    const opening = indexedDB.open('ironwill', version);
    opening.addEventListener('upgradeneeded', () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of records) store.put(value, key);
      }
    });
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, left);
  await page.goto('./#/fight');
}

function withNothingUnsaved(left) {
  left.localStorage = { ironwill: left.localStorage.ironwill };
}

/** Whose turn it is, and everyone's HP, most HP and psionic damage, in turn order. */
async function expectShown(page: Page, { turn, rows }) {
  const seen = () =>
    order(page)
      .getByRole('listitem')
      .evaluateAll((items) =>
        items.map((item) => [
          item.querySelector('.fighter-name').textContent,
          item.querySelector('[aria-label*=margin]').ariaLabel.match(/\d+/g).slice(0, 3).map(Number),
        ]),
      );
  await expect.poll(seen).toEqual(Object.entries(rows));
  await expectTurn(page, 2, turn);
}

test('a campaign that 1.0.0 left in mid-fight opens whole, and all its undo and redo work', async ({ page }) => {
  await arrive(page, withNothingUnsaved);
  const place = shown.history.length - 1 - REDO_DEPTH;
  await expectShown(page, shown.history[place]);
  await expect(row(page, 'Brann')).toContainText('afraid 3');
  await expect(row(page, 'Odo')).toContainText('stunned 1');
  await expect(row(page, 'Odo')).toContainText('waiting');
  await expect(row(page, 'Odo')).toContainText('Psi AC 16');
  await expect(row(page, 'Ilsa')).toContainText('Levitation');
  await expect(row(page, 'Choir of One')).toContainText('hidden');
  await expect(lastEntry(page)).toContainText('Choir of One uses Ego Whip on Odo');
  await expect(lastEntry(page)).toContainText('Odo is stunned for 1 turn');
  const whole = readCampaign(JSON.stringify(exported));
  expect(await stored(page)).toEqual(whole);

  for (const before of shown.history.slice(0, place).reverse()) {
    await button(page, 'Undo').click();
    await expectShown(page, before);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  const { rules, foes, encounters } = (await stored(page)).campaign;
  expect([rules, foes.length, encounters.length]).toEqual([{}, whole.campaign.foes.length - 1, 1]);

  await reload(page);
  for (const after of shown.history.slice(1)) {
    await button(page, 'Redo').click();
    await expectShown(page, after);
  }
  await expect(row(page, 'Cultist 2')).toContainText('down');
  for (let count = 0; count < REDO_DEPTH; count++) await button(page, 'Undo').click();
  await expectShown(page, shown.history[place]);
  expect(await stored(page)).toEqual(whole);
  await offer(page, 'Bow').click();
  await typeDice(page, 1);
  await expectTurn(page, 2, 'Barrow Hound 1');
});

test('the actions that 1.0.0 had no time to save are taken up, and can be undone and redone', async ({ page }) => {
  await arrive(page, () => undefined);
  await expectShown(page, shown.unsaved);
  await reload(page);
  await expect(row(page, 'Cultist 3')).toContainText('AC 14');
  await button(page, 'Redo').click();
  await expectTurn(page, 2, 'Barrow Hound 1');
  await goTo(page, 'Foes');
  await expect(page.getByRole('heading', { name: 'Zealot Captain' })).toBeVisible();
  for (const _ of [1, 2, 3, 4]) await button(page, 'Undo').click();
  await expect(page.getByText('Undone: Cultist 1 takes 2 damage')).toBeVisible();
  expect(await stored(page)).toEqual(readCampaign(JSON.stringify(exported)));
});

test('a record that 1.0.0 left damaged costs only itself', async ({ page }) => {
  await arrive(page, (left) => {
    withNothingUnsaved(left);
    left.stores.log[0][1][3].events = [{ type: 'save' }, null];
    left.stores.changes[0][1] = { undo: { state: { combatants: 7 }, foes: null }, redo: 'junk' };
    left.stores.parts.push([['another', 'state'], { state: { combatants: [null] } }]);
  });
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await expect(page.getByText('Redone: Choir of One')).toBeVisible();
  const { campaign, log } = readCampaign(JSON.stringify(exported));
  const lost = { clock: 0, events: [], note: expect.stringContaining('lost') };
  expect(await stored(page)).toEqual({ campaign, log: log.with(3, lost) });
});
