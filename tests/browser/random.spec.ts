import type { Page } from '@playwright/test';
import { readCampaign, writeCampaign } from '../../src/files/campaign/file.ts';
import { campaignOf, cast, start } from './fighting.ts';
import { expect, saved, test } from './fixtures.ts';
import { modelOf } from './random-actions.ts';
import { test as served } from './served.ts';
import { exported, loadStore, storeWith } from './store.ts';

const SEED = Number(process.env.IRONWILL_SEED ?? 1);
const SITTINGS = Number(process.env.IRONWILL_SITTINGS ?? 12);

/** Gives which of the actions were refused. */
function takeAll(page: Page, actions: object[]) {
  return page.evaluate(async (text) => {
    const refused = [];
    for (const { step, rules, part, splice, travel = 0 } of JSON.parse(text)) {
      refused.push(step !== undefined && !(await store.take(step)));
      if (rules) await store.changeRules('Rules.', () => rules);
      if (part) await store.change('Lists.', (campaign) => ({ [part]: campaign[part].toSpliced(...splice) }));
      for (let count = 0; count < Math.abs(travel); count++) await (travel < 0 ? store.undo() : store.redo());
    }
    return refused;
  }, JSON.stringify(actions));
}

async function expectMatch(page: Page, model: ReturnType<typeof modelOf>) {
  const { campaign, log } = await exported(page);
  expect({ campaign, log: log.map(({ hidden: _, beaten: __, ...entry }) => entry) }).toEqual(model.now());
}

test('random actions, undos and reloads match a model, and every state goes through a file whole', async ({ page }) => {
  const first = campaignOf(cast, [start]);
  const model = modelOf(first, SEED);
  await storeWith(page, first);
  for (let sitting = 0; sitting < SITTINGS; sitting++) {
    const actions = Array.from({ length: 80 }, () => {
      const action = model.next();
      const moment = { campaign: model.now().campaign, log: model.now().log.slice(-1) };
      expect(readCampaign(writeCampaign(moment))).toEqual(moment);
      return action;
    });
    expect(await takeAll(page, actions)).toEqual(actions.map(({ refused = false }) => refused));
    if (sitting % 10 === 3) {
      await page.evaluate((text) => store.addCampaign(JSON.parse(text)), JSON.stringify(await exported(page)));
      model.reopen();
    }
    // Every other reload comes while saves are still on their way.
    if (sitting % 2 === 0) await page.evaluate(() => store.flush());
    await loadStore(page);
    await expectMatch(page, model);
  }
  for (const by of [-300, 300]) {
    await takeAll(page, [model.travel(by)]);
    await loadStore(page);
    await expectMatch(page, model);
  }
  expect(model.taken.size).toBeGreaterThan(18);
});

served(
  'two browsers that take turns match the model too, with only the disk between',
  async ({ page, freshProfile }) => {
    const first = campaignOf(cast, [start]);
    const model = modelOf(first, SEED);
    // The bare store leaves the disk alone, so each visit to the app trades a whole sitting.
    const visitApp = async (tab: Page) => {
      await tab.goto('./');
      await saved(tab);
      await loadStore(tab);
    };
    await storeWith(page, first);
    await visitApp(page);
    const tabs = [page, await freshProfile()];
    await tabs[1].locator('.campaign-name').click();
    await saved(tabs[1]);
    const sitting = () => Array.from({ length: 160 }, model.next);
    const turns = [sitting, sitting, sitting, sitting, () => [model.travel(-300)], () => [model.travel(300)]];
    for (const [turn, actions] of turns.entries()) {
      const [tab, other] = turn % 2 === 0 ? tabs : tabs.toReversed();
      await takeAll(tab, actions());
      for (const each of [tab, other]) await visitApp(each);
      await expectMatch(other, model);
    }
    expect(model.now().log.length).toBeGreaterThan(260);
  },
);
