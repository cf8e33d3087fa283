import { expect, test } from 'vitest';
import { attack, by, camp, fight, grub, guard, ilsa } from '../../../tests/support/table.ts';
import { describeTotal } from '../../text/sums.ts';

const raise = (mode) => by('Ilsa', 'defend', { mode });

test.each([
  [0, null, 10],
  [1, 'Thought Shield', 11],
  [3, 'Mind Blank', 12],
  [9, 'Mental Barrier', 14],
])('with %i abilities the defense is %s', (abilities, defense, psionicAC) => {
  expect(camp({ abilities }).Ilsa).toMatchObject({ defense, psionicAC });
});

test.each([
  ['microlite75', [-3, 0, 0, 4]],
  ['microlite74', [-1, 0, 0, 2]],
  ['microlite20', [-4, -1, 0, 4]],
])('stat bonuses under %s', (statBonus, bonuses) => {
  expect([3, 9, 11, 18].map((mind) => camp({ mind }, [], { statBonus }).Ilsa.mindBonus)).toEqual(bonuses);
});

test('an aura takes no action, covers foes, does not stack, and moves with its user', () => {
  const crowd = [ilsa({ at: [0, 0] }), grub({ at: [40, 0] }), guard('Left', [-10, 0]), guard('Ahead', [39, 0])];
  const now = fight(crowd, [raise('Intellect Fortress'), by('Ilsa', 'move', { to: [30, 0] })]);
  expect(now).toMatchObject({
    turn: 'Ilsa',
    Ilsa: { hp: 28, psionicAC: 17 },
    Left: { psionicAC: 10 },
    Ahead: { psionicAC: 14 },
  });
  expect(describeTotal(now.Grub.psionicACSum)).toBe("15 (10 + 1 MIND + 4 Ilsa's Intellect Fortress)");
});

test('the Tower reaches three feet, rounded, and is paid for once', () => {
  const crowd = [ilsa({ at: [0, 0] }), guard('Near', [3.4, 0]), guard('Far', [0, 3.5])];
  const round = [
    raise('Tower of Iron Will'),
    ...['Ilsa', 'Near', 'Far'].map((who) => by(who, 'pass')),
    raise('Tower of Iron Will'),
  ];
  expect(fight(crowd, round)).toMatchObject({
    round: 2,
    Ilsa: { hp: 27, psionicAC: 19 },
    Near: { psionicAC: 16 },
    Far: { psionicAC: 10 },
  });
});

test.each([
  ['falls', { do: 'damage', target: 'Ilsa', amount: 99 }],
  ['changes mode', raise('Mind Blank')],
  ['leaves', { do: 'remove', target: 'Ilsa' }],
  ['is absent', { do: 'edit', target: 'Ilsa', set: { absent: true } }],
])('an aura ends when its user %s', (_, step) => {
  expect(fight([ilsa({ at: [0, 0] }), guard('Near', [1, 0])], [raise('Tower of Iron Will'), step]).Near.psionicAC).toBe(
    10,
  );
});

test("paid by the round, a mode lasts until its user's next turn", () => {
  const after = (...script) =>
    fight([ilsa(), grub()], [raise('Tower of Iron Will'), ...script], { defenseCost: 'per-round' }).Ilsa;
  expect(after(by('Ilsa', 'pass')).defense).toBe('Tower of Iron Will');
  expect(after(by('Ilsa', 'pass'), by('Grub', 'pass'))).toMatchObject({ hp: 27, defense: 'Mental Barrier' });
});

test('the end of a fight ends paid modes and stun', () => {
  expect(
    fight([ilsa(), grub()], [raise('Tower of Iron Will'), attack('Ego Whip', [10, 2, 3, 2]), { do: 'end' }]),
  ).toMatchObject({
    round: null,
    Ilsa: { hp: 25, defense: 'Mental Barrier' },
    Grub: { stunned: 0, psionicDamage: 5 },
  });
});

test('a defense that costs its user a coma gives up the turn', () => {
  expect(fight([ilsa({ psionicDamage: 29 }), grub()], [raise('Tower of Iron Will')])).toMatchObject({
    turn: 'Grub',
    Ilsa: { coma: true, defense: null },
  });
});
