import { on, once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../../tests/support/cli.ts';
import { hangUps, keyFrom, relayLimits } from '../files/relay.ts';
import { Relay } from './relay.ts';

const root = scratchFolder();
const page = join(root, 'phone');
mkdirSync(page);
writeFileSync(join(page, 'index.html'), 'For players');
writeFileSync(join(root, 'beside.txt'), 'Secret');

const newKey = () => keyFrom(crypto.getRandomValues(new Uint8Array(16)));
const [KEY, ANN, BO] = [newKey(), newKey(), newKey()];

afterEach(() => vi.useRealTimers());

async function socketTo(port, query = '', headers = { Origin: `http://127.0.0.1:${port}` }) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/relay${query}`, { headers });
  const messages = on(socket, 'message');
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const next = async () => String((await messages.next()).value[0]);
  const say = (message) => socket.send(JSON.stringify(message));
  return { socket, closed, next, say, news: async () => JSON.parse(await next()) };
}

async function serve() {
  const app = createServer().listen(0, '127.0.0.1');
  const relay = new Relay(app, { page, host: '127.0.0.1' });
  await once(app, 'listening');
  onTestFinished(() => {
    relay.stop();
    app.close();
  });
  return app.address().port;
}

async function share() {
  const appPort = await serve();
  const gm = await socketTo(appPort);
  gm.say({ type: 'share', key: KEY });
  const link = new URL((await gm.news()).link);
  const dial = (phone, key = KEY) => socketTo(link.port, `?key=${key}&phone=${phone}`);
  const join = async (phone, key = KEY) => {
    const joined = await dial(phone, key);
    expect([await joined.next(), await gm.news()]).toEqual(['here', { type: 'came', phone }]);
    return joined;
  };
  return { appPort, gm, link, dial, join };
}

const listeners = () => process.getActiveResourcesInfo().filter((each) => each === 'TCPServerWrap').length;

test('each phone hears only what is for it, and the GM hears who spoke', async () => {
  const { gm, link, join } = await share();
  expect([link.hostname, link.hash]).toEqual(['127.0.0.1', `#${KEY}`]);
  const [ann, bo] = [await join(ANN), await join(BO)];
  gm.say({ type: 'tell', phone: ANN, text: 'For Ann' });
  gm.say({ type: 'tell', phone: BO, text: 'For Bo' });
  expect([await ann.next(), await bo.next()]).toEqual(['For Ann', 'For Bo']);
  bo.say({ type: 'stop', phone: ANN });
  expect(await gm.news()).toEqual({ type: 'heard', phone: BO, text: `{"type":"stop","phone":"${ANN}"}` });
  bo.socket.close();
  expect(await gm.news()).toEqual({ type: 'left', phone: BO });
});

test('it listens from Share until Stop, and resuming starts nothing', async () => {
  await vi.waitUntil(() => listeners() === 0, 20_000);
  const gm = await socketTo(await serve());
  gm.say({ type: 'resume', key: KEY });
  expect([(await gm.news()).type, listeners()]).toEqual(['unshared', 1]);
  gm.say({ type: 'share', key: KEY });
  const { port } = new URL((await gm.news()).link);
  expect(listeners()).toBe(2);
  const ann = await socketTo(port, `?key=${KEY}&phone=${ANN}`);
  gm.say({ type: 'stop' });
  expect(await ann.closed).toBe(hangUps.stopped);
  await vi.waitUntil(() => listeners() === 1, 20_000);
});

test('a reloaded tab carries on, and one that is gone for a minute ends the sharing', async () => {
  const { appPort, gm, link, join } = await share();
  const ann = await join(ANN);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  gm.socket.close();
  expect(await ann.next()).toBe('away');
  vi.advanceTimersByTime(59_000);
  const reloaded = await socketTo(appPort);
  reloaded.say({ type: 'resume', key: KEY });
  expect([await reloaded.news(), await ann.next()]).toEqual([
    { type: 'shared', link: link.href, phones: [ANN] },
    'here',
  ]);
  vi.advanceTimersByTime(59_000);
  reloaded.socket.close();
  expect(await ann.next()).toBe('away');
  vi.advanceTimersByTime(60_000);
  expect(await ann.closed).toBe(hangUps.stopped);
});

test('a tab that another has taken over from can no longer speak or stop', async () => {
  const { appPort, gm, join } = await share();
  const ann = await join(ANN);
  const other = await socketTo(appPort);
  other.say({ type: 'resume', key: KEY });
  expect(await gm.news()).toEqual({ type: 'unshared', cause: 'Another tab is sharing now.', displaced: true });
  gm.say({ type: 'tell', phone: ANN, text: 'Old' });
  gm.say({ type: 'stop' });
  gm.say({ type: 'resume', key: newKey() });
  await gm.news();
  other.say({ type: 'tell', phone: ANN, text: 'New' });
  expect([await ann.next(), await ann.next()]).toEqual(['here', 'New']);
});

