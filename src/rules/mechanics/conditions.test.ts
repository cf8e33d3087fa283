import { describe, expect, test } from 'vitest';
import { act, atLeisure, attack, by, camp, fight, grub, ilsa, mace } from '../../../tests/support/table.ts';
import { loadRules } from '../../index.ts';

const affect = (inflicts, target = 'Ilsa', dice?) => ({ do: 'affect', target, inflicts, dice });
const round = [by('Ilsa', 'pass'), by('Grub', 'pass')];
const under = (conditions, script, more = {}) => fight([ilsa({ conditions, ...more }), grub()], script);
const counts = ({ conditions }) => Object.fromEntries(conditions.map(({ name, rounds }) => [name, rounds]));

describe('a condition', () => {
  test('adds to attacks of both kinds, AC, Psionic AC and saves, and different ones add up', () => {
    const conditions = [
      { name: 'Blessed', attack: 2, ac: 1, psionicAC: 3, saves: 1 },
      { name: 'Shaken', attack: -1, saves: -4 },
    ];
    const { Ilsa, log } = atLeisure(
      [ilsa({ conditions, weapon: mace }), grub()],
      [by('Ilsa', 'strike', { target: 'Grub', dice: [6] })],
    );
    expect(Ilsa).toMatchObject({ attackBonus: 13, acSum: { total: 11 }, psionicAC: 20, saveBonuses: { will: 0 } });
    expect(log[1]).toBe('6 + 3 Mace + 2 Blessed - 1 Shaken = 10 against AC 10: miss.');
  });

  test('that loses turns leaves only a pass', () => {
    const held = [{ name: 'Held', rounds: 1, losesTurns: true }];
    expect(() => under(held, [attack('Mind Thrust', [1])])).toThrow('Ilsa is held and can only pass.');
    expect(under(held, [...round, attack('Mind Thrust', [1])]).Ilsa.hp).toBe(29);
  });

  test('has its count rolled for each bearer', () => {
    const after = under([], [affect({ name: 'Sick', rounds: '1d6' }, ['Ilsa', 'Grub'], [2, 5])]);
    expect([counts(after.Ilsa), counts(after.Grub)]).toEqual([{ Sick: 2 }, { Sick: 5 }]);
  });

  test.each([
    [2, { rounds: 3, ac: -1 }],
    [3, { rounds: 3, ac: -1 }],
    [4, { rounds: 4, ac: -2 }],
    [undefined, { rounds: null, ac: -2 }],
  ])('of 3 rounds, dosed again for %s, is %o', (rounds, kept) => {
    const { Ilsa } = under([{ name: 'Slowed', rounds: 3, ac: -1 }], [affect({ name: 'slowed', rounds, ac: -2 })]);
    expect(Ilsa.conditions).toMatchObject([kept]);
  });

  test('with no count lasts until it is cleared', () => {
    const [cursed, clear] = [
      { conditions: [{ name: 'Cursed' }] },
      { do: 'clear', target: 'Ilsa', condition: 'cursed' },
    ];
    expect(counts(camp(cursed, [{ do: 'sleep' }]).Ilsa)).toEqual({ Cursed: null });
    expect(camp(cursed, [clear]).Ilsa.conditions).toEqual([]);
    expect(() => camp(cursed, [{ ...clear, condition: 'Cursd' }])).toThrow('Did you mean "Cursed"?');
  });

  test('is refused past the limit for one bearer', () => {
    const marks = Array.from({ length: 51 }, (_, index) => affect({ name: `Mark ${index}` }));
    expect(() => camp({}, marks)).toThrow("step 51 (affect): Ilsa's conditions would pass the limit of 50.");
  });

  test('called Stunned is the stun of the rules', () => {
    expect(under([], [affect({ name: 'stunned', rounds: 2 })]).Ilsa).toMatchObject({ stunned: 2, losesTurns: true });
  });
});

