import { expect, test } from 'vitest';
import { camp, played } from '../../../tests/support/table.ts';

const fallen = { hp: 10, maxHp: 20, psionicDamage: 12 };
const heal = (amount) => ({ do: 'heal', target: 'Ilsa', amount });

test('HP that only equal the damage allow no save', () => {
  expect(camp(fallen, [heal(2), { do: 'rest', hours: 3, dice: [] }]).Ilsa).toMatchObject({ hp: 12, coma: true });
});

test('one save an hour is tried until one holds, and rest heals nothing', () => {
  expect(camp(fallen, [heal(30), { do: 'rest', hours: 5, dice: [16, 17] }]).Ilsa).toMatchObject({
    hp: 20,
    coma: false,
    psionicDamage: 12,
  });
});

test('short rests add up to the hourly save', () => {
  const half = (dice) => ({ do: 'rest', minutes: 30, dice });
  expect(camp(fallen, [heal(30), half([]), half([20])]).Ilsa.coma).toBe(false);
});

test('a night heals 1d6 and 2 for each ability, in time for the last save', () => {
  const { Ilsa, clock } = camp({ ...fallen, psionicDamage: 25, mind: 16, abilities: 3 }, [
    { do: 'sleep', dice: [4, 14] },
  ]);
  expect(Ilsa).toMatchObject({ hp: 20, psionicDamage: 15, coma: false });
  expect(clock).toBe(8 * 3600);
});

test('healing stops at no damage', () =>
  expect(camp({ psionicDamage: 3 }, [{ do: 'sleep', dice: [5] }]).Ilsa.psionicDamage).toBe(0));

test("a night's dice go hour by hour, in list order", () => {
  const combatants = ['A', 'B'].map((name) => ({ name, hp: 20, psionicDamage: 9, coma: true }));
  const dice = [...[1, 1], ...[20, 1], ...[1, 1, 1, 1, 1], ...[2, 6], 1];
  expect(played({ combatants, script: [{ do: 'sleep', dice }] })).toMatchObject({
    A: { coma: false, psionicDamage: 7 },
    B: { coma: true, psionicDamage: 3 },
  });
});

test('outside a fight, fear runs out with the clock', () => {
  expect(camp({ afraid: 5 }, [{ do: 'rest', minutes: 3 }]).Ilsa.afraid).toBe(2);
});

test('rests that are shorter than a round add up to one', () => {
  const minute = { do: 'rest', minutes: 1 };
  expect(camp({ afraid: 5 }, [minute, minute, minute], { roundSeconds: 90 }).Ilsa.afraid).toBe(3);
});

test('a long rest says when someone woke', () => {
  const rest = { do: 'rest', hours: 5, dice: [1, 1, 20] };
  expect(camp({ coma: true }, [{ do: 'rest', minutes: 20 }, rest]).log.at(-1)).toBe(
    'Ilsa wakes after 2 hours 40 minutes.',
  );
});
