import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { loadRules } from '../files/scenario/house-rules.ts';
import { attackModes, defenseModes } from '../rules/data/modes.ts';
import { pageOf } from './page.ts';
import { sectionOn } from './playtest.ts';
import { reportOf } from './report.ts';

const every = (modes, change) => Object.fromEntries(Object.keys(modes).map((name) => [name, change]));
/** With so few abilities, the duels are small. */
const few = { maxAbilitiesDice: '3' };

/** Whatever the rules, progress must only rise, and the page must draw and hold no broken figure. */
function answerTo(id, house = {}) {
  const rules = loadRules(house);
  const progress = [];
  const report = reportOf(rules, [sectionOn(rules, id, (done) => progress.push(done))]);
  expect(progress).toEqual(progress.filter((done) => done <= 1).toSorted((a, b) => a - b));
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(pageOf(report, parseHTML('<html></html>').document)).not.toMatch(/NaN|undefined|Infinity|\bnull\b|\bfalse\b/);
  const [section] = report.sections;
  const tables = section.blocks.flatMap((block) => (block.kind === 'table' ? [block.table.rows] : []));
  return { ...report, ...section, tables, modes: Object.fromEntries(tables[0] ?? []) };
}

/** For findings that are exact, and so cannot shift with a change of tactics. */
function expectInDocs({ verdict, range }) {
  for (const page of ['docs/playtest.md', 'README.md'])
    expect(readFileSync(page, 'utf8'), 'Run "npm run playtest".').toContain(`${verdict} _${range}_`);
}

