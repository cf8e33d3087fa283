import { expect, test } from 'vitest';
import { distributionOf } from './distribution.ts';
import { parseDice } from './notation.ts';

test('the same dice are worked out once', () => {
  const dice = parseDice('2d2+1');
  expect(distributionOf(dice)).toEqual({ least: 3, chances: [0.25, 0.5, 0.25] });
  expect(distributionOf(dice)).toBe(distributionOf(dice));
});
