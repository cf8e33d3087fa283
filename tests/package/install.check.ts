import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { scratchFolder } from '../support/cli.ts';

/** Each gives what to hand to `npm install`. */
const sources = {
  'a tarball'(folder) {
    execSync(`npm pack --silent --pack-destination "${folder}"`);
    return join(folder, readdirSync(folder)[0]);
  },
  // A repository of its own holds what is not committed yet, and nothing that is built.
  'a git URL'(folder) {
    const files = execSync('git ls-files -z --cached --others --exclude-standard', { encoding: 'utf8' }).split('\0');
    for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(folder, file));
    const git = (...args) => execFileSync('git', args, { cwd: folder, stdio: 'pipe' });
    git('init');
    git('add', '--all');
    git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '--no-gpg-sign',
      '--no-verify',
      '--message=All',
    );
    return `git+${pathToFileURL(folder)}`;
  },
};

describe.each(Object.entries(sources))('installed from %s', (_, prepare) => {
  const [source, folder] = [scratchFolder(), scratchFolder()];
  const installed = join(folder, 'node_modules', 'ironwill');
  const example = (name) => join(installed, 'examples', name);
  const shell = (command) => execSync(command, { cwd: folder, encoding: 'utf8' });
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    shell(`npm install --loglevel=error --no-audit "${prepare(source)}"`);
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

  test("serve gives the app and its script, and the players' page", async () => {
    const serve = ['serve', '--port', '0', '--data', join(folder, 'data'), '--host', '127.0.0.1'];
    const server = spawn(process.execPath, [join(installed, 'dist/cli/main.js'), ...serve], { cwd: folder });
    onTestFinished(() => void server.kill());
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    expect((await fetch(new URL(script, address))).headers.get('content-type')).toContain('javascript');
    // It was built under the test runner's NODE_ENV, and must keep an offline copy all the same.
    const folderOfScripts = join(installed, 'dist/web/assets');
    const scripts = readdirSync(folderOfScripts).map((file) => readFileSync(join(folderOfScripts, file), 'utf8'));
    expect(scripts.some((text) => /register\(.sw\.js/.test(text))).toBe(true);
    const gm = new WebSocket(`${address}relay`, { origin: new URL(address).origin });
    await once(gm, 'open');
    gm.send(JSON.stringify({ type: 'share', key: 'aaaa-bbbb-cccc-dddd' }));
    const { link } = JSON.parse(String((await once(gm, 'message'))[0]));
    expect(await (await fetch(link)).text()).toContain('<script');
  });
});
