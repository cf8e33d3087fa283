import type { Page, WebSocketRoute } from '@playwright/test';
import { abbot, brann, campaignOf, expectHealth, expectTurn, ilsa, start, thug } from './fighting.ts';
import {
  button,
  expect,
  expectAccessible,
  goTo,
  test as onStaticHost,
  openCampaign,
  openSample,
  reload,
  secondTab,
  typeDice,
} from './fixtures.ts';
import { fill, submit } from './keeping.ts';
import { bytesLoaded, closeSharing, join, linkOf, madeUpHost, newPhone, openSharing, sharing } from './phones.ts';
import { test as served } from './served.ts';

const test = served.extend<{ phone(): Promise<Page> }>({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args!, madeUpHost] }),
    { scope: 'worker' },
  ],
  phone: async ({ browser, uncaught }, use) => {
    const pages: Page[] = [];
    await use(async () => {
      const page = await newPhone(browser);
      page.on('pageerror', (error) => uncaught.push(error));
      // It takes its pulse only when a test says, so that a slow machine is never taken for a lost network.
      await page.addInitScript(() =>
        Object.assign(window, { setInterval: (takePulse) => Object.assign(window, { takePulse }) }),
      );
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});

/** Stands between a phone and the relay, to record what passes, say it again, or lose it all without a word. */
async function tap(page: Page) {
  const wire = { heard: [] as string[], said: [] as string[], isDead: false, relay: null as WebSocketRoute | null };
  await page.routeWebSocket(/relay/, (socket) => {
    const relay = socket.connectToServer();
    wire.relay = relay;
    socket.onMessage((text) => wire.isDead || (wire.said.push(String(text)) && relay.send(text)));
    relay.onMessage((text) => wire.isDead || (wire.heard.push(String(text)) && socket.send(text)));
  });
  return wire;
}

const choice = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const turn = (page: Page) => page.locator('.seat-round');
const alert = (page: Page) => page.getByRole('alert');
const asking = (gm: Page) => gm.getByRole('complementary', { name: 'From the players' });

async function choose(page: Page, name: string, confirm: string | RegExp = name) {
  await choice(page, name).click();
  await button(page, confirm).and(page.locator('.aim-roll')).click();
}

const lurker = { name: 'Lurker', side: 'Shadows', hp: 4321, hidden: true, at: [30, 2] } as const;
const secretive = { ...abbot, hp: 7654, notes: 'Fears salt' };

test('a GM and two phones play a fight through every mishap, and no secret is sent', async ({ page: gm, phone }) => {
  const fighters = [ilsa, { ...brann, at: [18, -4] as const }, secretive, thug, lurker];
  await openCampaign(gm, campaignOf(fighters, [{ do: 'start', initiative: ['Party', 'Cult', 'Shadows'] }]));
  const [ann, bo] = [await phone(), await phone()];
  const [annsWire, bosWire] = [await tap(ann), await tap(bo)];
  await openSharing(gm);
  const link = await linkOf(gm);

  await test.step('they join, and a name stays text', async () => {
    await ann.goto(link);
    expect(await ann.evaluate(() => isSecureContext)).toBe(false);
    await ann.getByLabel('Your name').fill('<img src=x onerror=alert(1)>');
    await join(gm, ann, link, 'Ilsa');
    await join(gm, bo, link, 'Brann');
    await expect(sharing(gm)).toContainText('<img src=x onerror=alert(1)> plays Ilsa');
    await closeSharing(gm);
    await expect(turn(bo)).toHaveText('Round 1 Ilsa to act');
  });

  const lastMove = () => annsWire.said.findLast((text) => text.includes('"act"'))!;
  const sayAgain = async (move: string) => {
    annsWire.relay!.send(move);
    await expect(alert(ann)).toContainText('The game moved on');
    await button(ann, 'Dismiss').click();
  };

  await test.step('a double tap is one action', async () => {
    await choice(ann, 'Mind Blank').click();
    await ann.locator('.aim-roll').evaluate((element: HTMLElement) => [element.click(), element.click()]);
    await expect(ann.locator('.seat-head')).toContainText('Mind Blank');
    expect(annsWire.said.filter((text) => text.includes('"act"'))).toHaveLength(1);
  });
  const defending = lastMove();

  await test.step('typed dice, an undo, and a request that comes again', async () => {
    await button(ann, 'Dice: rolled').click();
    await choice(ann, 'Mind Thrust').click();
    await ann.getByRole('radio', { name: /^Abbot/ }).check();
    await button(ann, 'Mind Thrust on Abbot').click();
    await typeOnPhone(ann, 19, 5);
    await expect(turn(bo)).toHaveText('Round 1 Abbot to act');
    await expectHealth(gm, 'Abbot', 7654, 5);
    await expect(bo.getByRole('status')).toContainText('Ilsa uses Mind Thrust on Abbot');
    await button(gm, /^Undo/).click();
    await expect(turn(ann)).toHaveText('Round 1 Your turn');
    annsWire.relay!.send(lastMove());
    await sayAgain(defending);
    await expectHealth(gm, 'Abbot', 7654, 0);
  });

  await test.step("the seats outlast a reload of a phone and of the GM's tab, and old requests do not", async () => {
    await ann.reload();
    await expect(turn(ann)).toHaveText('Round 1 Your turn');
    await reload(gm);
    await button(gm, 'Sharing with 2').waitFor();
    await sayAgain(lastMove());
    await expectHealth(gm, 'Abbot', 7654, 0);
  });

  await test.step('a cone is aimed on the map, and the GM approves or refuses, even after a reload', async () => {
    await openSharing(gm);
    await gm.getByLabel('Ask me to approve').check();
    await closeSharing(gm);
    await button(ann, 'Dice: typed').click();
    await choice(ann, 'Psionic Blast').click();
    const map = ann.getByRole('img', { name: /^Map of/ });
    await map.tap({ position: { x: 20, y: 10 } });
    await button(ann, 'Roll: nobody caught').waitFor();
    await map.locator('.token', { hasText: 'Abbot' }).tap();
    await expect(ann.getByRole('list', { name: 'Caught' }).getByRole('listitem')).toHaveText([
      /Brann/,
      /Abbot/,
      /Thug/,
    ]);
    await button(ann, /^Roll: 3 caught/).click();
    await expect(asking(gm)).toContainText('Ilsa: Psionic Blast, catching Brann, Abbot and Thug');
    await button(gm, 'Refuse').click();
    await expect(alert(ann)).toContainText('The GM said no');
    await choose(ann, 'Pass');
    await button(gm, 'Approve').waitFor();
    await reload(gm);
    await button(gm, 'Approve').click();
    await expectTurn(gm, 1, 'Abbot');
  });

  await test.step('a phone loses the network without a word, play goes on, and it comes back', async () => {
    bosWire.isDead = true;
    await button(gm, 'Pass').click();
    await expectTurn(gm, 1, 'Brann');
    await bo.evaluate('takePulse(), takePulse()');
    await expect(alert(bo)).toContainText('Out of touch');
    await expect(turn(bo)).toHaveText('Round 1 Abbot to act');
    bosWire.isDead = false;
    await bo.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(turn(bo)).toHaveText('Round 1 Your turn');
    await expect(alert(bo)).toBeEmpty();
  });

  await test.step('a revoked link cuts everyone off, and the new one gives a seat back', async () => {
    await openSharing(gm);
    await gm.getByLabel('Ask me to approve').uncheck();
    await button(gm, 'Revoke the link').click();
    for (const each of [ann, bo]) await each.getByText('This link no longer works').waitFor();
    await ann.reload();
    await ann.getByText('This link no longer works').waitFor();
    await bo.goto(await linkOf(gm));
    await closeSharing(gm);
    await button(bo, 'Dice: rolled').click();
    await choose(bo, 'Axe', 'Axe on Thug');
    await typeOnPhone(bo, 15, 9);
    await expectHealth(gm, 'Thug', 0, 0);
    await expectTurn(gm, 1, 'Lurker');
  });

  await test.step("a step waits out a hidden foe's turn", async () => {
    await ann.goto(bo.url());
    await expect(turn(ann)).toContainText('Your turn');
    await choose(ann, 'Pass');
    await expect(asking(gm)).toContainText('once the hidden have had their turn');
    await button(gm, 'Pass').click();
    await expectTurn(gm, 2, 'Abbot');
  });

  await test.step('the GM puts someone out, and stops', async () => {
    await openSharing(gm);
    await button(gm, 'Put out').last().click();
    await expect(alert(bo)).toContainText('The GM has put you out');
    await button(bo, 'Brann').waitFor();
    await button(gm, 'Stop sharing').click();
    await ann.getByText('The GM has stopped sharing').waitFor();
    await expect(ann.reload()).rejects.toThrow('ERR_CONNECTION_REFUSED');
  });

  const frames = [...annsWire.heard, ...bosWire.heard]
    .join('\n')
    .replace(/"(ticket|id|moment)":("[^#"]*"|[\d.e-]+)/g, '');
  expect(frames).toContain('Thug is down');
  expect(frames).not.toMatch(/Lurker|Shadows|salt|\b(4321|76\d\d)\b|"#\d|"odds":\{/);
});

/** Each answer goes to the GM's tab and back before the next is asked for. */
async function typeOnPhone(page: Page, ...answers: number[]) {
  for (const answer of answers) {
    await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('');
    await typeDice(page, answer);
  }
}

test('a phone uses an ability between fights, a television watches, and neither is shown another campaign', async ({
  page: gm,
  phone,
}) => {
  await openSample(gm);
  const [ann, television] = [await phone(), await phone()];
  await television.setViewportSize({ width: 1280, height: 720 });
  const wire = await tap(television);
  await openSharing(gm);
  const link = await linkOf(gm);
  await join(gm, ann, link, 'Ilsa');
  await join(gm, television, link);
  const bytes = await bytesLoaded(ann);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(120_000);
  await expectAccessible(ann);

  await choice(ann, 'Ego Whip').click();
  await expect(ann.getByRole('group', { name: 'On whom' })).not.toContainText('%');
  await gm.getByLabel('Show players their odds').check();
  await expect(ann.getByRole('group', { name: 'On whom' })).toContainText('% to land');
  await closeSharing(gm);

  await button(gm, 'End fight').click();
  await gm.getByRole('dialog').locator('[type=submit]').click();
  await choose(ann, 'Levitation');
  await expect(television.getByRole('list', { name: 'Log' })).toContainText(/Ilsa.*Levitation/);

  await gm.goto('./#/campaigns');
  const before = wire.heard.length;
  await openCampaign(gm, campaignOf([{ ...ilsa, name: 'Stranger' }, abbot], [start]));
  await television.getByText('The GM has put this game aside').waitFor();
  await reload(gm);
  await button(gm, 'Sharing with 2').waitFor();
  await openSharing(gm);
  await button(gm, 'Share this campaign').click();
  await television.getByText('This link no longer works').waitFor();
  expect(wire.heard.slice(before).join()).not.toContain('Stranger');
});

test('no seat comes back with a tab that was displaced, or passes to a newcomer in a break', async ({
  page: gm,
  phone,
  server,
}) => {
  await openCampaign(gm, campaignOf([ilsa, abbot], []));
  const ann = await phone();
  await openSharing(gm);
  await join(gm, ann, await linkOf(gm), 'Ilsa');
  const other = await secondTab(gm);
  await openSharing(other);
  await linkOf(other);
  await other.close();
  await button(gm, 'Share again').click();
  await expect(sharing(gm)).toContainText('Nobody yet');
  await closeSharing(gm);

  await goTo(gm, 'Characters');
  const typeIn = async (name: string) => {
    await button(gm, 'Type one in').click();
    await fill(gm, { Name: name, 'Hit points': 9 });
    await submit(gm);
  };
  await typeIn('Wren');
  await openSharing(gm);
  await ann.goto('about:blank');
  await join(gm, ann, await linkOf(gm), 'Wren');
  await closeSharing(gm);
  await server.kill();
  await server.restart();
  await button(gm, 'Share again').waitFor();
  await button(gm, /^Undo/).click();
  await typeIn('Odo');
  await openSharing(gm);
  await button(gm, 'Share again').click();
  await expect(sharing(gm)).toContainText('Nobody yet');
});

onStaticHost('a static host says why it cannot share', async ({ page }) => {
  await openSample(page);
  await openSharing(page);
  await expect(sharing(page)).toContainText('comes from a host that has none');
});

test('a phone advances, aims a burst and splits a routine', async ({ page: gm, phone }) => {
  const weapon = { name: 'Fists', bonus: 40, damage: '3', times: 2, range: 10 };
  const actions = [{ name: 'Fireball', range: 240, burst: 5, damage: '10' }];
  const monk = { name: 'Monk', hp: 30, at: [0, 0] as const, weapon, actions };
  const rats = [0, 8].map((y, n) => ({ name: `Rat ${n + 1}`, side: 'Foes', hp: 50, at: [60, y] as const }));
  await openCampaign(gm, campaignOf([monk, ...rats], [{ do: 'start', initiative: ['Party', 'Foes'] }]));
  const player = await phone();
  await openSharing(gm);
  await join(gm, player, await linkOf(gm), 'Monk');
  await closeSharing(gm);
  const ratsPass = async (round: number) => {
    for (const { name } of rats) {
      await expectTurn(gm, round, name);
      await button(gm, /^Pass/).press('Enter');
    }
  };

  await choice(player, 'Fireball').click();
  await player.getByRole('radio', { name: /^Rat 2/ }).check();
  await button(player, 'Roll: 1 caught').click();
  await expectHealth(gm, 'Rat 2', 40, 0);
  await ratsPass(1);
  await choose(player, 'Advance', 'Advance on Rat 1');
  await ratsPass(2);
  await choice(player, 'Fists').click();
  await player.getByLabel('Split the blows').check();
  await player.getByLabel('Blow 2').selectOption('Rat 2');
  await button(player, 'Fists').and(player.locator('.aim-roll')).click();
  await expectHealth(gm, 'Rat 1', 47, 0);
  await expectHealth(gm, 'Rat 2', 37, 0);
});
