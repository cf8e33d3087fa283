import { expect, test } from 'vitest';
import { chanceTogether, distributionOf, mean, sumOf } from './distribution.ts';
import { parseDice } from './notation.ts';

test('the same dice are worked out once', () => {
  const dice = parseDice('2d2+1');
  expect(distributionOf(dice)).toEqual({ least: 3, chances: [0.25, 0.5, 0.25] });
  expect(distributionOf(dice)).toBe(distributionOf(dice));
});

test('the largest dice keep their least chances, and add up as smaller handfuls do', () => {
  const [whole, half] = ['100d99', '50d99'].map((text) => distributionOf(parseDice(text)));
  const errors = sumOf(half, half).chances.map((chance, index) => Math.abs(whole.chances[index] / chance - 1));
  expect(Math.max(...errors)).toBeLessThan(1e-10);
  expect(whole.chances.at(-1) * 99 ** 100).toBeCloseTo(1, 10);
  expect(mean(whole)).toBeCloseTo(5000, 6);
});

test('two amounts are tested together without trying every pair', () => {
  const d1000 = distributionOf(parseDice('1d1000'));
  let tries = 0;
  expect(chanceTogether(d1000, d1000, (a, b) => ++tries > 0 && a + b > 1001)).toBeCloseTo(0.4995, 10);
  expect(tries).toBeLessThanOrEqual(2000);
});
