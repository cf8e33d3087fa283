import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { ironwill, json, main, scratchFolder } from '../support/cli.ts';
import { grub, ilsa, mace } from '../support/table.ts';

const skirmish = ['examples/skirmish.yaml', '--seed', 9];
const untimed = ({ seconds, ...result }) => result;

test.each([
  ['simulate', ...skirmish, '--trials', 4e4],
  ['simulate', 'examples/duel.yaml', '--seed', 9, '--trials', 5e5],
  ['compare', ...skirmish, '--with', 'examples/house-rules.yaml', '--trials', 2e4],
  ['expedition', 'examples/expedition.yaml', '--seed', 9, '--trials', 1e4],
  ['balance', 'examples/crypt.yaml', '--seed', 9, '--foe', 'ghoul', '--risk', '25%'],
])('%s %s gives the same on one thread as on three', (...args) => {
  expect(untimed(json([...args, '--threads', 3]))).toEqual(untimed(json([...args, '--threads', 1])));
});

/** Presses Ctrl-C some time after the child starts to listen. The time is kept here, since a busy child runs no timers. */
async function interrupted(args, input = {}, ms = 0) {
  const ready = 'data:text/javascript,process.on("newListener",(name)=>name==="SIGINT"&&console.error())';
  const child = spawn(process.execPath, ['--import', ready, main, ...args.map(String), '--json']);
  child.stdin.end(JSON.stringify(input));
  await once(child.stderr, 'data');
  await delay(ms);
  child.kill('SIGINT');
  return untimed(JSON.parse(await text(child.stdout)));
}

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  test('gives the trials so far, just as a shorter run would', async () => {
    const { stopped, ...cut } = await interrupted(['simulate', ...skirmish, '--trials', 1e9], {}, 300);
    expect(stopped).toBe(true);
    expect(json(['simulate', ...skirmish, '--trials', cut.trials])).toMatchObject(cut);
  });

  test('breaks into a very long trial, and keeps the rows before it', async () => {
    const weapon = { name: 'Pin', damage: '1d2', bonus: 9, range: 500 };
    const troll = { hp: 9999, weapon, tactic: {}, conditions: [{ name: 'Regenerating', eachRound: 99 }] };
    const combatants = Array.from({ length: 400 }, (_, seat) => ({ ...troll, name: `T${seat}`, side: `S${seat % 2}` }));
    const args = ['sweep', '--vary', 'S1.hp=1,9999', '--trials', 200, '--max-rounds', 1e5];
    const { stopped, rows } = await interrupted(args, { combatants }, 2000);
    expect(stopped).toBe(true);
    expect(rows).toMatchObject([{ values: [1], win: { S0: 1 } }]);
  });

  test('does not pass off a search that it cut short as an answer', async () => {
    const args = ['balance', 'examples/crypt.yaml', '--foe', 'Ghoul', '--risk', '50%', '--precision', '0.1%'];
    expect(await interrupted(args)).toMatchObject({ stopped: true, finished: false });
  });
});

const broken = scratchFolder();

test('a worker that cannot be loaded is an error that a program can catch', () => {
  cpSync(join(dirname(main), '../library'), join(broken, 'dist/library'), { recursive: true });
  cpSync('package.json', join(broken, 'package.json'));
  symlinkSync(resolve('node_modules'), join(broken, 'node_modules'), 'junction');
  rmSync(join(broken, 'dist/library/threads/simulation-worker.js'));
  const program = `
    import { loadScenario } from 'ironwill';
    import { simulateOnThreads } from 'ironwill/threads';
    const fight = loadScenario(${JSON.stringify({ combatants: [ilsa({ hp: 9 }), grub({ hp: 9 })] })});
    await simulateOnThreads(fight, { trials: 2e9, threads: 3 }).catch(({ message }) => console.log(message));`;
  writeFileSync(join(broken, 'program.js'), program);
  expect(spawnSync(process.execPath, ['program.js'], { cwd: broken, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('simulation-worker.js'),
  });
});

test('a forecast says where everyone started, what they have left, and what it could not use', () => {
  const { stdout } = ironwill(['simulate', 'examples/crypt.yaml', '--trials', 50, '--distance', 80]);
  expect(stdout).toMatch(/Starts at .* HP left +Psionic +Nights/);
  expect(stdout).toMatch(/Ghoul 2 +Foes +80, 0 .*\/11/);
  expect(stdout).toContain('drawn up 80 ft apart');
  expect(stdout).toMatch(/Unused .*Levitation/);
});

test('a duel counts the sword and the distance, unless it is minds alone', () => {
  const chance = (...args) => json(['duel', 'examples/mind-and-sword.yaml', ...args]).win.Party;
  expect(chance('--distance', 300)).toBeGreaterThan(chance('--distance', 5) + 0.05);
  expect(chance('--minds-alone')).toBeGreaterThan(chance('--distance', 300));
  const swept = json(['sweep', 'examples/mind-and-sword.yaml', '--vary', 'Ilsa.hp=34', '--distance', 300]);
  expect(swept.rows[0].win.Party).toBe(chance('--distance', 300));
});

test('advice is against best play unless the tactic is asked for', () => {
  const pair = { combatants: [ilsa({ hp: 9 }), grub({ hp: 9, tactic: { attack: [] } })] };
  expect(json(['duel', '--advice'], pair).advice.foeTactic).toBe('best play');
  expect(json(['duel', '--against-tactic'], pair).advice).toMatchObject({ foeTactic: 'passes' });
});

test('advice takes the export of a fight that is down to two, and is for whoever chooses next', () => {
  const fight = {
    initiative: ['Party', 'Cult'],
    combatants: [
      ilsa({ hp: 12, weapon: mace }),
      { name: 'Odo', hp: 5 },
      grub({ hp: 12 }),
      grub({ name: 'Imp', hp: 4 }),
    ],
    script: [
      { do: 'damage', target: 'Odo', amount: 5 },
      { do: 'damage', target: 'Imp', amount: 4 },
      { do: 'wait', by: 'Ilsa' },
    ],
  };
  const exported = ironwill(['export', 'scenario', '-'], fight).stdout;
  const { turn } = json(['play'], exported);
  expect(json(['duel', '--advice'], exported).advice.name).toBe(turn);
});

test('a mode that a house rule added is marked as one', () => {
  const rules = { attackModes: { 'Brain Lock': { unlock: 1, cost: 1, damage: '9d6' } } };
  const pair = { rules, combatants: [ilsa({ hp: 9 }), grub({ hp: 9 })] };
  expect(ironwill(['duel', '--advice', '--map'], pair).stdout).not.toMatch(/Brain Lock(?! \(house rule\))/);
  expect(ironwill(['simulate', '--trials', 20], pair).stdout).toContain('Brain Lock (house rule)');
});

test.each(['0.1', '0%', '100%', 'ten'])('a risk of %s is refused', (risk) => {
  expect(ironwill(['balance', 'examples/crypt.yaml', '--foe', 'Ghoul', '--risk', risk])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('It must be a percentage'),
  });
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
