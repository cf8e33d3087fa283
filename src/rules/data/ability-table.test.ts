import { expect, test } from 'vitest';
import { atLeisure, attack, by, grub, ilsa } from '../../../tests/support/table.ts';
import { abilityTable } from './ability-table.ts';

const use = (ability, target?, dice = [20]) => by('Ilsa', 'use', { ability, target, dice });
const after = (script, target = {}, user = {}, rules = {}) =>
  atLeisure([ilsa({ abilities: 20, at: [0, 0], ...user }), grub({ at: [5, 0], ...target })], script, rules);
const marks = ({ conditions }) => conditions.map(({ name }) => name);
const rest = (minutes) => ({ do: 'rest', minutes });
const hurt = (target) => ({ do: 'damage', target, amount: 1 });

// Feet that it reaches, HP that an hour of it costs with the first payment, and whether another gets a WILL save.
const rows = [
  ['Empathy', 60, 0, false],
  ['Telepathy', 5280, 7, true],
  ['Levitation', 0, 7, false],
  ['Clairvoyance', 120, 13, false],
  ['Telekinesis', 60, 61, true],
  ['Object Reading', 10, 0, false],
  ['Cell Adjustment', 10, 0, false],
  ['Clairaudience', 120, 7, false],
  ['Danger Sense', 30, 2, false],
  ['Hypnosis', 10, 0, true],
  ['Thought Reading', 60, 61, true],
  ['Body Equilibrium', 0, 7, false],
  ['Animal Rapport', 60, 0, false],
  ['Mind Mending', 10, 0, false],
  ['Pyrokinesis', 30, 0, false],
  ['Cloud Minds', 60, 61, true],
  ['Suspended Animation', null, 0, false],
  ['Precognition', 0, 0, false],
  ['Dimension Door', 360, 0, false],
  ['Astral Projection', 0, 4, false],
];

test('every row is tried here', () => expect(rows.map(([name]) => name)).toEqual(abilityTable.map(({ name }) => name)));

test.each(rows)('%s reaches %s ft, costs %i HP an hour, and forces a save: %s', (name, range, cost, saved) => {
  const sure = { ...use(name, range === null ? undefined : 'Grub'), dice: undefined };
  const { Ilsa, events } = after([sure, rest(60)], { at: [9000, 0] }, { hp: 99, mindBonus: 20 });
  const logged = (type) => events.find((event) => event.type === type);
  expect(logged('beyondRange')?.range ?? null).toBe(range);
  expect(99 - Ilsa.hp).toBe(cost);
  expect(logged('save')?.kind).toBe(saved ? 'will' : undefined);
});

test.each(['Telepathy', 'Hypnosis', 'Thought Reading', 'Cloud Minds'])('%s cannot touch the mindless', (name) => {
  expect(() => after([use(name, 'Grub')], { mindless: true })).toThrow('Grub is mindless');
});

test('one with a save and no target is used on something off the table', () => {
  const { Ilsa, log } = after([use('Hypnosis')]);
  expect([marks(Ilsa), log.length]).toEqual([[], 1]);
});

test.each([
  ['Clairvoyance', 'Blind'],
  ['Clairaudience', 'Deaf'],
])('%s leaves its user %s for just as long as it lasts', (name, mark) => {
  expect(marks(after([use(name), use(name)]).Ilsa)).toEqual([mark]);
  expect(marks(after([use(name), by('Ilsa', 'drop', { ability: name })]).Ilsa)).toEqual([]);
  expect(after([use(name), { do: 'clear', target: 'Ilsa', condition: mark }]).Ilsa.maintaining).toEqual([]);
});

test.each([
  ['Cell Adjustment', { hp: 15, psionicDamage: 9 }],
  ['Mind Mending', { hp: 10, psionicDamage: 5 }],
])('%s works once a day on each body, and a failure is no use of it', (name, healed) => {
  const patient = { hp: 10, maxHp: 30, psionicDamage: 9 };
  const cure = (target) => use(name, target, [20, 4]);
  expect(after([use(name, 'Grub', [1]), cure('Grub'), cure('Ilsa')], patient).Grub).toMatchObject(healed);
  expect(() => after([cure('Grub'), cure('Grub')], patient)).toThrow('cannot again until they have slept');
  expect(after([cure('Grub'), { do: 'sleep' }, cure('Grub')], patient).Grub.receivedToday).toEqual([name]);
});

test.each(['Cell Adjustment', 'Mind Mending'])('%s wakes nobody', (name) => {
  const { Grub } = after([use(name, 'Grub', [20, 6])], { hp: 5, maxHp: 30, psionicDamage: 6 });
  expect(Grub).toMatchObject({ coma: true, mayWake: true });
});

test.each([60, 6])('Hypnosis holds for an hour on a failed save, with rounds of %i seconds', (roundSeconds) => {
  const marked = (save, minutes) =>
    marks(after([use('Hypnosis', 'Grub', [20, save]), rest(minutes)], {}, {}, { roundSeconds }).Grub);
  expect([marked(15, 0), marked(14, 59), marked(14, 60)]).toEqual([[], ['Hypnotised'], []]);
});

test('Hypnosis fails on anyone of a higher level', () => {
  expect(() => after([use('Hypnosis', 'Grub')], { level: 8 })).toThrow('Grub is higher');
});

test('Animal Rapport lasts 10 minutes, or until the beast is hurt', () => {
  const then = (step) => marks(after([use('Animal Rapport', 'Grub'), step]).Grub);
  expect([then(rest(9)), then(rest(10)), then(hurt('Grub'))]).toEqual([['Befriended'], [], []]);
});

test('Pyrokinesis burns the mindless too, with no roll against AC', () => {
  expect(after([use('Pyrokinesis', 'Grub', [20, 5])], { mindless: true, ac: 99 }).Grub.hp).toBe(25);
});

test('Cloud Minds ends when its user attacks, hit or miss, and not for a harmless ability', () => {
  const then = (step) => after([use('Cloud Minds'), step], { mindBonus: 30 }).Ilsa;
  expect(then(use('Empathy'))).toMatchObject({ maintaining: ['Cloud Minds'], conditions: [{ name: 'Unnoticed' }] });
  expect(then(attack('Mind Thrust', [1]))).toMatchObject({ maintaining: [], conditions: [] });
});

test('Suspended Animation stops its user acting and healing until it is cleared', () => {
  const then = (...steps) => after([use('Suspended Animation'), ...steps], {}, { hp: 9, maxHp: 30 }).Ilsa;
  expect(then({ do: 'sleep' }).hp).toBe(9);
  expect(() => then(use('Empathy'))).toThrow('Ilsa is in a trance');
  expect(then({ do: 'clear', target: 'Ilsa', condition: 'In a trance' }, { do: 'sleep' }).hp).toBe(30);
});

test('Precognition is tried once between sleeps, win or lose', () => {
  expect(() => after([use('Precognition', undefined, [1]), use('Precognition')])).toThrow('before sleeping');
  expect(after([use('Precognition'), { do: 'sleep' }]).Ilsa.usedToday).toEqual([]);
});

test('Astral Projection ends with a wound, and not with psionic damage', () => {
  const then = (step) => after([use('Astral Projection'), step]).Ilsa.maintaining;
  expect([then({ ...hurt('Ilsa'), psionic: true }), then(hurt('Ilsa'))]).toEqual([['Astral Projection'], []]);
});
