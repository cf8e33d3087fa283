import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ironwill, main, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const onLinux = test.runIf(process.platform === 'linux');
const inShell = (line) => spawnSync('sh', ['-c', line, process.execPath, main], { cwd: folder, encoding: 'utf8' });

test('standard output is finished though standard error is closed', async () => {
  const child = spawn(process.execPath, [main, 'import']);
  child.stderr.destroy();
  child.stdin.end('500 Imps: HD 1; AC 14\n'.repeat(20));
  const [written, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  expect([status, written.match(/name: Imp/g).length]).toEqual([0, 10_000]);
});

onLinux.each([
  ['takes nothing', '"$0" "$1" rules > /dev/full', 'no space left on device'],
  ['takes only a part', 'ulimit -f 1; "$0" "$1" rules > rules.txt', 'file too large'],
])('a disk that %s is reported', (_, line, cause) => {
  expect(inShell(line)).toMatchObject({ status: 1, stderr: `standard output: It cannot be written: ${cause}.\n` });
});

onLinux('--out does not replace a link that leads nowhere', () => {
  const [link, missing] = [join(folder, 'link.csv'), join(folder, 'missing.csv')];
  symlinkSync(missing, link);
  expect(ironwill(['export', 'abilities', '--out', link]).stderr).toContain('already exists');
  expect([lstatSync(link).isSymbolicLink(), existsSync(missing)]).toEqual([true, false]);
});

test("a file's name cannot drive the terminal", () => {
  expect(ironwill(['play', '\x1b[2J.yaml']).stderr).toMatch(/^\\u001b\[2J\.yaml: It cannot be read/);
});

test('a table lines up names in wide and combining characters', () => {
  const { stderr } = ironwill(['import'], 'Name,HP\n鬼婆,7\nZoe\u0308,7\nAnna,7');
  expect(stderr.match(/(?<=^line \d {2}).*?(?=Party)/gm)).toEqual(['鬼婆  ', 'Zoe\u0308   ', 'Anna  ']);
});

onLinux('Ctrl-D leaves the prompts as Quit does, and gives the cursor back', async () => {
  const [hide, show] = ['\x1b[?25l', '\x1b[?25h'];
  const command = `stty cols 100 rows 50; "${process.execPath}" "${main}" play examples/duel.yaml --interactive`;
  const terminal = spawn('script', ['--quiet', '--command', command, '/dev/null']);
  let screen = '';
  terminal.stdout.setEncoding('utf8').on('data', (chunk) => {
    if (!screen.includes(hide) && (screen + chunk).includes(hide)) terminal.stdin.write('\x04');
    screen += chunk;
  });
  await once(terminal, 'close');
  expect(screen).toContain('Nothing was saved.');
  expect(screen.lastIndexOf(show)).toBeGreaterThan(screen.lastIndexOf(hide));
});
