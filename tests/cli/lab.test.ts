import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ironwill, json, main } from '../support/cli.ts';
import { grub, ilsa } from '../support/table.ts';

const skirmish = ['examples/skirmish.yaml', '--seed', 9];
const untimed = ({ seconds, ...result }) => result;

test.each([
  ['simulate', ...skirmish],
  ['simulate', 'examples/duel.yaml', '--seed', 9, '--trials', 2e6],
  ['compare', ...skirmish, '--with', 'examples/house-rules.yaml', '--trials', 6e4],
])('%s %s gives the same on one thread as on three', (...args) => {
  expect(untimed(json([...args, '--threads', 3]))).toEqual(untimed(json([...args, '--threads', 1])));
});

test.skipIf(process.platform === 'win32')('Ctrl-C gives the trials so far, just as a shorter run would', async () => {
  // The child says when it is listening for the signal, so that no delay has to be guessed.
  const ready =
    'data:text/javascript,process.on("newListener",(name)=>name==="SIGINT"&&setTimeout(()=>console.error(),300))';
  const child = spawn(process.execPath, [
    '--import',
    ready,
    main,
    'simulate',
    ...skirmish.map(String),
    '--trials',
    '1e9',
    '--json',
  ]);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const { stopped, ...cut } = untimed(JSON.parse(await text(child.stdout)));
  expect(stopped).toBe(true);
  expect(json(['simulate', ...skirmish, '--trials', cut.trials])).toMatchObject(cut);
});

test('a printed trial replays to the end that was counted', () => {
  const { combatants } = json(['simulate', ...skirmish, '--trials', 1]);
  const replayed = json(['play'], ironwill(['simulate', ...skirmish, '--trial', 1]).stdout);
  expect(replayed.combatants.map(({ out }) => Number(out))).toEqual(combatants.map(({ out }) => out));
});

test("a sweep's CSV has a row for each point, and keeps a side's name as text", () => {
  const scenario = { combatants: [ilsa({ hp: 9, side: '=1+1' }), grub({ hp: 9 })] };
  const lines = ironwill(['sweep', '--vary', 'Grub.hp=5,9', '--csv'], scenario).stdout.trim().split('\n');
  expect(lines).toEqual([
    expect.stringContaining(`"'=1+1 wins"`),
    expect.stringMatching(/^5,0\.\d+.*exact/),
    expect.stringMatching(/^9,/),
  ]);
});

test('odds tell how long a coma will last', () => {
  expect(ironwill(['odds'], { combatants: [grub({ coma: true })] }).stdout).toMatch(
    /takes 2 hours[\s\S]*Awake +30% +51%/,
  );
});

test.each([
  ['simulate'],
  ['simulate', '--trial', 1],
  ['compare', '--with', 'examples/house-rules.yaml'],
  ['sweep', '--vary', 'Ilsa.hp=5,9'],
])('%s names the file whose fight has one side', (...args) => {
  expect(ironwill(args, { combatants: [ilsa(), grub({ side: 'Party' })] })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^standard input: A fight needs at least two sides/),
  });
});
