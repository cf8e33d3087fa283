import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { abbot, add, brann, edit, ilsa, lurker, pass, remove, start, tableAfter } from '../../tests/support/seats.ts';
import { readCampaign, writeCampaign } from '../files/campaign/file.ts';
import { loadGame, saveGame } from '../files/campaign/game.ts';
import { defaultRules, rulesetOf } from '../rules/data/ruleset.ts';
import { viewFor, watcher } from './view-for.ts';
import { recalled } from './witness.ts';

const foe = (name, more = {}) => ({ name, side: 'Cult', hp: 5, ...more });
const hiddenFoe = (name) => foe(name, { hidden: true });
const harm = (target, amount) => ({ do: 'damage', target, amount });
const cultists = [1, 2, 3].map((number) => foe(`Cultist ${number}`));

describe("foes' names", () => {
  test('a fallen foe keeps its name in the log when the fight ends and it is cleared away', () => {
    const bandits = [hiddenFoe('Toll Bandit 1'), hiddenFoe('Toll Bandit 2'), foe('Toll Bandit 3')];
    const table = tableAfter([add(brann, ...bandits), start('Party', 'Cult'), harm('Toll Bandit 3', 5)]);
    table.gm({ do: 'end' }, remove('Toll Bandit 3'));
    expect(table.told()).toEqual([
      'Round 1',
      'Toll Bandit takes 5 damage.',
      'Toll Bandit is down.',
      'The fight ends in round 1.',
    ]);
  });

  test('hidden copies that come and go change no number and leave no gap', () => {
    const table = tableAfter([add(foe('Cultist 1'), hiddenFoe('Cultist 2'), foe('Cultist 3')), start('Cult')]);
    expect(table.names()).toEqual(['Cultist 1', 'Cultist 2']);
    expect(table.gm(remove('Cultist 2')).names()).toEqual(['Cultist 1', 'Cultist 2']);
    table.gm(add(hiddenFoe('Cultist 4')), remove('Cultist 4'), add(foe('Cultist 5')));
    expect(table.names()).toEqual(['Cultist 1', 'Cultist 2', 'Cultist 3']);
    expect(table.view().order.map(({ id }) => id)).toEqual(['@1', '@2', '@3']);
  });

  test('one who is revealed takes the next number, and one who hides in a fight comes back to their own', () => {
    const table = tableAfter([add(hiddenFoe('Rat 1'), foe('Rat 2'), foe('Rat 3')), start('Cult')]);
    expect(table.gm(edit('Rat 2', { hidden: true }), edit('Rat 1', { hidden: false })).names()).toEqual([
      'Rat 3',
      'Rat 2',
    ]);
    expect(table.gm(edit('Rat 2', { hidden: false })).names()).toEqual(['Rat 3', 'Rat 1', 'Rat 2']);
  });

  test('to hide some of a group before any play leaves no trace of them', () => {
    const prepared = tableAfter([add(ilsa), add(...cultists), edit('Cultist 2', { hidden: true })]);
    expect(prepared.view()).toEqual(tableAfter([add(ilsa), add(...cultists.slice(0, 2))]).view());
  });

  test('numbers start again with the next fight, and a name that only ends in one is left alone', () => {
    const table = tableAfter([add(...cultists), start('Cult'), remove('Cultist 3'), add(foe('Cultist 4'))]);
    expect(table.names()).toEqual(['Cultist 1', 'Cultist 2', 'Cultist 4']);
    table.gm({ do: 'end' }, remove('Cultist 1', 'Cultist 2', 'Cultist 4'), add(...cultists, foe('Prisoner 24601')));
    expect(table.names()).toEqual(['Cultist 1', 'Cultist 2', 'Cultist 3', 'Prisoner 24601']);
  });

  test('a disguise outlasts its wearer, and one put on out of sight has a new id', () => {
    const table = tableAfter([add({ ...abbot, hidden: true }), edit('Abbot', { name: 'Beggar', hidden: false })]);
    table.gm(harm('Beggar', 1), edit('Beggar', { hidden: true }), edit('Beggar', { name: 'Monk', hidden: false }));
    expect(table.view().order).toMatchObject([{ id: '@2', name: 'Monk' }]);
    table.gm(harm('Monk', 2), edit('Monk', { name: 'Nun' }), remove('Nun'));
    expect(table.told()).toEqual(['Beggar takes 1 damage.', 'Monk takes 2 damage.']);
  });
});