test('a link that is wrong or revoked gets nobody in', async () => {
  const { gm, dial, join } = await share();
  for (const [phone, key] of [
    [ANN, newKey()],
    [ANN, ''],
    [ANN, '%E0'],
    ['__proto__', KEY],
  ])
    expect(await (await dial(phone, key)).closed).toBe(hangUps.badLink);
  const ann = await join(ANN);
  const key = newKey();
  gm.say({ type: 'share', key });
  expect([await ann.closed, await (await dial(ANN)).closed]).toEqual([hangUps.badLink, hangUps.badLink]);
  expect([await gm.news(), await gm.news()]).toMatchObject([{ type: 'left' }, { type: 'shared', phones: [] }]);
  await join(ANN, key);
});

test("the GM's side answers only the app itself, and the players' side only their page", async () => {
  const { appPort, link } = await share();
  for (const headers of [
    {},
    { Origin: 'null' },
    { Origin: 'https://elsewhere.test' },
    { Origin: link.origin },
    { Host: `rebound.test:${appPort}`, Origin: `http://rebound.test:${appPort}` },
    { Origin: `http://127.0.0.1:${appPort}`, 'Sec-Fetch-Site': 'cross-site' },
  ])
    await expect(socketTo(appPort, '', headers)).rejects.toThrow('403');
  const query = `?key=${KEY}&phone=${ANN}`;
  await expect(socketTo(link.port, query, { Origin: 'https://elsewhere.test' })).rejects.toThrow('401');
});

test("the listener serves the players' page and nothing else, and no request stops it", async () => {
  const { link } = await share();
  const answerTo = (line, ...headers) => {
    const socket = connect(Number(link.port), '127.0.0.1');
    socket.write([`${line} HTTP/1.1`, `Host: ${link.host}`, ...headers, 'Connection: close', '', ''].join('\r\n'));
    return text(socket);
  };
  const paths = ['/disk/', '/../beside.txt', '/..%2fbeside.txt', '/%', '/%00', '/relay', `/${'a'.repeat(5000)}`];
  for (const path of paths)
    expect(await answerTo(`GET ${path}`, 'Ironwill-Disk: 1')).toMatch(/^HTTP\/1.1 404 .*\r\n\r\nNot Found$/s);
  expect(await answerTo('POST /')).toMatch(/^HTTP\/1.1 404/);
  expect(await answerTo('GET /', 'If-Match: "other"')).toMatch(/^HTTP\/1.1 412 .*Precondition Failed$/s);
  expect(await answerTo('NONSENSE')).toMatch(/^HTTP\/1.1 400/);
  expect(await answerTo('GET //[', 'Connection: Upgrade', 'Upgrade: websocket')).toMatch(/^HTTP\/1.1 400/);
  expect(await answerTo('GET /', 'Range: bytes=10-2')).toMatch(/frame-ancestors 'none'.*For players$/s);
});

test('a phone that sends too much, too fast or out of form is dropped, and the rest play on', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { gm, join } = await share();
  const bo = await join(BO);
  const offences = [
    [1009, (socket) => socket.send('x'.repeat(relayLimits.phoneBytes + 1))],
    [1007, (socket) => socket.send(Buffer.from([0xff]), { binary: false })],
    [hangUps.tooFast, (socket) => Array.from({ length: relayLimits.burst + 1 }, () => socket.send('ping'))],
    [hangUps.tooFast, (socket) => Array.from({ length: relayLimits.burst + 1 }, () => socket.ping())],
  ];
  for (const [code, offend] of offences) {
    const ann = await join(ANN);
    offend(ann.socket);
    expect([await ann.closed, await gm.news()]).toEqual([code, { type: 'left', phone: ANN }]);
  }
  for (let count = 0; count < 2 * relayLimits.burst; count++) {
    vi.advanceTimersByTime(100);
    bo.socket.send('ping');
    expect(await bo.next()).toBe('here');
  }
});

test('only so many phones may join, and only so fast', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const { dial, join } = await share();
  for (let count = 0; count < relayLimits.phones; count++) await join(newKey());
  for (let count = relayLimits.phones; count < relayLimits.burst; count++)
    expect(await (await dial(ANN)).closed).toBe(hangUps.full);
  expect(await (await dial(ANN)).closed).toBe(hangUps.tooFast);
});

test('nonsense from a tab ends only its own connection', async () => {
  const { appPort, join } = await share();
  for (const nonsense of ['{', 'null', '{"type":"share","key":"short"}']) {
    const tab = await socketTo(appPort);
    tab.socket.send(nonsense);
    expect(await tab.closed).toBe(1008);
  }
  await join(ANN);
});
