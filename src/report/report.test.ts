import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { loadRules } from '../files/scenario/house-rules.ts';
import { attackModes, defenseModes } from '../rules/data/modes.ts';
import { pageOf } from './page.ts';
import { reportOf } from './report.ts';
import { study } from './study.ts';

const every = (modes, change) => Object.fromEntries(Object.keys(modes).map((name) => [name, change]));

/** Whatever the rules, the page must draw and hold no broken figure. */
function reportOn(house) {
  const report = reportOf(study(loadRules(house)));
  expect(pageOf(report, parseHTML('<html></html>').document)).not.toMatch(/NaN|undefined|Infinity|\bnull\b|\bfalse\b/);
  const section = (id) => report.sections.find((each) => each.id === id);
  const modes = Object.fromEntries(section('modes').blocks.find(({ kind }) => kind === 'table').table.rows);
  return { ...report, modes, verdict: (id) => section(id).verdict };
}

test('under the default rules, it tells outgrown modes from those for groups, and the docs say the same', () => {
  const { modes, headlines, verdict } = reportOn({});
  expect(modes).toMatchObject({
    'Ego Whip': expect.stringMatching(/^Outgrown.*3 to 6.*Id Insinuation/),
    'Psionic Blast': expect.stringMatching(/^For groups/),
    'Intellect Fortress': expect.stringMatching(/^For groups/),
    'Psychic Crush': expect.stringMatching(/^Worth using/),
  });
  expect(verdict('rulings')).toMatch(/^Round length/);
  const docs = readFileSync('docs/playtest.md', 'utf8');
  for (const line of headlines.slice(0, 2)) expect(docs, 'Run "npm run playtest".').toContain(line);
});

test('verdicts follow house rules', () => {
  const { modes, subject, verdict } = reportOn({
    experienceBase: 1000,
    attackModes: { 'Psionic Blast': { cost: 1 }, 'Ego Whip': { cost: 15 }, 'Psychic Crush': { unlock: 13 } },
  });
  expect(subject).toMatch(/4 house rules.*Ego Whip, HP: 15/);
  expect(modes['Psionic Blast']).toMatch(/^Worth using/);
  expect(modes['Ego Whip']).toMatch(/^Never worth using/);
  expect(modes['Psychic Crush']).toMatch(/^Out of reach.*more than 12/);
  expect(verdict('price')).not.toContain('too high');
});

test('a mode that a house rule adds is judged, is marked wherever it is named, and may be the rarest', () => {
  const inflicts = { name: 'Locked', rounds: 2, psionicAC: -4 };
  const { modes, subject, headlines, sections } = reportOn({
    maxAbilitiesDice: '3',
    attackModes: {
      'Brain Lock': { unlock: 2, cost: 1, damage: '2d6', save: 'will', inflicts },
      'Ego Whip': { save: 'fortitude' },
    },
    defenseModes: { 'Glass Wall': { unlock: 10, cost: 1, bonus: 9 } },
  });
  expect(subject).toContain('Ego Whip: 2d6 psionic; FORT save or stunned for 1 turn.');
  expect(subject).toContain('at 2 abilities for 1 HP: 2d6 psionic; WILL save or locked for 2 rounds (-4 Psionic AC)');
  expect(modes['Brain Lock (house rule)']).toMatch(/^Worth using/);
  expect(headlines[0]).toContain('none will have Glass Wall (house rule)');
  expect(JSON.stringify(sections)).not.toMatch(/(Brain Lock|Glass Wall)(?! \(house rule\))|rule\) \(house/);
});

test('free modes have no cost to repay, and a free aura still covers allies', () => {
  const free = { cost: 0 };
  const { modes, verdict } = reportOn({
    attackModes: every(attackModes, free),
    defenseModes: every(defenseModes, free),
  });
  expect(verdict('groups')).toMatch(/no cost to repay.*Intellect Fortress needs 1 ally/);
  expect(modes['Intellect Fortress']).toMatch(/^For groups/);
});

test('duels that cannot be solved are simulated, and never called exact', () => {
  const { sections, verdict } = reportOn({ initiativeRoll: 'per-round', defenseCost: 'per-round' });
  expect(JSON.stringify(sections.slice(1, 4))).not.toMatch(/Exact|[Nn]ever worth/);
  expect(verdict('edges')).toContain('uncertain by');
  expect(verdict('groups')).not.toContain('no ally at all');
});

test('modes that all come at once are still judged at a high level', () => {
  const { modes } = reportOn({
    attackModes: every(attackModes, { unlock: 0 }),
    defenseModes: every(defenseModes, { unlock: 0 }),
  });
  expect(modes['Psychic Crush']).toMatch(/^Worth using/);
  expect(modes['Thought Shield']).toMatch(/^Never worth using.*comes no later/);
});

test.each([
  [{ abilities: [{ name: 'Dowsing', dc: 10 }] }, 'modes', /Nobody can reach Mind Blank, .* or Psychic Crush/],
  [{ maxAbilitiesDice: '0' }, 'edges', /nobody has a mode/],
  [{ psionicDC: 30, maxAbilitiesDice: '1' }, 'rarity', /^No character/],
  [{ basePsionicAC: 100, maxAbilitiesDice: '5' }, 'groups', /cannot harm/],
  [{ attackModes: every(attackModes, { unlock: 50 }) }, 'groups', /^No mode that anyone can reach attacks a cone/],
  [{ attackModes: every(attackModes, { cost: 999, range: 0 }) }, 'edges', /Going first adds 0.0 points/],
])('odd rules get an honest sentence: %j', (house, id, sentence) => {
  expect(reportOn(house).verdict(id)).toMatch(sentence);
});

test('text in a report stays text on the page', () => {
  const words = '"><b>Bo</b>';
  const table = { columns: [{ heading: words }], rows: [[words]] };
  const sections = [{ id: 'a', question: words, verdict: words, blocks: [{ kind: 'table', title: words, table }] }];
  const report = {
    title: words,
    subject: words,
    headlines: [words],
    sections,
    method: [{ kind: 'note', text: words }],
  };
  const { document: page } = parseHTML(pageOf(report, parseHTML('<html></html>').document));
  expect(page.querySelector('b')).toBeNull();
  expect(page.querySelector('.table').getAttribute('aria-label')).toBe(words);
});
