import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test, vi } from 'vitest';
import { scratchFolder } from '../../tests/support/cli.ts';
import { STEP_PATIENCE } from '../../tests/support/patience.ts';
import { acted, beginning } from '../../tests/support/updates.ts';
import { versioned } from '../files/campaign/update.ts';
import { createApp } from './app.ts';

const root = scratchFolder();
const data = join(root, '.hidden', 'data');
const server = createApp({ web: join(root, 'web'), data, report: console.error }).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => void server.close());
const { port } = server.address();

async function ask(method, path, { body, ...changed } = {}) {
  const all = { 'Ironwill-Disk': '1', 'Content-Type': 'application/json', ...changed };
  const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  const sent = request({ host: '127.0.0.1', port, method, path: `/disk/${path}`, headers });
  sent.end(typeof body === 'object' ? JSON.stringify(versioned(body)) : body);
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, text: await text(response) };
}

await ask('POST', 'abcdef', { body: beginning });
await vi.waitUntil(async () => (await ask('GET', 'abcdef/copies')).text !== '[]', STEP_PATIENCE);
const [copy] = JSON.parse((await ask('GET', 'abcdef/copies')).text);

const expectUntouched = async () =>
  expect(JSON.parse((await ask('GET', '')).text).campaigns).toEqual({ abcdef: beginning.summary });

test.each(['127.0.0.1', 'localhost'])('the app at %s is answered', async (name) => {
  const headers = { Host: `${name}:${port}`, Origin: `http://${name}:${port}`, 'Sec-Fetch-Site': 'same-origin' };
  expect(await ask('GET', `abcdef/copies/${copy}`, headers)).toEqual({
    status: 200,
    text: expect.stringContaining('ironwill-campaign'),
  });
});

test.each([
  ['a name pointed at this computer', { Host: `rebound.test:${port}`, Origin: `http://rebound.test:${port}` }],
  ['a name that only starts like ours', { Host: '127.0.0.1.rebound.test' }],
  ['another site', { Origin: 'https://elsewhere.test' }],
  ['another port', { Origin: `http://127.0.0.1:${port + 1}` }],
  ['a sandbox or a file', { Origin: 'null' }],
  ['a site that sends no Origin', { 'Sec-Fetch-Site': 'same-site' }],
  ['a form, a link or a tag', { 'Ironwill-Disk': undefined }],
])('%s is refused on every route', async (_, headers) => {
  const answers = await Promise.all([
    ...['', 'abcdef', 'abcdef/copies', `abcdef/copies/${copy}`].map((path) => ask('GET', path, headers)),
    ...['OPTIONS', 'DELETE'].map((method) => ask(method, 'abcdef', headers)),
    ask('POST', 'abcdef', { ...headers, body: acted(beginning, 'a') }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 403));
  await expectUntouched();
});

test('neither an id nor a name becomes a path', async () => {
  for (const id of ['..%2F..%2Fout', '..%5Cout', 'abcdef%00', 'nul', 'a'.repeat(41)])
    for (const method of ['POST', 'DELETE', 'GET'])
      expect(await ask(method, id, method === 'POST' ? { body: beginning } : {})).toEqual({
        status: 400,
        text: "That is not a campaign's id.",
      });
  expect((await ask('GET', 'abcdef/copies/..%2Fsaves')).status).toBe(400);
  expect([root, join(data, '..'), data].map((folder) => readdirSync(folder))).toEqual([
    ['.hidden'],
    ['data'],
    ['abcdef.ironwill'],
  ]);
});

test.each([
  ['not JSON', '{"version":', /JSON/],
  ['too full of values', '['.repeat(40_000_001), /limit of 40,000,000 values/],
  ['empty', '', /no format version/],
  ['from a newer Ironwill', { ...beginning, version: 99 }, /A newer Ironwill/],
  ['short of its log', { ...acted(beginning, 'a'), log: [] }, /not as long as its history/],
  ['short of a part', { ...beginning, parts: { name: 'Bare' } }, /rules: It is missing/],
  ['damaged in its log', { ...acted(beginning, 'a'), log: [{ clock: 'noon' }] }, /log entry 1: clock/],
])('a body that is %s is refused with the cause', async (_, body, cause) => {
  expect(await ask('POST', 'abcdef', { body })).toEqual({ status: 400, text: expect.stringMatching(cause) });
  await expectUntouched();
});