describe('under the default rules', () => {
  test('psionics are rare', () => expectInDocs(answerTo('rarity')));

  test('two attacks have no place in a duel however it is set, and outgrown modes are told from those for groups', () => {
    const answer = answerTo('modes');
    expect(answer.verdict).toMatch(/no use for Ego Whip or Psionic Blast/);
    expect(answer.range).not.toContain('But');
    expect(answer.modes).toMatchObject({
      'Ego Whip': expect.stringMatching(/^Outgrown.*3 to 6.*Id Insinuation/),
      'Psionic Blast': expect.stringMatching(/^For groups/),
      'Psychic Crush': expect.stringMatching(/^Worth using/),
    });
    expectInDocs(answer);
  });

  test("a swordsman's price turns on the assumptions, and that is the finding", () => {
    const answer = answerTo('price');
    expect(answer.verdict).toMatch(/^It turns on the assumptions/);
    expect(answer.range).toMatch(
      /too high at 5 ft .* with a free move.*; a bargain .*against MIND 10.*6-second rounds/,
    );
    expect(answer.advice).toMatch(/round length and free move/);
    expect(JSON.stringify(answer.blocks)).not.toContain('interval');
    expectInDocs(answer);
  });

  test('psionic damage takes a mage’s spells', () => {
    const answer = answerTo('casters');
    // Of 34 HP at 7 a spell: the last point cannot be spent, nor any that psionic damage covers.
    expect(answer.tables[1].map((row) => row.slice(0, 2).join(':'))).toEqual([
      '0:4',
      '5:4',
      '10:3',
      '15:2',
      '20:2',
      '25:1',
    ]);
    expectInDocs(answer);
  });

  test('psionic harm outlasts the night, and wounds do not', () => {
    const { tables, advice } = answerTo('wear');
    const nights = tables[1].map((row) => row[1].split(' / ').map(Number));
    expect(nights.filter(([psionic, ordinary]) => psionic > 2 && ordinary <= 1)).toHaveLength(9);
    expect(advice).toMatch(/^Space psionic fights \d+ days apart, or \d if a night heals \dd6/);
  });

  test('a monster is worth more with each few abilities, and a band of ordinary ones is hard at about its own level', () => {
    const [bands] = answerTo('monsters').tables;
    expect(bands.map(([count]) => count)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const [one, three, seven] = [1, 3, 7].map((count) => Number.parseInt(bands[count][2], 10));
    expect([one < three, three < seven]).toEqual([true, true]);
    expect(bands[0][3]).toMatch(/^L[345]$/);
  });
});

describe('under house rules', () => {
  test('the modes are judged afresh', () => {
    const attackModes = { 'Psionic Blast': { cost: 1, unlock: 2 }, 'Ego Whip': { cost: 15 } };
    const { modes, subject, advice } = answerTo('modes', { ...few, attackModes });
    expect(subject).toMatch(/4 house rules.*Ego Whip, HP: 15/);
    expect(modes['Psionic Blast']).toMatch(/^Worth using/);
    expect(modes['Ego Whip']).toMatch(/^Never worth using/);
    expect(modes['Psychic Crush']).toMatch(/^Out of reach.*more than 3/);
    expect(advice).toContain('tune');
  });

  test('an added mode is judged, is marked wherever it is named, and may be the rarest', () => {
    const inflicts = { name: 'Locked', rounds: 2, psionicAC: -4 };
    const house = {
      ...few,
      attackModes: { 'Brain Lock': { unlock: 2, cost: 1, damage: '2d6', save: 'will', inflicts } },
      defenseModes: { 'Glass Wall': { unlock: 10, cost: 1, bonus: 9 } },
    };
    const { modes, subject, sections } = answerTo('modes', house);
    expect(subject).toContain('at 2 abilities for 1 HP: 2d6 psionic; WILL save or locked for 2 rounds (-4 Psionic AC)');
    expect(modes['Brain Lock (house rule)']).toMatch(/^Worth using/);
    expect(JSON.stringify(sections)).not.toMatch(/(Brain Lock|Glass Wall)(?! \(house rule\))|rule\) \(house/);
    expect(answerTo('rarity', house).verdict).toContain('none will have Glass Wall (house rule)');
  });

  test('duels that cannot be solved are simulated, and never called exact or best', () => {
    const { sections, verdict } = answerTo('modes', { ...few, initiativeRoll: 'per-round' });
    expect(verdict).toContain('sensible play');
    expect(JSON.stringify(sections)).not.toMatch(/Exact|best play|Never worth/);
    expect(answerTo('casters', { maxAbilitiesDice: '1', initiativeRoll: 'per-round' }).range).toContain('simulated');
  });

  test('modes that all come at once are still judged above the first level', () => {
    const house = {
      ...few,
      attackModes: every(attackModes, { unlock: 0 }),
      defenseModes: every(defenseModes, { unlock: 0 }),
    };
    const { modes, premise, verdict } = answerTo('modes', house);
    expect(verdict).toContain('at level 5');
    expect(modes['Thought Shield']).toMatch(/comes no later/);
    expect(premise).toContain('takes no abilities is everyone’s');
  });

  test.each([
    ['modes', { abilities: [{ name: 'Dowsing', dc: 10 }] }, /Nobody can reach Mind Blank, .* or Psychic Crush/],
    ['modes', { maxAbilitiesDice: '0' }, /^Nobody can manifest/],
    ['monsters', { maxAbilitiesDice: '0' }, /no ability brings a mode/],
    ['price', { maxAbilitiesDice: '0' }, /price is fair.* 50%/],
    ['price', { ...few, attackModes: every(attackModes, { cost: 999 }) }, /too high/],
    [
      'rarity',
      { attackModes: every(attackModes, { unlock: 0 }), defenseModes: every(defenseModes, { unlock: 0 }) },
      /everyone has/,
    ],
    ['rarity', { psionicDC: 30 }, /^No character/],
    ['wear', { basePsionicAC: 100 }, /could not be measured/],
    ['wear', { sleepHealing: '0' }, /over 60 nights/],
  ])('%s gets an honest sentence for %j', (id, house, sentence) => {
    expect(answerTo(id, house).verdict).toMatch(sentence);
  });
});

test('text in a report stays text on the page', () => {
  const words = '"><b class="mine">Bo</b>';
  const table = { columns: [{ heading: words }], rows: [[words]] };
  const blocks = [{ kind: 'table', title: words, table }];
  const sections = [{ id: 'a', question: words, verdict: words, range: words, advice: words, blocks }];
  const report = { title: words, subject: words, premise: words, sections, method: [{ kind: 'note', text: words }] };
  const { document: page } = parseHTML(pageOf(report, parseHTML('<html></html>').document));
  expect(page.querySelector('.mine')).toBeNull();
  expect(page.querySelector('.table').getAttribute('aria-label')).toBe(words);
});
