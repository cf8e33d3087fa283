// One short evening in each engine but Chromium. What each step looked like is left in test-results/engines.

import { existsSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { percent } from '../../src/base/words.ts';
import { ironwill, json, scratchFolder } from '../support/cli.ts';
import { startServer } from '../support/server.ts';
import { choose, click, type Driver, eventually, expectText, textsOf } from './driver.ts';
import { firefox } from './firefox.ts';
import { webkit } from './webkit.ts';

const DESK = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };
const PICTURES = 'test-results/engines';

const folder = scratchFolder();
mkdirSync(PICTURES, { recursive: true });

/** From here until the next reload, the page keeps its uncaught errors, and the file that it would have downloaded. */
const watch = (tab: Driver) =>
  tab.run(() => {
    window.uncaught = [];
    // A resize that is put off to the next frame is reported as an error, and does no harm.
    addEventListener('error', ({ message }) => message.startsWith('ResizeObserver') || uncaught.push(message));
    addEventListener('unhandledrejection', ({ reason }) => uncaught.push(String(reason)));
    HTMLAnchorElement.prototype.click = () => undefined;
    URL.createObjectURL = (file) => {
      window.downloaded = file;
    };
  });

const spillOf = (tab: Driver) =>
  tab.run(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

describe.each(Object.entries({ firefox, webkit }))('%s', (engine, launch) => {
  async function newTab(size, url: string) {
    const tab = await launch(size);
    onTestFinished(() => tab.close());
    await tab.open(url);
    await watch(tab);
    return tab;
  }

  async function look(tab: Driver, step: string) {
    await tab.run(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await tab.photograph(join(PICTURES, `${engine}-${step}`));
    expect(await tab.run(() => uncaught)).toEqual([]);
    expect(await spillOf(tab)).toBe(0);
  }

  async function openSample() {
    const server = await startServer([
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--data',
      mkdtempSync(join(folder, 'data-')),
    ]);
    onTestFinished(server.kill);
    const gm = await newTab(DESK, server.url);
    await click(gm, 'Open the sample fight');
    await expectText(gm, '.turn-head h2', 'Ilsa');
    return gm;
  }

  test('plays a turn of the sample fight, undoes it after a reload, and forecasts it as Node does', async () => {
    const gm = await openSample();
    const before = await textsOf(gm, '.log li');
    await click(gm, 'Mind Thrust');
    await expectText(gm, '.turn-head h2', 'Odo');
    await expectText(gm, '[data-saving]', /^Saved$/);
    const after = await textsOf(gm, '.log li');
    expect(after).toEqual([expect.stringContaining('Ilsa uses Mind Thrust'), ...before]);
    await look(gm, 'fight');

    await gm.reload();
    await watch(gm);
    await expectText(gm, '.turn-head h2', 'Odo');
    expect(await textsOf(gm, '.log li')).toEqual(after);

    // The dice were free, so taking them back gives the same fight to forecast every time.
    await click(gm, 'Undo');
    await expectText(gm, '.turn-head h2', 'Ilsa');
    await click(gm, 'Forecast');
    await choose(gm, '10,000');
    await expectText(gm, '[data-job]', /Done\. 10,000 trials, seed 1\./);
    await expectText(gm, 'dialog figure svg text', /Ilsa/);
    await eventually(async () => expect(await textsOf(gm, '.chart-frame:empty')).toEqual([]));
    await look(gm, 'forecast');
    await click(gm, 'Scenario for the command line');
    const scenario = await eventually(() => gm.run(() => downloaded.text()));
    const { win } = json(['simulate', '--seed', 1, '--trials', 10_000], scenario);
    const chances = Object.values(win).map((share) => percent(share));
    expect(await textsOf(gm, '.outcome-figure')).toEqual(expect.arrayContaining(chances));
  });

  test('shows the saved report page, with its fonts, charts and tables', async () => {
    const report = join(folder, 'report.html');
    if (!existsSync(report)) expect(ironwill(['report', '--out', report]).status).toBe(0);
    const reader = await newTab(DESK, pathToFileURL(report).href);
    const fonts = await reader.run(async () => [...(await document.fonts.ready)].map(({ status }) => status));
    expect(new Set(fonts)).toEqual(new Set(['loaded']));
    const drawn = await reader.run(() =>
      [...document.querySelectorAll('figure')].map((figure) =>
        [...figure.querySelectorAll('svg')].some((chart) => chart.getBoundingClientRect().height > 50),
      ),
    );
    expect(drawn.length).toBeGreaterThan(3);
    expect(drawn).not.toContain(false);
    await click(reader, '', 'figure summary');
    await expectText(reader, 'figure details[open] td', /\d/);
    await look(reader, 'report');
  });

  test('lets a phone join and take a turn', async () => {
    const gm = await openSample();
    await click(gm, 'Share with');
    await expectText(gm, 'dialog a', /^http:\/\/127\.0\.0\.1:/);
    const phone = await newTab(PHONE, (await textsOf(gm, 'dialog a'))[0]);
    await click(phone, 'Ilsa');
    await click(gm, 'Let in');
    await expectText(phone, '.seat-round', /Your turn/);
    await look(gm, 'sharing');
    await look(phone, 'phone');
    await click(phone, 'Mind Thrust');
    await click(phone, 'Mind Thrust on', '.aim-roll');
    await expectText(phone, '.seat-round', /Odo/);
    await expectText(gm, '.log li:first-child', /^Ilsa uses Mind Thrust/);
    await look(phone, 'phone-after');
  });
});
