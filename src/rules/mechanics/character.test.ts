import { describe, expect, test } from 'vitest';
import { by, camp, fight, grub, ilsa, played } from '../../../tests/support/table.ts';

const abilities = [
  { name: 'Empathy', dc: 12 },
  { name: 'Levitation', dc: 13, upkeep: { hp: 1, minutes: 10 } },
  { name: 'Farsight', dc: 14, upkeep: { hp: 2, minutes: 25 } },
  { name: 'Hypnosis', dc: 15 },
];
const alone = (who, ...script) => camp(who, script, { abilities }).Ilsa;
const check = (accept, dice) => by('Ilsa', 'check', { accept, dice });
const use = (ability, dice, more = {}) => by('Ilsa', 'use', { ability, dice, ...more });

describe('becoming psionic', () => {
  test('takes 21', () =>
    expect(alone({ mind: 11 }, check(true, [20]))).toMatchObject({ maxAbilities: 0, checked: true }));

  test('may be declined for nothing', () => {
    expect(alone({ mind: 16 }, check(false, [18]))).toMatchObject({ maxAbilities: 0, experienceBase: 25 });
  });

  test('raises the Experience Base and rolls to manifest', () => {
    expect(alone({ mind: 16, experienceBase: 20 }, check(true, [18, 3, 4, 11, 2]))).toMatchObject({
      maxAbilities: 7,
      experienceBase: 27,
      xpForNextLevel: 54,
      abilities: ['Levitation'],
    });
  });

  test('gives no mode until an ability comes', () => {
    expect(alone({ mind: 16 }, check(true, [18, 3, 4, 10]))).toMatchObject({ abilities: [], defense: null });
  });

  test('is tried once', () => expect(() => alone({}, check(true, [1]), check(true, [20]))).toThrow('already made'));
});

describe('a new level', () => {
  const levelUp = (dice, hp?) => by('Ilsa', 'levelUp', { dice, hp });

  test('rerolls an ability that is held, and stops at the maximum', () => {
    expect(
      alone({ mind: 16, abilities: ['Empathy'], maxAbilities: 2 }, levelUp([16, 1, 1, 4], 4), levelUp([])),
    ).toMatchObject({
      level: 3,
      hp: 24,
      maxHp: 24,
      abilities: ['Empathy', 'Hypnosis'],
    });
  });

  test('rolls nothing once the table is used up', () =>
    expect(alone({ abilities: 4, maxAbilities: 9 }, levelUp([])).level).toBe(2));

  test('starts XP again', () => {
    expect(alone({}, { do: 'xp', target: 'Ilsa', amount: 60 }).xp).toBe(60);
    expect(alone({ xp: 60 }, levelUp([]))).toMatchObject({ xp: 0, xpForNextLevel: 75 });
  });
});

describe('abilities', () => {
  const adept = { mind: 14, level: 3, abilities: 3 };
  const hour = { do: 'rest', hours: 1 };

  test('cost nothing when they fail', () =>
    expect(alone(adept, use('Levitation', [8]))).toMatchObject({ hp: 20, maintaining: [] }));

  test('are paid for at once and as time goes by', () => {
    expect(alone(adept, use('Levitation', [9]), hour)).toMatchObject({ hp: 13, maintaining: ['Levitation'] });
  });

  test('end before upkeep brings a coma', () => {
    expect(alone({ ...adept, psionicDamage: 17 }, use('Levitation', [9]), hour)).toMatchObject({
      hp: 17,
      coma: false,
      maintaining: [],
    });
  });

  test('are paid for in the order that they fall due', () => {
    const after = alone({ ...adept, hp: 5, maintaining: ['Farsight', 'Levitation'] }, { do: 'rest', minutes: 30 });
    expect(after).toMatchObject({ hp: 1, maintaining: ['Farsight'] });
  });

  test('start a new interval when used again', () => {
    const nine = { do: 'rest', minutes: 9 };
    expect(alone(adept, use('Levitation', [9]), nine, use('Levitation', [9]), nine).hp).toBe(18);
  });

  test.each([
    by('Ilsa', 'drop', { ability: 'levitation' }),
    { do: 'sleep' },
    { do: 'damage', target: 'Ilsa', amount: 99 },
  ])('end on $do', (step) => {
    expect(alone(adept, use('Levitation', [9]), step).maintaining).toEqual([]);
  });

  test('count each finished round', () => {
    expect(fight([ilsa(), grub()], [use('Telekinesis', [20]), by('Grub', 'pass')]).Ilsa.hp).toBe(28);
  });

  test.each([
    ['Cell Adjustment', { hp: 15, psionicDamage: 6 }],
    ['Mind Mending', { hp: 10, psionicDamage: 2 }],
    ['Pyrokinesis', { hp: 6, psionicDamage: 6 }],
  ])('%s changes the numbers', (ability, expected) => {
    const crowd = [ilsa({ abilities: 20 }), grub({ hp: 10, maxHp: 30, psionicDamage: 6 })];
    expect(fight(crowd, [use(ability, [20, 4], { target: 'Grub' })]).Grub).toMatchObject(expected);
  });

  test.each([
    [{}, 'needs a target'],
    [{ target: 'Grub' }, 'Grub is absent'],
  ])('that harm need a target who is there: %j', (aim, message) => {
    const combatants = [ilsa({ abilities: 20 }), grub({ absent: true })];
    expect(() => played({ combatants, script: [use('Pyrokinesis', [20, 4], aim)] })).toThrow(message);
  });

  test('that the table lacks count toward modes, but cannot be rolled', () => {
    const keeper = { otherAbilities: ['Old Gift'] };
    expect(alone(keeper).attackModes).toEqual(['Mind Thrust']);
    expect(() => alone(keeper, use('Old Gift', [20]))).toThrow('not in the ability table');
  });
});
