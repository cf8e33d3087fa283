// The baseline: one duel, hard-coded, with no rules to look up, no tactics and no statistics. Two minds of 30 HP
// trade Mind Thrusts at +5 against Psionic AC 14. One yardstick is the time that a million of them take.

import { repeat } from './measure.ts';

const words = Int32Array.of(0x2545f491, 0x6c078965, 0x5851f42d, 11);

/** xoshiro128**, scaled to a die. */
function roll(sides: number): number {
  const b = words[1]!;
  const c = words[2]! ^ words[0]!;
  const d = words[3]! ^ b;
  const five = Math.imul(b, 5);
  words[0]! ^= d;
  words[1] = b ^ c;
  words[2] = c ^ (b << 9);
  words[3] = (d << 11) | (d >>> 21);
  return 1 + (((Math.imul((five << 7) | (five >>> 25), 9) >>> 0) * sides * 2 ** -32) | 0);
}

/** The share of duels that the first to act wins. */
export function hardCodedDuels(count: number): number {
  let won = 0;
  for (let duel = 0; duel < count; duel++) {
    // Only the margins, HP less psionic damage, decide it.
    let first = 30;
    let second = 30;
    while (first > 0 || second > 0) {
      if (first > 0) {
        first--;
        if (roll(20) > 9) second -= roll(8);
        if (second < 0) break;
      }
      if (second > 0) {
        second--;
        if (roll(20) > 9) first -= roll(8);
        if (first < 0) break;
      }
    }
    if (second < 0) won++;
  }
  return won / count;
}

/** In seconds. */
export function yardstick(): number {
  return repeat(3, () => {
    const started = performance.now();
    const share = hardCodedDuels(1e6);
    if (Math.abs(share - 0.508) > 0.003) throw new Error(`The baseline is not the intended duel: ${share}.`);
    return (performance.now() - started) / 1000;
  });
}
