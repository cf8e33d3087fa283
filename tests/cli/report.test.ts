import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRules } from '../../src/files/scenario/house-rules.ts';
import { sectionOn } from '../../src/report/playtest.ts';
import { reportOf } from '../../src/report/report.ts';
import { ironwill, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();

/** With so few abilities, a study is quick. */
const brief = 'maxAbilitiesDice: 1d3';
const report = (args, input = brief) =>
  ironwill(['report', '--only', 'modes', 'rarity', '--rules', '-', ...args], input);

test('--json gives the very report that one thread does, in its own order', () => {
  const rules = loadRules(brief);
  const sections = ['rarity', 'modes'].map((id) => sectionOn(rules, id));
  expect(JSON.parse(report(['--json']).stdout)).toEqual(reportOf(rules, sections));
});

test('an earlier report is replaced, but any other file only with --force', () => {
  const out = join(folder, 'notes.html');
  writeFileSync(out, 'My notes');
  expect(report(['--out', out])).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('--force') });
  expect(readFileSync(out, 'utf8')).toBe('My notes');
  expect(report(['--out', out, '--force']).stdout).toContain('1 in 34');
  expect(report(['--out', out], 'maxAbilitiesDice: 1d2').status).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain('Most abilities: 1d2');
});

test('--out - is standard output, here as for other commands', () => {
  expect(report(['--out', '-']).stdout).toMatch(/^<!doctype html>[\s\S]*<\/html>\n$/);
  expect(ironwill(['export', 'abilities', '--out', '-']).stdout).toContain('Levitation');
});

test.each([
  [['--json'], 'roundSecs: 6', /roundSeconds/],
  [['--only', 'prices'], brief, /choices are rarity, modes, price/],
  [['--out', join(folder, 'missing', 'report.html')], brief, /cannot be written/],
])('bad input gets one message: %j', (args, input, message) => {
  expect(report(args, input)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});
