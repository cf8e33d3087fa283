import { describe, expect, test } from 'vitest';
import { attack, by, fight, grub, guard, ilsa, mace } from '../../../tests/support/table.ts';
import { describeEvent } from '../../text/events.ts';

describe('the attack roll', () => {
  test('a tie misses, at full cost', () => {
    expect(fight([ilsa(), grub()], [attack('Mind Thrust', [1])])).toMatchObject({
      turn: 'Grub',
      Ilsa: { hp: 29 },
      Grub: { psionicDamage: 0 },
    });
  });

  test('one better hits, and the damage is kept apart from HP', () => {
    expect(fight([ilsa(), grub()], [attack('Mind Thrust', [2, 7])]).Grub).toMatchObject({ hp: 30, psionicDamage: 7 });
  });

  test('a 20 is no sure hit', () => {
    const { Grub } = fight(
      [ilsa({ mind: 10, abilities: 1 }), grub({ mindBonus: 7, abilities: 4 })],
      [attack('Mind Thrust', [20])],
    );
    expect(Grub).toMatchObject({ psionicAC: 21, psionicDamage: 0 });
  });

  test('the log explains every number', () => {
    expect(
      fight([ilsa({ abilities: 5 }), grub()], [attack('Ego Whip', [14, 3, 5, 9])]).events.map(describeEvent),
    ).toEqual([
      'Ilsa uses Ego Whip on Grub, paying 2 HP (28 left).',
      '14 + 3 MIND + 5 abilities = 22 against Psionic AC 13 (10 + 1 MIND + 2 Mind Blank): hit.',
      'Psionic damage: 2d6 (3, 5) = 8.',
      'Grub takes 8 psionic damage, and has 8 against 30 HP.',
      "Grub's WILL save: 9 + 1 MIND = 10 against DC 16 (18 - 2 half level): failed.",
      'Grub is stunned for 1 turn.',
    ]);
  });

  test('a total may be typed in place of the faces', () => {
    expect(fight([ilsa(), grub()], [attack('Ego Whip', [10, { total: 9 }, 20])]).Grub.psionicDamage).toBe(9);
  });

  test('a house rule changes only what it names', () => {
    const rules = { attackModes: { 'Psionic Blast': { cost: 2, damage: '2d6' } } };
    expect(fight([ilsa(), grub()], [attack('Psionic Blast', [10, 3, 4])], rules)).toMatchObject({
      Ilsa: { hp: 28 },
      Grub: { psionicDamage: 7 },
    });
  });

  test.each([
    ['Ego Whip takes 3 abilities', { abilities: 2 }, {}, attack('Ego Whip', [10])],
    ['must keep 1', { hp: 5 }, {}, attack('Psychic Crush', [1])],
    ['mindless', {}, { mindless: true }, attack('Mind Thrust', [1])],
    ['their own target', {}, {}, attack('Mind Thrust', [1], { target: 'Ilsa' })],
    ['range of 50 ft', { at: [0, 0] }, { at: [51, 0] }, attack('Psionic Blast', [1])],
    ["d8 for Ilsa's psionic damage cannot show 9", {}, {}, attack('Mind Thrust', [15, 9])],
    ['cannot total 13', {}, {}, attack('Ego Whip', [15, { total: 13 }])],
    ['Too many dice', {}, {}, attack('Mind Thrust', [1, 4])],
    ["still needs d20 for Grub's WILL save", {}, {}, attack('Ego Whip', [15, 1, 1])],
    ['Did you mean "Ego Whip"', {}, {}, attack('Ego Wip', [1])],
    ['Did you mean "Grub"', {}, {}, attack('Ego Whip', [1], { target: 'Gurb' })],
  ])('refuses with "%s"', (message, attacker, target, step) => {
    expect(() => fight([ilsa(attacker), grub(target)], [step])).toThrow(message);
  });
});

describe('coma', () => {
  test('takes more damage than HP, not as much', () => {
    expect(fight([ilsa(), grub({ hp: 8 })], [attack('Mind Thrust', [10, 8])]).Grub.coma).toBe(false);
  });

  test('spares the save, drops the defense and skips the turn', () => {
    expect(fight([ilsa(), grub({ hp: 8 })], [attack('Ego Whip', [10, 4, 5])])).toMatchObject({
      round: 2,
      turn: 'Ilsa',
      Grub: { coma: true, down: false, defense: null, psionicAC: 11 },
    });
  });

  test('can come from a wound, and outlasts healing', () => {
    const script = [
      { do: 'damage', target: 'Grub', amount: 99 },
      { do: 'heal', target: 'Grub', amount: 99 },
    ];
    const { Grub, events } = fight([ilsa(), grub({ psionicDamage: 1 })], script);
    expect(Grub).toMatchObject({ hp: 30, coma: true, down: false });
    expect(events[0]).toMatchObject({ type: 'wound', excess: 69 });
  });

  test('from a cost starts only after the attack, so the aura still covers the target', () => {
    const [attacker, target] = [
      ilsa({ psionicDamage: 30, at: [0, 0], defense: 'Tower of Iron Will' }),
      grub({ at: [2, 0] }),
    ];
    expect(fight([attacker, target], [attack('Mind Thrust', [5])]).Ilsa).toMatchObject({ hp: 29, coma: true });
    expect(fight([attacker, target], [attack('Mind Thrust', [6, 3])]).Grub.psionicDamage).toBe(3);
  });

  test('Psychic Crush works on both numbers', () => {
    const { Grub } = fight([ilsa(), grub({ hp: 20 })], [attack('Psychic Crush', [10, 3, 3, 3, 3, 4, 5])]);
    expect(Grub).toMatchObject({ hp: 11, psionicDamage: 12, coma: true });
  });
});

