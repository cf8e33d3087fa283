import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../base/input-error.ts';
import { distributionOf, mean } from './distribution.ts';
import { average, highest, lowest, parseDice } from './notation.ts';

test.each([
  ['1D20', '1d20'],
  ['d8', '1d8'],
  [' 3d6 + 2 ', '3d6+2'],
  ['2 d 6', '2d6'],
  ['1 D8 + d 4', '1d8+1d4'],
  ['1d4–1', '1d4-1'],
  ['1d4 − 1', '1d4-1'],
  ['2d6+1d4+3-1', '2d6+1d4+2'],
  ['7', '7'],
])('%s reads as %s', (typed, text) => expect(parseDice(typed).text).toBe(text));

test.each([
  ['', 'not dice'],
  ['2d', 'not dice'],
  ['1d6 2', 'not dice'],
  ['1 2d6', 'not dice'],
  ['1d6++1', 'not dice'],
  ['0d6', 'at least one die'],
  ['1d0', 'at least one die'],
  ['2d6-1d4', 'takes dice away'],
  ['101d6', '100 dice'],
  ['1d1001', '1000 sides'],
  ['100d1000', 'can roll past'],
  ['1+'.repeat(1e6), '100 characters'],
])('refusal %#', (typed, cause) => expect(() => parseDice(typed)).toThrow(cause));

test('any text is dice that read back the same, or is refused', () => {
  const nearDice = fc.string({ unit: fc.constantFrom(...'0123456dD+-– x') });
  const readsOrRefuses = (text) => {
    try {
      const dice = parseDice(text);
      expect(parseDice(dice.text)).toEqual(dice);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(fc.property(fc.oneof(nearDice, fc.string({ unit: 'binary' })), readsOrRefuses), { seed: 1, numRuns: 3000 });
});

test('a distribution matches counting every roll', () => {
  const dice = parseDice('2d6+1d4-1');
  const counts = new Array(highest(dice) - lowest(dice) + 1).fill(0);
  for (let roll = 0; roll < 144; roll++) counts[(roll % 6) + (Math.floor(roll / 6) % 6) + Math.floor(roll / 36)]++;
  const distribution = distributionOf(dice);
  expect(distribution).toEqual({ least: 2, chances: counts.map((count) => expect.closeTo(count / 144, 12)) });
  expect(mean(distribution)).toBeCloseTo(average(dice), 12);
});

test('dice that would be too long to read back, once written in full, are refused', () => {
  expect(() => parseDice(`${'d2+'.repeat(30)}1`)).toThrow(/written in full/);
});