describe('the log', () => {
  test('harm to someone absent stays untold once they are removed', () => {
    expect(tableAfter([add({ ...abbot, absent: true }), harm('Abbot', 9), remove('Abbot')]).told()).toEqual([]);
  });

  test('a fight ends in the round that the players were shown', () => {
    const table = tableAfter([
      add(ilsa, lurker),
      start('Party', 'Shadows'),
      pass('Ilsa'),
      pass('Lurker'),
      pass('Ilsa'),
    ]);
    expect([table.game.state.fight.round, table.view().round]).toEqual([2, 3]);
    expect(table.gm({ do: 'end' }).told().slice(-3)).toEqual(['Ilsa passes.', 'Round 3', 'The fight ends in round 3.']);
  });

  test('upkeep that was counted for that round is not handed back', () => {
    const levitating = { ...ilsa, maintaining: [{ ability: 'Levitation', secondsLeft: 1 }] };
    const table = tableAfter([add(levitating, lurker), start('Party', 'Shadows'), pass('Ilsa')]);
    const hp = () => table.view().order[0].numbers.hp;
    expect([hp(), table.gm({ do: 'end' }) && hp()]).toEqual([59, 59]);
  });

  test('what is told early to cover a hidden turn is told once', () => {
    const steps = [{ do: 'defend', by: 'Ilsa', mode: 'Intellect Fortress' }, pass('Ilsa')];
    const table = tableAfter(
      [add(ilsa, lurker), start('Party', 'Shadows'), ...steps],
      rulesetOf({ defenseCost: 'per-round' }),
    );
    const before = table.view();
    expect(table.told().slice(-2)).toEqual(['Round 2', "Ilsa's Intellect Fortress lapses."]);
    expect(table.gm(pass('Lurker')).view()).toEqual(before);
  });

  test('any number of token moves leave it as it was', () => {
    const moves = Array.from({ length: 400 }, (_, x) => ({ do: 'move', by: 'Ilsa', to: [x, 0] }));
    expect(tableAfter([add(ilsa), harm('Ilsa', 3), ...moves]).told()).toEqual(['Ilsa takes 3 damage.']);
  });

  test('it keeps the latest thirty tellings', () => {
    const { log } = tableAfter([add(ilsa), ...Array(40).fill(harm('Ilsa', 1))]).view();
    expect([log.length, log[0].number, log.at(-1).number]).toEqual([30, 11, 40]);
  });

  test('a blow from hiding is felt, and stays nameless once its dealer is revealed', () => {
    const table = tableAfter([
      add(ilsa, lurker),
      start('Shadows', 'Party'),
      { do: 'attack', by: 'Lurker', mode: 'Ego Whip', target: 'Ilsa', dice: [20, 2, 3, 20] },
      edit('Lurker', { hidden: false }),
    ]);
    expect(table.told()).toEqual(['Round 1', 'Ilsa takes 5 psionic damage.']);
    expect(table.names()).toEqual(['Lurker', 'Ilsa']);
  });

  test("it has the party's own rolls, and none of a foe's", () => {
    const whip = (by, target) => ({ do: 'attack', by, mode: 'Ego Whip', target, dice: [19, 2, 3, 18] });
    expect(tableAfter([add(ilsa, abbot), whip('Ilsa', 'Abbot'), whip('Abbot', 'Ilsa')]).told()).toEqual([
      'Ilsa uses Ego Whip on Abbot.',
      '19 + 3 MIND + 6 abilities = 28: it hits Abbot.',
      'Psionic damage: 2d6 (2, 3) = 5.',
      'Abbot takes 5 psionic damage.',
      'Abbot makes the save.',
      'Abbot uses Ego Whip on Ilsa.',
      'It hits Ilsa.',
      'Ilsa takes 5 psionic damage.',
      "Ilsa's WILL save: 18 + 3 MIND = 21 against DC 17 (18 - 1 half level): made.",
    ]);
  });

  test("it has no note, free roll, secret save, edit or mark of the GM's", () => {
    const table = tableAfter([
      add(ilsa, abbot),
      { do: 'note', text: 'SECRET' },
      { do: 'roll', roll: '1d6', label: 'SECRET' },
      { do: 'save', target: 'Ilsa', save: 'will' },
      { do: 'affect', target: 'Abbot', inflicts: { name: 'SECRET disguise' } },
      edit('Abbot', { abilities: 1 }),
    ]);
    expect(JSON.stringify(table.view('Ilsa'))).not.toMatch(/secret/i);
    expect(table.gm({ do: 'clear', target: 'Abbot', condition: 'SECRET disguise' }).told()).toEqual([]);
  });

  test("a foe's condition that was seen to come on is shown until it is seen to end", () => {
    const hex = { name: 'Hex', inflicts: { name: 'Sick' } };
    const table = tableAfter([
      add({ ...ilsa, actions: [hex] }, abbot),
      { do: 'act', by: 'Ilsa', action: 'Hex', target: 'Abbot' },
    ]);
    expect(table.gm(harm('Abbot', 40)).view().order[1]).toMatchObject({ numbers: null, words: ['badly hurt', 'sick'] });
    expect(table.gm({ do: 'clear', target: 'Abbot', condition: 'Sick' }).told().at(-1)).toBe(
      'Abbot is no longer sick.',
    );
  });
});

