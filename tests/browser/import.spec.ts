import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { combatantsIn, importText } from '../../src/files/import/importers.ts';
import { loadScenario } from '../../src/files/scenario/scenario.ts';
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  goTo,
  openEmpty,
  openSample,
  phone,
  reload,
  stored,
  test,
} from './fixtures.ts';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Paste or import' });
const column = (page: Page, place: number) => dialog(page).locator(`tbody td:nth-child(${place})`);
const onTable = async (page: Page) => (await stored(page)).campaign.state.combatants;
const undo = (page: Page) => button(page, /^Undo/).click();

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function paste(page: Page, text: string) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
  await expect(dialog(page)).toBeVisible();
}

async function pick(page: Page, name: string, buffer: Buffer) {
  await button(page, 'Paste or import').click();
  await dialog(page).locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

test('a paste in mid-fight shows what it will add, adds just that, and is one undo', async ({ page }) => {
  await openSample(page);
  const before = await onTable(page);
  await paste(page, '3 <b>Newts</b>: HD 6; AC 12; Morale 9\nBiter: AC 7; HD 1; hp 3\nHydra: HD 5-12; AC 14');
  await expect(dialog(page).getByRole('region', { name: 'Not read' })).toContainText('line 3');
  await expect(dialog(page).getByRole('region', { name: 'Assumed' })).toContainText('No MIND is given');
  await expect(dialog(page).getByRole('region', { name: 'Ignored' })).toContainText('Morale 9');
  await expect(button(page, /^Add \d/)).toBeDisabled();
  const rolled = await column(page, 5).allTextContents();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Descending: becomes 12' }).check();
  await expect(column(page, 5)).toHaveText([...rolled, '3']);
  const names = await column(page, 2).allTextContents();
  expect(names[0]).toContain('<b>');
  await page.getByRole('checkbox', { name: 'Hidden' }).check();
  await button(page, 'Add 4 combatants, without 1 unread line').click();
  await reload(page);
  expect((await onTable(page)).slice(before.length)).toMatchObject(
    [...rolled, '3'].map((hp, index) => ({ name: names[index], hp: Number(hp), ac: 12, hidden: true })),
  );
  await undo(page);
  expect(await onTable(page)).toEqual(before);
});

test('newcomers are numbered on, and are made psionic in one more step', async ({ page }) => {
  await openEmpty(page);
  await goTo(page, 'Foes');
  for (const names of [
    ['Newt 1', 'Newt 2'],
    ['Newt 3', 'Newt 4'],
  ]) {
    await paste(page, '2 Newts: HD 1; AC 12');
    await expect(column(page, 2)).toHaveText(names);
    await button(page, 'Add 2 combatants').click();
  }
  await button(page, 'Make Newt 2 psionic').click();
  await page.getByLabel('Who').selectOption('Every Newt');
  await page.getByLabel('How many abilities').fill('3');
  await expect(page.getByRole('dialog')).toContainText('Ego Whip');
  await expectAccessible(page);
  await button(page, 'Make psionic').click();
  const held = async () => (await onTable(page)).map(({ abilities }) => abilities.length);
  expect(await held()).toEqual([3, 3, 3, 3]);
  await undo(page);
  expect(await held()).toEqual([0, 0, 0, 0]);
});

test('a foe goes into the library, is made psionic, and comes out as a stat line', async ({ page }) => {
  await openEmpty(page);
  await goTo(page, 'Foes');
  await paste(page, '4 Newts: HD 2+1; AC 12; Atk bite +1 (1d4)');
  await page.getByLabel('Put them').selectOption('In the library');
  await button(page, 'Add 1 foe to the library').click();
  await button(page, 'Make Newt psionic in the library').click();
  await page.getByLabel('MIND').fill('14');
  await button(page, 'Make psionic').click();
  await button(page, 'Edit Newt in the library').click();
  await button(page, 'Stat line').click();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe(
    'Newt: HD 2d8+1; AC 12; Atk bite +1 (1d4); MIND 14; Abilities manifested: Empathy; Experience Base: 26; Side: Foes',
  );
});

test('a dropped Windows roster becomes characters, and exports with no formula', async ({ page }) => {
  await openEmpty(page);
  await button(page, 'Type one in').waitFor();
  const bytes = [...Buffer.from('Crew;;\r\nName;HP;AC\r\nNoël;9;12\r\n=1+1;5;14\r\n', 'latin1')];
  const dataTransfer = await page.evaluateHandle((data) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(data)], 'crew.csv'));
    return transfer;
  }, bytes);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await button(page, 'Add 2 combatants').click();
  await expect(page.getByRole('navigation', { name: 'Party' })).toContainText('Noël');
  await button(page, 'Export').click();
  await expectAccessible(page);
  const csv = await downloaded(page, 'Download');
  expect(csv).toContain(`"'=1+1"`);
  expect(combatantsIn(importText(csv))).toMatchObject([{ name: 'Noël', side: 'Party', hp: 9 }, { name: '=1+1' }]);
});

