import { describe, expect, test } from 'vitest';
import { act, atLeisure, by, camp, fight, grub, guard, ilsa } from '../../../tests/support/table.ts';

const caster = (action, more = {}) => ilsa({ abilities: 0, actions: [{ name: 'Spell', ...action }], ...more });
const cast = (action, dice, target = {}, more = {}) =>
  atLeisure([caster(action), grub(target)], [act('Spell', 'Grub', dice, more)]).Grub;
const held = { name: 'Held', rounds: 2, losesTurns: true };

describe('an action', () => {
  test.each([
    [7, {}, 30],
    [8, {}, 26],
    [7, { modifier: 1 }, 26],
  ])('with a bonus must beat AC: a %i with %o leaves %i HP', (face, more, hp) => {
    expect(cast({ bonus: 3, damage: '4' }, [face], {}, more).hp).toBe(hp);
  });

  test('without one just lands, and spends the turn', () => {
    const after = fight([caster({ damage: '1d6' }), grub({ abilities: 0 })], [act('Spell', 'Grub', [5])]);
    expect(after).toMatchObject({ turn: 'Grub', Grub: { hp: 25 } });
  });

  test('with no target lands on its user', () => {
    expect(camp(caster({ heal: '1d6' }, { hp: 5, maxHp: 20 }), [act('Spell', undefined, [4])]).Ilsa.hp).toBe(9);
  });

  test('that rolls to hit needs someone else for a target', () => {
    const swing = (target) => () => camp(caster({ bonus: 1, damage: '1' }), [act('Spell', target)]);
    expect(swing(undefined)).toThrow('Spell needs a target.');
    expect(swing('Ilsa')).toThrow('cannot be their own target');
  });
});

describe('an effect', () => {
  test('rolls psionic damage, damage, healing, the save and the rounds, in that order', () => {
    const effect = { psionicDamage: '1d4', damage: '1d6', heal: '1d8', save: 'will' };
    expect(cast({ ...effect, inflicts: { name: 'Sick', rounds: '1d10' } }, [3, 6, 2, 14, 9])).toMatchObject({
      psionicDamage: 3,
      hp: 26,
      conditions: [{ name: 'Sick', rounds: 9 }],
    });
  });

  test('deals and heals at least 1', () => {
    expect(cast({ psionicDamage: '1d4-3', damage: '1d4-3' }, [1, 1])).toMatchObject({ psionicDamage: 1, hp: 29 });
    expect(cast({ heal: '1d4-3' }, [1], { maxHp: 40 }).hp).toBe(31);
  });

  test.each([
    act('Spell', 'Grub'),
    { do: 'affect', target: 'Grub', psionicDamage: '1d6' },
    { do: 'damage', target: 'Grub', amount: '1d6', psionic: true },
    { do: 'damage', target: 'Grub', amount: 4, psionic: true },
  ])('spares the mindless psionic damage, and says so: %o', (step) => {
    const { Grub, log } = atLeisure([caster({ psionicDamage: '1d6' }), grub({ mindless: true })], [step]);
    expect([Grub.psionicDamage, log.at(-1)]).toEqual([0, 'Grub takes no psionic damage, and has 0 against 30 HP.']);
  });

  test("of the GM's rolls once for all, and each saves in list order", () => {
    const trap = { do: 'affect', target: ['Grub', 'Ilsa'], damage: '2d6', save: 'reflex', dice: [4, 5, 20, 1] };
    expect(fight([ilsa(), grub()], [trap])).toMatchObject({ turn: 'Ilsa', Ilsa: { hp: 26 }, Grub: { hp: 21 } });
  });
});

describe('a save', () => {
  test.each([
    ['fortitude', { str: 16 }],
    ['reflex', { dex: 16 }],
    ['will', { mind: 16 }],
    ['presence', { cha: 16 }],
    ['fortitude', { fortitudeModifier: 3 }],
    ['reflex', { dexBonus: 1, reflexModifier: 2 }],
  ])('of %s adds %o', (save, sheet) => {
    const made = (face) => camp(sheet, [{ do: 'save', target: 'Ilsa', save, dice: [face] }]).events[0].made;
    expect([made(13), made(14)]).toEqual([false, true]);
  });

  test.each([
    [{}, 27],
    [{ inflicts: held }, 23],
    [{ inflicts: held, onSave: 'half' }, 27],
    [{ inflicts: held, onSave: 'none' }, 30],
    [{ onSave: 'full' }, 23],
  ])('that is made against %o leaves %i HP, and no condition', (more, hp) => {
    expect(cast({ damage: '7', save: 'reflex', ...more }, [20])).toMatchObject({ hp, conditions: [] });
  });

  test('for half can leave nothing', () => expect(cast({ damage: '1', save: 'reflex' }, [20]).hp).toBe(30));

  test('takes the modifier of the step', () => {
    expect(cast({ damage: '8', save: 'reflex' }, [14], {}, { saveModifier: 2 }).hp).toBe(26);
  });

  test('that spares no damage is not rolled by someone whom the damage puts out', () => {
    expect(cast({ damage: '30', save: 'will', inflicts: held }, [])).toMatchObject({ down: true, conditions: [] });
  });

  test('that spares some is rolled first, and whoever then falls gains no condition', () => {
    const spell = { damage: '30', save: 'will', onSave: 'half', inflicts: held };
    expect(cast(spell, [20]).hp).toBe(15);
    expect(cast(spell, [1])).toMatchObject({ down: true, conditions: [] });
  });
});

