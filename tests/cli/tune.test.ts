import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenario, tune } from '../../src/index.ts';
import { ironwill, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const one = (name) => ({ name, side: name, level: 5, hp: 18, mind: 16, abilities: 3 });
const pair = JSON.stringify({ combatants: [one('Ilsa'), one('Abbot')] });
const run = (...args) => ironwill(['tune', ...args], pair);

test('--json gives what the library does', () => {
  const targets = [
    { measure: 'share', of: 'Ego Whip', most: 0.205 },
    { measure: 'rounds', least: 3, most: 9 },
  ];
  const { stdout } = run('--share', 'Ego Whip=..20.5%', '--rounds', '3..9', '--seed', '1', '--json');
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(JSON.stringify(tune(loadScenario(pair), { targets }))));
});

test('--out writes house rules that meet the target, and no others, and replaces no file unasked', () => {
  const [out, none, notes] = ['found.yaml', 'none.yaml', 'notes.yaml'].map((name) => join(folder, name));
  expect(run('--rounds', '..3', '--out', out).stdout).toContain('meets the target');
  expect(JSON.parse(ironwill(['duel', '--rules', out, '--json'], pair).stdout).rounds).toBeLessThanOrEqual(3);
  expect(run('--win', '90%..', '--move', 'saveDC', '--out', none).stdout).toMatch(/No change.*Nothing was written/s);
  expect(existsSync(none)).toBe(false);
  writeFileSync(notes, 'Mine');
  expect(run('--rounds', '..3', '--out', notes)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
});

test.each([
  [[], /Give a target/],
  [['--share', '0.1'], /such as 10%\.\./],
  [['--win', 'Ilse=60%..'], /Did you mean "Ilsa"/],
  [['--rounds', '..3', '--move', 'saveDX'], /Did you mean "saveDC"/],
])('bad input gets one message: %j', (args, message) => {
  expect(run(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