test('a scenario comes in as an encounter, and goes out against the party', async ({ page }) => {
  await openSample(page);
  const party = (await onTable(page)).filter(({ side }) => side === 'Party').map(({ name }) => name);
  await goTo(page, 'Foes');
  await pick(page, 'cult.yaml', await readFile('examples/cult.yaml'));
  await expect(dialog(page).getByRole('region', { name: 'Ignored' })).toContainText('script');
  await button(page, 'Prepare the encounter').click();
  await button(page, 'Export The Cult of the Open Eye').click();
  const { state, startsFight } = loadScenario(await downloaded(page, 'Download'));
  expect(state.combatants.map(({ name }) => name)).toEqual([...party, 'Pale Abbot', 'Acolyte']);
  expect(state.combatants.at(-2)!.abilities).toHaveLength(7);
  expect(startsFight).toBe(true);
});

test('characters keep abilities that a new table lacks, and the fight and log still export', async ({ page }) => {
  await openSample(page);
  const before = await onTable(page);
  await goTo(page, 'Foes');
  await pick(page, 'abilities.csv', await readFile('examples/abilities.csv'));
  await expect(dialog(page).getByRole('region', { name: 'Assumed' })).toContainText('which this table lacks');
  await button(page, 'Replace the ability table').click();
  const { campaign } = await stored(page);
  expect(campaign.rules.abilities).toHaveLength(3);
  const held = (all) => all.map(({ name, hp, abilities }) => [name, hp, abilities]);
  expect(held(campaign.state.combatants)).toEqual(held(before));

  await goTo(page, 'Storage');
  await button(page, 'The table as a scenario').click();
  const { state } = loadScenario(await downloaded(page, 'Download'));
  expect(held(state.combatants)).toEqual(held(before));
  expect(state.fight!.round).toBe(campaign.state.fight!.round);
  await page.getByLabel('What').selectOption('The log');
  expect(await downloaded(page, 'Download')).toMatch(/## Round 1[\s\S]*The ability table is replaced/);
});

test('a long roster goes to the library, and text of no use says why', async ({ page }) => {
  await openEmpty(page);
  await goTo(page, 'Foes');
  await pick(page, 'many.csv', Buffer.from(`Name,HP,AC\n${'Marsh Newt,4,12\n'.repeat(10_000)}`));
  await expect(button(page, 'Add 10,000 foes to the library')).toBeEnabled();
  await page.getByLabel('Put them').selectOption('On the table');
  await expect(dialog(page).getByRole('alert')).toContainText('at most 500');
  await button(page, 'Start again').click();
  await dialog(page).getByRole('textbox').fill('eggs and milk');
  await expect(dialog(page).getByRole('alert')).toContainText('nothing here to import');
  await expect(button(page, 'Add')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use(phone);
  test('the dialog is reached from the fight and fits the screen', async ({ page }) => {
    await openSample(page);
    await button(page, 'Add foes').tap();
    await button(page, 'Paste or import').tap();
    await dialog(page)
      .getByRole('textbox')
      .fill(await readFile('examples/foes.txt', 'utf8'));
    await expect(button(page, 'Add 5 combatants')).toBeInViewport();
    expect(
      await dialog(page)
        .locator('.dialog-body')
        .evaluate((body) => body.scrollWidth - body.clientWidth),
    ).toBe(0);
    await expectAccessible(page);
  });
});

test('a paste of a roster and stat lines keeps their sides, and says what is left to the GM', async ({ page }) => {
  await openEmpty(page);
  await paste(page, 'Name,HP,AC\nHireling,9,12\nHireling 2,7,12\n\nAsp: HD 2; AC 13; Atk bite (1d4 + poison)');
  await expect(dialog(page).getByRole('region', { name: 'Left to you' })).toContainText('poison');
  await expectAccessible(page);
  await button(page, 'Add 3 combatants').click();
  await expect(dialog(page)).toBeHidden();
  expect((await onTable(page)).map(({ name, side }) => `${name}: ${side}`)).toEqual([
    'Hireling: Party',
    'Hireling 2: Party',
    'Asp: Foes',
  ]);
});

test('a paste is added to an encounter that is already prepared', async ({ page }) => {
  await openEmpty(page);
  await goTo(page, 'Foes');
  await paste(page, '2 Newts: HD 1; AC 12');
  await page.getByLabel('Put them').selectOption('In a new encounter');
  await page.getByLabel('Called').fill('The Well');
  await button(page, 'Prepare the encounter').click();
  await expect(dialog(page)).toBeHidden();
  await paste(page, 'Newt: HD 2; AC 12');
  await page.getByLabel('Put them').selectOption('In the encounter The Well');
  await button(page, 'Add 1 foe to the encounter').click();
  await expect(page.getByRole('article').filter({ hasText: 'The Well' })).toContainText('Newt ×3');
  const { encounters } = (await stored(page)).campaign;
  expect(encounters.map(({ combatants }) => combatants.map(({ name }) => name))).toEqual([
    ['Newt 1', 'Newt 2', 'Newt 3'],
  ]);
});

test("a group's Hit Dice go into the library, and come out in its roster", async ({ page }) => {
  await openEmpty(page);
  await goTo(page, 'Foes');
  await paste(page, '3 Newts (AC 13; HD 2; hp 16, 7, 9)');
  await page.getByLabel('Put them').selectOption('In the library');
  await button(page, 'Add 1 foe to the library').click();
  await button(page, 'Export').click();
  await page.getByLabel('What').selectOption('The library of foes');
  await page.getByLabel('As', { exact: true }).selectOption('A roster for a spreadsheet');
  const { entries } = importText(await downloaded(page, 'Download'));
  expect(entries[0]).toMatchObject({ name: 'Newt', hitDice: '2d8', combatants: [{ hp: 9 }] });
});