describe('a routine', () => {
  const claws = { name: 'Claw', bonus: 6, damage: '1d4', times: 2, and: [{ name: 'Bite', damage: '1d8' }] };
  const maul = (target, dice, weapon = claws, hp = 20) =>
    atLeisure([ilsa({ weapon }), guard('A', undefined, { hp }), guard('B')], [by('Ilsa', 'strike', { target, dice })]);

  test('rolls and lands each blow before the next, all at the same bonus', () => {
    expect(maul('A', [5, 3, 4, 5, 8]).A.hp).toBe(9);
  });

  test('lets an entry have a bonus of its own', () => {
    expect(maul('A', [1, 1, 10], { ...claws, and: [{ bonus: 0, damage: '1d8' }] }).A.hp).toBe(20);
  });

  test('can be shared out, with a target for each blow', () => {
    expect(maul(['A', 'B', 'A'], [9, 1, 9, 2, 9, 4])).toMatchObject({ A: { hp: 15 }, B: { hp: 18 } });
    expect(() => maul(['A', 'B'], undefined)).toThrow('Claw has 3 blows, so it takes one target or 3, not 2.');
  });

  test('skips later blows at someone who is out', () => {
    expect(maul(['A', 'A', 'B'], [9, 4, 9, 8], claws, 4)).toMatchObject({ A: { down: true }, B: { hp: 12 } });
  });

  test('has its later blows helped by what the first inflicts', () => {
    const hook = { bonus: 0, inflicts: { name: 'Prone', ac: -4 }, and: [{ damage: '5' }] };
    expect(maul('A', [11, 7], hook).A.hp).toBe(15);
  });

  test('cannot both harm and heal', () => {
    expect(() => maul('A', [], { damage: '1', and: [{ heal: '1' }] })).toThrow('cannot both harm and heal');
  });
});

describe('an area', () => {
  const crowd = [guard('Near', [5, 0]), guard('Edge', [25, 0]), guard('Far', [26, 0]), guard('Lost')];
  const hurt = (action, target, more = {}, others = crowd) =>
    atLeisure([caster({ damage: '3', ...action }, { at: [0, 0] }), ...others], [act('Spell', target, undefined, more)])
      .events.filter(({ type }) => type === 'wound')
      .map(({ who, amount }) => `${who.name} ${amount}`);

  test('that is a burst catches all within its radius, its user too', () => {
    expect(hurt({ burst: 20 }, 'Near')).toEqual(['Ilsa 3', 'Near 3', 'Edge 3']);
    expect(hurt({ burst: 1 }, undefined, { aim: [25, 0] })).toEqual(['Edge 3', 'Far 3']);
  });

  test('that is a cone is as long as its range, and has no bands', () => {
    expect(hurt({ cone: true, range: 25 }, 'Near')).toEqual(['Near 3', 'Edge 3']);
  });

  test.each([{ burst: 30 }, { cone: true, range: 30 }])('aimed off the map catches one: %o', (area) => {
    expect(hurt(area, 'Lost')).toEqual(['Lost 3']);
  });

  test('passes over those who are out, unless it only heals', () => {
    const fallen = guard('Fallen', [5, 0], { hp: 0, maxHp: 9 });
    expect(hurt({ burst: 9 }, 'Fallen', {}, [fallen])).toEqual(['Ilsa 3']);
    const cured = atLeisure([caster({ burst: 9, heal: '3' }, { at: [0, 0] }), fallen], [act('Spell', undefined)]);
    expect(cured.Fallen).toMatchObject({ hp: 3, out: false });
  });

  test("sets one attack roll against each one's AC, and then each who is hit saves", () => {
    const spray = caster({ cone: true, range: 30, bonus: 0, damage: '1d8', save: 'reflex' }, { at: [0, 0] });
    const line = [guard('A', [5, 0]), guard('B', [9, 0], { ac: 12 }), guard('C', [20, 0])];
    const { A, B, C } = atLeisure([spray, ...line], [act('Spell', 'C', [12, 6, 20, 1])]);
    expect([A.hp, B.hp, C.hp]).toEqual([17, 20, 14]);
  });
});