describe('keeping', () => {
  const played = () =>
    tableAfter([add(hiddenFoe('Rat 1'), foe('Rat 2')), harm('Rat 2', 1), edit('Rat 1', { hidden: false })]);

  test('what the players know goes into a saved game and a campaign file', () => {
    const { game, view } = played();
    expect(viewFor(loadGame(saveGame(game)), watcher)).toEqual(view());
    const campaign = { name: 'Rats', rules: {}, state: game.state, known: game.known, foes: [], encounters: [] };
    const read = readCampaign(writeCampaign({ campaign, log: [] })).campaign;
    expect(viewFor({ ...read, rules: defaultRules }, watcher)).toEqual(view());
  });

  test('a campaign from 1.0.0 has a log for its players, with nothing of the hidden', () => {
    const { campaign, log } = readCampaign(readFileSync('tests/fixtures/campaign-v1.json', 'utf8'));
    const game = { rules: rulesetOf(campaign.rules), state: campaign.state };
    const view = viewFor({ ...game, known: recalled(game, log) }, watcher);
    expect(view.log.flatMap(({ sentences }) => sentences)).toEqual(
      expect.arrayContaining(['Tove uses Bow on Cultist.', 'The fight ends in round 2.', 'Ilsa passes.']),
    );
    expect(JSON.stringify(view)).not.toMatch(/Lurker|#\d/);
  });

  test('of those who have left, an old log gives no number, true name or harm done out of sight', () => {
    const [bandit, away] = [
      { id: '#7', name: 'Spy 3' },
      { id: '#8', name: 'Abbot' },
    ];
    const entries = [
      {
        events: [
          { type: 'strike', who: { id: '#1', name: 'Ilsa' }, weapon: 'Staff', target: bandit },
          { type: 'down', who: bandit },
        ],
      },
      { events: [{ type: 'down', who: away }] },
      {
        events: [
          { type: 'removed', who: { ...bandit, name: 'Bandit 3' } },
          { type: 'removed', who: away },
        ],
      },
    ];
    expect(recalled(tableAfter([add(ilsa)]).game, entries).log).toMatchObject([
      { sentences: ['Ilsa uses Staff on Bandit.', 'Bandit is down.'] },
    ]);
  });
});

test('an attack with no name is told without one', () => {
  const ghoul = foe('Ghoul', { weapon: { damage: '1d3', times: 2 } });
  const table = tableAfter([add(brann, ghoul), { do: 'strike', by: 'Ghoul', target: 'Brann', dice: [1, 1] }]);
  expect(table.told()).toEqual([
    'Ghoul strikes at Brann.',
    'It misses Brann.',
    'Then another blow on Brann.',
    'It misses Brann.',
  ]);
});