describe('stun and fear', () => {
  test.each([
    ['reaching the DC saves', {}, 15, 0],
    ['one short does not', {}, 14, 1],
    ['a class modifier counts', { willModifier: 1 }, 14, 0],
    ['a 1 always fails', { level: 30, mind: 18 }, 1, 1],
    ['a 20 always saves', { willModifier: -50 }, 20, 0],
  ])('%s', (_, target, face, stunned) => {
    expect(fight([ilsa(), grub(target)], [attack('Ego Whip', [10, 2, 3, face])]).Grub).toMatchObject({
      stunned,
      defense: 'Mind Blank',
    });
  });

  test('the situation counts', () => {
    expect(fight([ilsa(), grub()], [attack('Ego Whip', [10, 2, 3, 15], { saveModifier: -1 })]).Grub.stunned).toBe(1);
  });

  test.each([
    attack('Mind Thrust', [1], { by: 'Grub', target: 'Ilsa' }),
    by('Grub', 'defend', { mode: 'Thought Shield' }),
    by('Grub', 'wait'),
  ])('the stunned cannot $do', (step) =>
    expect(() => fight([ilsa(), grub({ weapon: mace })], [attack('Ego Whip', [10, 2, 3, 2]), step])).toThrow('stunned'),
  );

  test('a minute is ten rounds of six seconds', () => {
    expect(
      fight([ilsa(), grub()], [attack('Ego Whip', [10, 2, 3, 2]), by('Grub', 'pass')], { roundSeconds: 6 }).Grub
        .stunned,
    ).toBe(9);
  });

  test('fear goes by CHA, and a shorter second dose adds nothing', () => {
    const script = [
      attack('Id Insinuation', [10, 1, 2, 3, 17, 5]),
      by('Grub', 'pass'),
      attack('Id Insinuation', [10, 1, 1, 1, 2, 2]),
    ];
    expect(fight([ilsa(), grub()], script).Grub).toMatchObject({ psionicDamage: 9, afraid: 4 });
  });

  test('one pass counts both down', () => {
    expect(
      fight([ilsa(), grub({ stunned: 1, afraid: 3 })], [by('Ilsa', 'pass'), by('Grub', 'pass')]).Grub,
    ).toMatchObject({ stunned: 0, afraid: 2 });
  });
});

describe('the Blast', () => {
  const damage = (crowd, step, attacker = { at: [0, 0] }) =>
    fight([ilsa(attacker), ...crowd], [step])
      .combatants.slice(1)
      .map(({ psionicDamage }) => psionicDamage);

  test('has three bands and an end', () => {
    const line = [10, 11, 30, 31, 50, 51].map((feet) => guard(`At ${feet}`, [feet, 0]));
    expect(damage(line, attack('Psionic Blast', [4, 5], { target: 'At 10' }))).toEqual([10, 5, 5, 2, 2, 0]);
  });

  test('catches by angle, friend or foe, each against their own Psionic AC', () => {
    const crowd = [
      guard('Inside', [20, 11]),
      guard('Outside', [20, -12]),
      guard('Behind', [-5, 0]),
      guard('Friend', [15, 2], { side: 'Party' }),
      guard('Shielded', [20, 0], { mind: 14, abilities: 4 }),
      guard('Off the map'),
      guard('Golem', [12, 0], { mindless: true }),
      guard('Down', [12, 0], { hp: 0 }),
      guard('Underfoot', [0, 0]),
    ];
    expect(damage(crowd, attack('Psionic Blast', [4, 5], { target: undefined, aim: [1, 0] }))).toEqual([
      5, 0, 0, 5, 0, 0, 0, 0, 10,
    ]);
  });

  test('never halves to nothing', () => {
    expect(damage([guard('Grub', [0, -40])], attack('Psionic Blast', [10, 1]))).toEqual([1]);
  });

  test('off the map catches its target alone', () => {
    expect(damage([guard('Grub'), guard('Other')], attack('Psionic Blast', [10, 3]), {})).toEqual([3, 0]);
  });

  test("takes the GM's list", () => {
    const caught = [{ target: 'Other', distance: 5 }, { target: 'Grub' }];
    expect(damage([guard('Grub'), guard('Other')], attack('Psionic Blast', [10, 3], { caught }))).toEqual([3, 6]);
  });

  test('takes every Psionic AC before an aura falls', () => {
    const warden = guard('Grub', [10, 0], { hp: 3, mindBonus: -5, abilities: 8, defense: 'Tower of Iron Will' });
    expect(damage([warden, guard('Covered', [12, 0])], attack('Psionic Blast', [2, 6]))).toEqual([12, 0]);
  });
});

describe('weapons', () => {
  const swing = (dice, damage = '1d6') =>
    fight(
      [ilsa({ abilities: 0, weapon: { ...mace, damage } }), grub({ ac: 12 })],
      [by('Grub', 'pass'), by('Ilsa', 'strike', { target: 'Grub', dice })],
    ).Grub.hp;

  test('a tie misses', () => expect(swing([9])).toBe(30));
  test('a hit takes HP', () => expect(swing([10, 6])).toBe(24));
  test('a hit takes at least 1', () => expect(swing([10, 1], '1d4-3')).toBe(29));
});
