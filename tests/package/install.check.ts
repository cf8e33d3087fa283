import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const installed = join(folder, 'node_modules', 'ironwill');
const example = (name) => join(installed, 'examples', name);
const shell = (command) => execSync(command, { cwd: folder, encoding: 'utf8' });
const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

beforeAll(() => {
  execSync(`npm pack --silent --pack-destination "${folder}"`);
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  shell(`npm install --silent ./${tarball}`);
});

test('the library imports, with its types and its threads', () => {
  const program = `
    import { loadScenario, simulate } from 'ironwill';
    import { simulateOnThreads } from 'ironwill/threads';
    const scenario = loadScenario(${JSON.stringify(readFileSync(example('skirmish.yaml'), 'utf8'))});
    const alone: number | undefined = simulate(scenario, { trials: 150_000 }).win.Party;
    const shared = await simulateOnThreads(scenario, { trials: 150_000, threads: 2 });
    // @ts-expect-error: it would pass if the types had fallen back to any
    shared.nonsense;
    console.log(alone === shared.win.Party);`;
  writeFileSync(join(folder, 'program.ts'), program);
  node(
    resolve('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'program.ts',
  );
  expect(node('program.js').trim()).toBe('true');
});

test('what only the app needs is not installed', () => {
  expect(
    readdirSync(join(folder, 'node_modules')).filter((name) => /react|vite|observablehq|idb|comlink/.test(name)),
  ).toEqual([]);
});

test('play, simulate and report run', () => {
  expect(shell(`npx ironwill play "${example('cult.yaml')}"`)).toContain('Tove wakes');
  expect(shell(`npx ironwill simulate "${example('skirmish.yaml')}" --threads 2 --trials 200000`)).toContain(
    '200,000 trials',
  );
  shell('npx ironwill report --out report.html');
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('<svg');
});

test('serve gives the app and its script', async () => {
  const serve = ['serve', '--port', '0', '--data', join(folder, 'data')];
  const server = spawn(process.execPath, [join(installed, 'dist/cli/main.js'), ...serve], { cwd: folder });
  onTestFinished(() => void server.kill());
  const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
  expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain('javascript');
});
