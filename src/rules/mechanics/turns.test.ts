import { describe, expect, test } from 'vitest';
import { attack, by, fight, grub, guard, ilsa, mace, played } from '../../../tests/support/table.ts';

describe('Strike Speed', () => {
  test('comes before initiative', () =>
    expect(fight([ilsa({ abilities: 0, weapon: mace }), grub()]).turn).toBe('Grub'));

  test('lets a psionic wait for their weapon', () => {
    const script = [by('Ilsa', 'wait'), by('Grub', 'pass'), by('Ilsa', 'strike', { target: 'Grub', dice: [10, 6] })];
    expect(fight([ilsa({ weapon: mace }), grub({ hp: 4 })], script)).toMatchObject({
      round: 2,
      turn: 'Ilsa',
      Grub: { down: true, coma: false },
    });
  });

  test('lets a quick weapon wait for psionics', () => {
    expect(
      fight([ilsa({ weapon: { ...mace, speed: 15 } }), grub()], [by('Ilsa', 'wait'), attack('Mind Thrust', [1])]).turn,
    ).toBe('Grub');
  });

  test.each([
    ['must wait for it', [by('Ilsa', 'strike', { target: 'Grub' })]],
    ['has let it go by', [by('Ilsa', 'wait'), by('Grub', 'pass'), attack('Mind Thrust', [1])]],
    ['no later action', [by('Ilsa', 'pass'), by('Grub', 'wait')]],
    ["Ilsa's turn, not Grub's", [by('Grub', 'pass')]],
    ['until the fight has ended', [{ do: 'sleep' }]],
  ])('refuses with "%s"', (message, script) =>
    expect(() => fight([ilsa({ weapon: mace }), grub()], script)).toThrow(message),
  );
});

describe('initiative', () => {
  const sides = ['A', 'B', 'C'].map((side) => guard(side, undefined, { side }));

  test('is rolled again among those who tie', () => {
    const { state } = played({
      combatants: sides,
      fight: false,
      script: [{ do: 'start', dice: [3, 6, 3, 2, 2, 1, 5] }],
    });
    expect(state.fight.sides).toEqual(['B', 'C', 'A']);
  });

  test('may be rolled each round', () => {
    const script = [by('Ilsa', 'pass'), by('Grub', 'pass', { dice: [1, 6] })];
    expect(fight([ilsa(), grub()], script, { initiativeRoll: 'per-round' })).toMatchObject({ round: 2, turn: 'Grub' });
  });
});

describe('in mid-round', () => {
  const three = [guard('A', undefined, { side: 'Party' }), guard('B'), guard('C')];
  const after = (...script) => {
    const { round, turn } = fight(three, [by('A', 'pass'), ...script]);
    return `${round} ${turn}`;
  };
  const remove = (target) => ({ do: 'remove', target });
  const add = (side) => ({ do: 'add', combatants: [guard('New', undefined, { side })] });
  const hp = (action, target) => ({ do: action, target, amount: 99 });

  test.each([
    ['removing the first', [remove('A')], '1 B'],
    ['removing the last', [remove('C')], '1 B'],
    ['removing the one acting', [remove('B')], '1 C'],
    ['removing the last while they act', [by('B', 'pass'), remove('C')], '2 A'],
    ['removing everyone', [remove(['A', 'B', 'C'])], '1 null'],
    ['adding to an empty fight', [remove(['A', 'B', 'C']), add('Party')], '1 New'],
    ['adding where the count has passed', [add('Party'), by('B', 'pass'), by('C', 'pass')], '2 A'],
    ['adding where it is still to come', [add('Cult'), by('B', 'pass'), by('C', 'pass')], '1 New'],
    ['moving the one acting down the list', [{ do: 'reorder', target: 'B' }, by('B', 'pass')], '1 C'],
    ['reviving someone in time', [hp('damage', 'C'), hp('heal', 'C'), by('B', 'pass')], '1 C'],
    ['reviving someone too late', [hp('damage', 'B'), hp('heal', 'B'), by('C', 'pass')], '2 A'],
    ['felling everyone', [hp('damage', ['A', 'B', 'C'])], '1 null'],
    ['reviving one of them', [hp('damage', ['A', 'B', 'C']), hp('heal', 'C')], '2 C'],
  ])('%s', (_, script, expected) => expect(after(...script)).toBe(expected));

  test('an edit neither ticks nor charges anything', () => {
    const crowd = [ilsa({ stunned: 2, defense: 'Tower of Iron Will', maintaining: ['Telekinesis'] }), grub()];
    const edits = [
      { do: 'edit', target: 'Ilsa', set: { name: 'Ilse', weapon: mace } },
      { do: 'initiative', sides: ['Cult', 'Party'] },
    ];
    expect(fight(crowd, edits)).toMatchObject({
      round: 1,
      turn: 'Grub',
      Ilse: { id: '#1', hp: 30, stunned: 2, defense: 'Tower of Iron Will' },
    });
  });
});
