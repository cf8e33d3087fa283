import { expect, test } from 'vitest';
import { revised } from './revised.ts';

const opened = { ac: 11, level: 1, weapon: { name: 'Club', damage: '1d4' }, abilities: ['Empathy'] };
const both = (mine, theirs) =>
  revised('Rat', { opened, typed: { ...opened, ...mine }, current: { ...opened, ...theirs } });

test.each([
  ['different fields', { level: 3 }, { ac: 18 }, { level: 3, ac: 18 }],
  ['the same change', { ac: 18, level: 2 }, { ac: 18 }, { ac: 18, level: 2 }],
  ['a field added and one cleared', { notes: 'Bites.' }, { weapon: undefined }, { notes: 'Bites.', weapon: undefined }],
  [
    'different parts of one field',
    { weapon: { name: 'Mace', damage: '1d4' } },
    { weapon: { name: 'Club', damage: '1d6' } },
    { weapon: { name: 'Mace', damage: '1d6' } },
  ],
])('both edits are kept: %s', (_, mine, theirs, expected) => {
  expect(both(mine, theirs)).toEqual({ ...opened, ...expected });
});

test.each([
  [{ ac: 12 }, { ac: 18 }],
  [{ abilities: [] }, { abilities: ['Empathy', 'Telepathy'] }],
  [{ weapon: undefined }, { weapon: { name: 'Club', damage: '1d6' } }],
])('%o and %o cannot both be kept', (mine, theirs) => {
  expect(() => both(mine, theirs)).toThrow('Rat was changed in the same place');
});

test('what has gone is not brought back', () => {
  expect(() => revised('Rat', { opened, typed: opened, current: undefined })).toThrow('Rat was removed');
});
