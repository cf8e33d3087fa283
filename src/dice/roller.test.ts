import { expect, test } from 'vitest';
import { SeededRoller } from './roller.ts';

/** With 399 degrees of freedom, fair dice pass 520 about once in 20,000 tries. */
function chiSquaredOfPairs(pair) {
  const draws = 40_000;
  const counts = new Array(400).fill(0);
  for (let index = 0; index < draws; index++) {
    const [a, b] = pair(index);
    counts[(a - 1) * 20 + b - 1]++;
  }
  return counts.reduce((sum, count) => sum + (count - draws / 400) ** 2 / (draws / 400), 0);
}

const first = (seed, stream) => new SeededRoller(seed, stream).roll(1, 20);

test.each([
  ['neighbouring seeds', (index) => [first(2 * index, 0), first(2 * index + 1, 0)]],
  ['neighbouring streams', (index) => [first(1, 2 * index), first(1, 2 * index + 1)]],
  ['one stream of two seeds', (index) => [first(1, index), first(2, index)]],
  [
    'the first two rolls of a stream',
    (index) => ((roller) => [roller.roll(1, 20), roller.roll(1, 20)])(new SeededRoller(3, index)),
  ],
])('%s are fair and unrelated', (_, pair) => expect(chiSquaredOfPairs(pair)).toBeLessThan(520));

test('a handful is the same dice rolled one by one', () => {
  const [together, singly] = [new SeededRoller(9), new SeededRoller(9)];
  expect(together.roll(3, 6)).toBe(singly.roll(1, 6) + singly.roll(1, 6) + singly.roll(1, 6));
});

test('a die may have a billion sides, as one that draws a seed does', () => {
  const roller = new SeededRoller(1);
  const faces = Array.from({ length: 100 }, () => roller.roll(1, 1e9));
  expect([Math.min(...faces) >= 1, Math.max(...faces) > 9e8, Math.max(...faces) <= 1e9]).toEqual([true, true, true]);
});
