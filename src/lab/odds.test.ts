import { describe, expect, test } from 'vitest';
import { near } from '../../tests/support/near.ts';
import { camp, fight, grub, ilsa, mace } from '../../tests/support/table.ts';
import { abilityOdds, apply, career, defaultRules, loadRules, odds, seededDice, wakingOdds } from '../index.ts';

describe('attack odds', () => {
  const { rules, state } = fight([ilsa({ abilities: 5, weapon: mace }), grub({ hp: 12, psionicDamage: 5 })]);
  const { modes, weapon } = odds(rules, state, 'Ilsa', 'Grub');

  test('of the Ego Whip', () => {
    // +8 hits Psionic AC 13 on 6 or more. 8 or more on 2d6 is a coma. The save fails on 14 or less.
    expect(modes[1]).toMatchObject({
      hit: 0.75,
      coma: near(0.75 * (15 / 36)),
      stun: near(0.75 * (21 / 36) * 0.7),
      harmPerHp: near((0.75 * 7) / 2),
    });
  });

  test('of a weapon', () =>
    expect(weapon).toMatchObject({ hit: 0.65, coma: 0, harm: near(0.65 * 3.5), harmPerHp: null }));

  test('of a routine do not depend on how many counts its conditions could have', () => {
    const sting = (name) => ({ name, inflicts: { name, rounds: '1d100-10' } });
    const routine = { ...sting('Numb'), bonus: 100, and: [sting('Sick'), sting('Numb'), sting('Blind')] };
    const stung = fight([ilsa({ weapon: routine }), grub()]);
    const { hit, inflicts } = odds(stung.rules, stung.state, 'Ilsa', 'Grub').weapon;
    expect(hit).toBe(1);
    expect(inflicts.map(({ chance }) => chance)).toEqual([near(0.99), near(0.9), near(0.9)]);
  });

  test('of Psychic Crush match what the rules deal out', () => {
    const crush = fight([ilsa(), grub({ hp: 21 })]);
    const dice = seededDice(1);
    const step = { do: 'attack', by: 'Ilsa', mode: 'Psychic Crush', target: 'Grub' };
    const comas = Array.from({ length: 5000 }, () => apply(crush.rules, crush.state, step, dice)).filter(
      ({ state }) => state.combatants[1].coma,
    );
    expect(Math.abs(comas.length / 5000 - odds(crush.rules, crush.state, 'Ilsa', 'Grub').modes[4].coma)).toBeLessThan(
      0.025,
    );
  });

  test('out of range are nothing, with the reason', () => {
    const far = fight([ilsa({ at: [0, 0] }), grub({ at: [60, 0] })]);
    expect(odds(far.rules, far.state, 'Ilsa', 'Grub').modes[2]).toMatchObject({
      hit: 0,
      unreachable: expect.stringContaining('60 ft'),
    });
  });

  test('of an ability', () => expect(abilityOdds(rules, state, 'Ilsa', 'Telekinesis')).toBe(0.65));
});

describe('waking', () => {
  const waking = (who, hoursToNight?) => {
    const { rules, state } = camp(who);
    return wakingOdds(rules, state, 'Ilsa', hoursToNight);
  };

  test('is a save an hour once HP allow', () => {
    const { save, hours, median } = waking({ coma: true });
    expect([save, hours.slice(0, 3), median]).toEqual([0.2, [0, near(0.2), near(0.16)], 4]);
  });

  test('waits for the morning, and perhaps the next', () => {
    // 24 against 20 HP needs a 5 or a 6 on the first night.
    const { hours } = waking({ psionicDamage: 24 }, 3);
    expect(hours.slice(10, 12)).toEqual([0, near(0.2 / 3)]);
    expect(hours[35]).toBeGreaterThan(10 * hours[34]);
  });

  test('may be out of sight', () =>
    expect(waking({ psionicDamage: 9000 })).toMatchObject({ median: null, later: near(1) }));
});

describe('a career', () => {
  test('at level 1', () => {
    expect(career(defaultRules, 12, 1)).toMatchObject({
      psionic: 0.05,
      abilities: [near(0.6), near(0.4), ...new Array(11).fill(0)],
    });
  });

  test('at level 10', () => {
    const { psionic, abilities, modes, xp, extraXp } = career(defaultRules, 16, 10);
    expect([psionic, abilities[5], modes['Psychic Crush']]).toEqual([
      0.15,
      near(0.1892238379914),
      near(0.0273870789844),
    ]);
    expect([xp, extraXp]).toEqual([25 * 54, near(7 * 54)]);
  });

  test('stops where a short table ends', () => {
    const { abilities } = career(loadRules({ abilities: [{ name: 'Only', dc: 10 }] }), 18, 100);
    expect(abilities[1]).toEqual(near(1));
  });
});

test('a career goes by a typed MIND bonus, where there is one', () =>
  expect(career(defaultRules, 10, 5, 4)).toEqual({ ...career(defaultRules, 18, 5), mind: 10 }));

test('a coma too deep for sixty nights to heal is known as such, however large the dice', () => {
  const { rules, state } = camp({ psionicDamage: 1e9 }, [], { sleepHealing: '100d99' });
  expect(wakingOdds(rules, state, 'Ilsa')).toMatchObject({ median: null, later: 1 });
});
