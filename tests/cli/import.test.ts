import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeCampaign } from '../../src/files/campaign/file.ts';
import { loadScenario } from '../../src/files/scenario/scenario.ts';

const folder = mkdtempSync(join(tmpdir(), 'ironwill-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input = '') =>
  spawnSync(process.execPath, ['dist/cli/main.js', ...args], { input, encoding: 'utf8' });
const sheets = (scenario) => loadScenario(scenario).state.combatants;

test('several files make one scenario that plays, with the report apart from it', () => {
  const { stdout, stderr } = run(['import', 'examples/party.csv', 'examples/foes.txt']);
  expect(stderr).toMatch(/read as a roster[\s\S]*read as stat lines[\s\S]*Assumed[\s\S]*Ignored/);
  const { combatants, round } = JSON.parse(run(['play', '--json'], stdout).stdout);
  expect(round).toBe(1);
  expect(combatants.map(({ name }) => name)).toEqual(expect.arrayContaining(['Ilsa', 'Veiled Prior', 'Lamp Thrall 3']));
});

test('a bare AC names its line and the flag that settles it', () => {
  const line = '\nBiter: AC 7; HD 1';
  expect(run(['import'], line)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/line 2[\s\S]*--ac descending/),
  });
  expect(JSON.parse(run(['import', '--ac', 'descending', '--json'], line).stdout).combatants[0].ac).toBe(12);
});

test('a line that cannot be read stops the import unless it is to be skipped', () => {
  const text = 'Imp: HD 1; AC 14\nHydra: HD 5-12; AC 14\nImp: HD 2; AC 14';
  expect(run(['import'], text)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('line 2') });
  const { combatants, unread } = JSON.parse(run(['import', '--skip-unread', '--json'], text).stdout);
  expect(combatants.map(({ name }) => name)).toEqual(['Imp 1', 'Imp 2']);
  expect(unread).toMatchObject([{ place: 'line 2' }]);
});

test('hit points are the average, or rolled from a seed that is printed', () => {
  const imported = (...flags) => JSON.parse(run(['import', '--json', ...flags], '9 Imps: HD 9; AC 14').stdout);
  const [average, rolled] = [imported(), imported('--roll')];
  expect(average.combatants.map(({ hp }) => hp)).toEqual(Array(9).fill(40));
  expect(rolled.combatants).not.toEqual(average.combatants);
  expect(imported('--seed', String(rolled.seed))).toEqual(rolled);
});

test('an ability table becomes house rules, and replaces no file unasked', () => {
  const rules = join(folder, 'rules.yaml');
  run(['import', 'examples/abilities.csv', '--out', rules]);
  expect(JSON.parse(run(['rules', '--rules', rules, '--json']).stdout).abilities[1].name).toBe('Knit Flesh');
  const before = readFileSync(rules, 'utf8');
  expect(run(['import', 'examples/foes.txt', '--out', rules]).stderr).toContain('already exists');
  expect(readFileSync(rules, 'utf8')).toBe(before);
});

test.each(['stat-lines', 'roster'])('a scenario exported as %s imports the same', (as) => {
  const exported = run(['export', as, 'examples/cult.yaml']).stdout;
  expect(sheets(run(['import'], exported).stdout)).toEqual(sheets(readFileSync('examples/cult.yaml', 'utf8')));
});

test("a scenario's log is Markdown", () => {
  expect(run(['export', 'log', 'examples/cult.yaml']).stdout).toMatch(
    /^# The Cult[\s\S]*## Round 4\s+- \*\*Day 1, 00:03\*\*[\s\S]*Seed \d+/,
  );
});

test("a campaign's encounter is set against its party", () => {
  const { state } = loadScenario({
    combatants: [
      { name: 'Wren', hp: 9 },
      { name: 'Stray', side: 'Foes', hp: 2 },
    ],
  });
  const encounters = [{ id: 'e', name: 'The Pit', notes: '', combatants: [{ name: 'Imp', side: 'Foes', hp: 4 }] }];
  const file = join(folder, 'campaign.json');
  writeFileSync(file, writeCampaign({ campaign: { name: 'Vault', rules: {}, state, foes: [], encounters }, log: [] }));
  const names = (...flags) => sheets(run(['export', 'scenario', file, ...flags]).stdout).map(({ name }) => name);
  expect(names()).toEqual(['Wren', 'Stray']);
  // As a tool that sorts keys would leave it.
  const { campaign, format, log, version } = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ campaign, format, log, version }, null, 2));
  expect(names('--encounter', 'the pit')).toEqual(['Wren', 'Imp']);
});