describe('counting down', () => {
  const burning = { name: 'Burning', rounds: 2, eachRound: -5 };

  test('follows each action of its bearer, and not a wait or a change of defense', () => {
    const idle = [by('Ilsa', 'defend', { mode: 'Mind Blank' }), by('Ilsa', 'wait'), by('Grub', 'pass')];
    expect(under([burning], idle, { weapon: mace }).Ilsa).toMatchObject({ hp: 30, conditions: [{ rounds: 2 }] });
    expect(under([burning], [...round, ...round, ...round]).Ilsa).toMatchObject({ hp: 20, conditions: [] });
  });

  test('adds up what conditions heal and deal before any lands', () => {
    const conditions = [burning, { name: 'Regenerating', eachRound: 3 }];
    expect(under(conditions, round, { hp: 4, maxHp: 30 }).Ilsa).toMatchObject({ hp: 2, out: false });
  });

  test('stops while its bearer is out', () => {
    const { Ilsa } = under([{ name: 'Regenerating', rounds: 2, eachRound: 3 }], [by('Grub', 'pass')], { hp: 0 });
    expect(Ilsa).toMatchObject({ hp: 0, conditions: [{ rounds: 2 }] });
  });

  test('leaves out a condition that this very action brought', () => {
    const actions = [{ name: 'Kindle', speed: 12, inflicts: burning }];
    const { Ilsa } = under([{ name: 'Slowed', rounds: 3 }], [act('Kindle', undefined)], { actions });
    expect([Ilsa.hp, counts(Ilsa)]).toEqual([30, { Slowed: 2, Burning: 2 }]);
  });

  test('goes by the clock outside a fight, and deals nothing', () => {
    const sheet = { conditions: [{ ...burning, rounds: 25 }] };
    const { Ilsa } = camp(sheet, [{ do: 'rest', minutes: 2 }], { roundSeconds: 6 });
    expect([Ilsa.hp, counts(Ilsa)]).toEqual([20, { Burning: 5 }]);
  });

  test('is cut short by the end of a fight for stun and fear alone', () => {
    const { Ilsa } = under([burning], [{ do: 'end' }], { stunned: 2, afraid: 3 });
    expect(counts(Ilsa)).toEqual({ Burning: 2 });
  });

  test('is cut short by an attack on another, and not by what one does to oneself', () => {
    const actions = [{ name: 'Rage', inflicts: { name: 'Raging', ac: -2 } }];
    const after = (step) =>
      atLeisure([ilsa({ actions, conditions: [{ name: 'Unseen', endsWith: 'attack' }] }), grub()], [step]);
    expect(counts(after(act('Rage', undefined)).Ilsa)).toEqual({ Unseen: null, Raging: null });
    expect(counts(after(attack('Mind Thrust', [1])).Ilsa)).toEqual({});
  });
});

describe('a mode that a house rule adds', () => {
  const inflicts = { name: 'Locked', rounds: 2, psionicAC: -4 };
  const rules = {
    attackModes: { 'Brain Lock': { unlock: 2, cost: 3, damage: '1d4', save: 'will', inflicts } },
    defenseModes: { 'Glass Wall': { unlock: 2, cost: 1, bonus: 9 } },
  };

  test('lands its damage whatever the save, and its condition on a failed one', () => {
    const lock = (save) => fight([ilsa(), grub()], [attack('Brain Lock', [9, 3, save])], rules).Grub;
    expect(lock(20)).toMatchObject({ psionicDamage: 3, psionicAC: 13 });
    expect(lock(2)).toMatchObject({ psionicDamage: 3, psionicAC: 9 });
  });

  test('is marked wherever the log names it', () => {
    const script = [
      by('Ilsa', 'levelUp', { dice: [20, 2] }),
      { do: 'start', initiative: ['Party', 'Cult'] },
      by('Ilsa', 'defend', { mode: 'Glass Wall' }),
      attack('Brain Lock', [1]),
      { do: 'end' },
    ];
    const { log } = atLeisure([ilsa({ abilities: 1, maxAbilities: 2 }), grub()], script, rules);
    expect(log.filter((line) => /Brain Lock|Glass Wall/.test(line))).toEqual([
      'Ilsa manifests Telepathy (row 2), and with it Brain Lock (house rule), Mind Blank and Glass Wall (house rule).',
      'Ilsa raises Glass Wall (house rule), paying 1 HP (29 left).',
      'Ilsa uses Brain Lock (house rule) on Grub, paying 3 HP (26 left).',
      "Ilsa's Glass Wall (house rule) lapses.",
    ]);
  });

  test.each([
    [{ attackModes: { 'Ego Wip': { unlock: 1, cost: 1, damage: '1' } } }, 'Did you mean "Ego Whip"?'],
    [{ defenseModes: { 'Mind Thrust': { unlock: 1, cost: 1, bonus: 1 } } }, 'a name less like one in use'],
    [{ attackModes: { 'Brain Lock': { cost: 1 } } }, 'To add it, give its unlock and damage.'],
  ])('is refused as %j', (house, message) => expect(() => loadRules(house)).toThrow(message));
});

test('modes given outright are held with no abilities, come at psionic speed, and raise no count', () => {
  const brute = grub({ abilities: 0, modes: ['Psionic Blast', 'Mental Barrier'] });
  expect(fight([ilsa({ abilities: 0 }), brute])).toMatchObject({
    turn: 'Grub',
    Grub: { attackModes: ['Psionic Blast'], defense: 'Mental Barrier', attackBonus: 1, abilities: [] },
  });
});
