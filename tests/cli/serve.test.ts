import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';

const serve = ['dist/cli/main.js', 'serve', '--port'];

async function start(args = [], env = process.env) {
  const server = spawn(process.execPath, [...serve, '0', ...args], { env });
  onTestFinished(() => void server.kill());
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const nextLine = async () => (await lines.next()).value;
  return { url: new URL((await nextLine()).split(' ').at(-1)), nextLine };
}

test('it serves the app on loopback, and nothing from beside it', async () => {
  const { url } = await start();
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>Ironwill</title>');
  expect((await fetch(`${url}..%2fcli/main.js`)).status).toBe(404);
});

test('a port that is taken gets one message', async () => {
  const { url } = await start();
  const second = spawnSync(process.execPath, [...serve, url.port], { encoding: 'utf8' });
  expect(second).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^Port \d+ is taken\..*\n$/) });
});

// Windows starts its browser without looking at PATH.
test.skipIf(process.platform === 'win32')('with no browser to open, it says so and goes on serving', async () => {
  const { url, nextLine } = await start(['--open'], { PATH: 'nowhere' });
  await nextLine();
  expect(await nextLine()).toMatch(/No browser could be opened/);
  expect((await fetch(url)).ok).toBe(true);
});
