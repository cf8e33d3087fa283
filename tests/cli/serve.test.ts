import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { main, scratchFolder } from '../support/cli.ts';
import { startServer } from '../support/server.ts';

const data = scratchFolder();

async function start(args = ['--data', data], env = process.env) {
  const server = await startServer(['--port', '0', ...args], env);
  onTestFinished(server.kill);
  return { ...server, url: new URL(server.url) };
}

const failure = (...args) => spawnSync(process.execPath, [main, 'serve', ...args], { encoding: 'utf8' });

test('it serves the app on loopback, and nothing from beside it', async () => {
  const { url } = await start();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>Ironwill</title>');
  expect((await fetch(`${url}..%2fcli/main.js`)).status).toBe(404);
});

test('no request stops it', async () => {
  const { url } = await start();
  const statusOf = async (line, ...headers) => {
    const socket = connect(Number(url.port), url.hostname);
    socket.write([`${line} HTTP/1.1`, `Host: ${url.host}`, 'Connection: close', ...headers, '', ''].join('\r\n'));
    return Number((await text(socket)).split(' ')[1]);
  };
  expect(await statusOf('GET /', 'Range: bytes=10-2')).toBe(416);
  expect(await statusOf('GET /', 'Range: bytes=-5')).toBe(206);
  expect(await statusOf('GET /', 'Range: lots')).toBe(200);
  for (const path of ['/%', '/%00', '/assets/', `/${'a'.repeat(5000)}`])
    expect(await statusOf(`GET ${path}`)).toBe(404);
  expect(await statusOf('GET /disk/%E0', 'Ironwill-Disk: 1')).toBe(400);
  expect(await statusOf('POST /disk/abcdef', 'Ironwill-Disk: 1', 'Content-Length: 400000001')).toBe(413);
  expect(await statusOf('NONSENSE')).toBe(400);
  expect((await fetch(url)).ok).toBe(true);
});

test('it prints its folder, which an option or the environment moves', async () => {
  const [named, set] = [join(data, 'named'), join(data, 'set')];
  expect((await start(['--data', named], { IRONWILL_DATA: set })).folder).toBe(named);
  expect([existsSync(named), existsSync(set)]).toEqual([true, false]);
  expect((await start([], { IRONWILL_DATA: set })).folder).toBe(set);
});

test.runIf(process.platform === 'linux')(
  "by default the folder is the user's, and is not made until needed",
  async () => {
    const { folder } = await start([], { XDG_DATA_HOME: join(data, 'home') });
    expect([folder, existsSync(folder)]).toEqual([join(data, 'home', 'ironwill'), false]);
  },
);

test('a port that is taken, or a folder that cannot be made, gets one message', async () => {
  const { url } = await start();
  expect(failure('--port', url.port, '--data', data)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Port \d+ is taken\..*\n$/),
  });
  expect(failure('--host', 'my laptop', '--data', data).stderr).toMatch(/^--host needs an address.*"my laptop"/);
  const file = join(data, 'file');
  writeFileSync(file, '');
  expect(failure('--port', '0', '--data', file)).toMatchObject({
    status: 1,
    stderr: `${file}: It cannot be written: file already exists.\n`,
  });
});

// Windows starts its browser without looking at PATH.
test.skipIf(process.platform === 'win32')('with no browser to open, it says so and goes on serving', async () => {
  const { url, nextLine } = await start(['--data', data, '--open'], { PATH: 'nowhere' });
  await nextLine();
  expect(await nextLine()).toMatch(/No browser could be opened/);
  expect((await fetch(url)).ok).toBe(true);
});