describe('a cost', () => {
  const fullHeal = { do: 'heal', target: 'Ilsa', amount: 99 };
  const spell = act('Spell', undefined);

  test('of an action cannot be healed before a sleep', () => {
    expect(camp(caster({ cost: 7 }), [spell, fullHeal]).Ilsa).toMatchObject({ hp: 23, unhealable: 7 });
    expect(camp(caster({ cost: 7 }), [spell, { do: 'sleep' }]).Ilsa).toMatchObject({ hp: 30, unhealable: 0 });
  });

  test('of a mode can', () => {
    const crush = { do: 'attack', by: 'Ilsa', mode: 'Psychic Crush', target: 'Grub', dice: [1] };
    expect(atLeisure([ilsa(), grub()], [crush, fullHeal]).Ilsa.hp).toBe(30);
  });

  test('must leave 1 HP, and brings on its coma after the action', () => {
    expect(() => camp(caster({ cost: 30 }), [spell])).toThrow('must keep 1');
    const after = atLeisure([caster({ cost: 5, damage: '2' }, { psionicDamage: 28 }), grub()], [act('Spell', 'Grub')]);
    expect(after).toMatchObject({ Ilsa: { coma: true }, Grub: { hp: 28 } });
  });

  test('in daily uses comes back with sleep', () => {
    expect(() => camp(caster({ perDay: 2 }), [spell, spell, spell])).toThrow(/step 3.*left before sleeping\./);
    expect(camp(caster({ perDay: 1 }), [spell, { do: 'sleep' }, spell]).Ilsa.usedToday).toEqual(['Spell']);
  });

  test('in charges does not', () => {
    expect(camp(caster({ charges: 2 }), [spell]).Ilsa.actions[0].charges).toBe(1);
    expect(() => camp(caster({ charges: 1 }), [spell, { do: 'sleep' }, spell])).toThrow('no use of Spell left.');
  });
});

describe('range', () => {
  const beyond = (action, feet, rules = {}) =>
    atLeisure(
      [ilsa({ at: [0, 0], actions: [{ damage: '1', ...action }] }), guard('A', [feet, 0], { ac: 0 })],
      [act(action.name, 'A')],
      rules,
    );

  test.each([
    [{ name: 'Sword', bonus: 0 }, 10],
    [{ name: 'Elbow', bonus: 0 }, 10],
    [{ name: 'Longbow', bonus: 0 }, 120],
    [{ name: 'Light crossbow', bonus: 0 }, 120],
    [{ name: 'Thrown axe', bonus: 0 }, 120],
    [{ name: 'Sling', bonus: 0, range: 40 }, 40],
  ])('of %o is %i ft, past which the blow is still taken, and the log says so', (action, range) => {
    expect(beyond(action, range).log.join()).not.toContain('ft away');
    const { A, log } = beyond(action, range + 1);
    expect([A.hp, log[1]]).toEqual([19, `A is ${range + 1} ft away, and ${action.name} reaches ${range} ft.`]);
  });

  test('has no limit for what needs no roll', () => {
    expect(beyond({ name: 'Curse' }, 9000).log.join()).not.toContain('ft away');
  });

  test('follows the settings', () => {
    expect(beyond({ name: 'Sword', bonus: 0 }, 6, { reach: 5 }).log[1]).toContain('reaches 5 ft');
  });
});

describe('an advance', () => {
  const charge = (to, more = {}) =>
    fight([ilsa({ at: [0, 0], ...more }), grub({ at: to })], [by('Ilsa', 'advance', { target: 'Grub' })]);

  test.each([
    [[30, 40], {}, [27, 36]],
    [[300, 400], {}, [72, 96]],
    [[50, 50], { move: 10 }, [7, 7]],
    [[3, 4], {}, [0, 0]],
  ])('on %o with %o ends at %o, and spends the turn', (to, more, at) => {
    expect(charge(to, more)).toMatchObject({ turn: 'Grub', Ilsa: { at } });
  });

  test('needs both to be on the map', () => expect(() => charge(undefined)).toThrow('Grub has no position'));
});
