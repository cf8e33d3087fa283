import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Dice } from './notation.ts';

/** Why dice are wanted, in words that can be shown to whoever rolls them. */
export type Purpose =
  | 'attack'
  | 'psionic damage'
  | 'damage'
  | 'healing'
  | `${string} save`
  | `rounds ${string}`
  | 'save to wake'
  | 'ability check'
  | 'psionic check'
  | 'most abilities'
  | 'manifest check'
  | 'ability table'
  | 'overnight healing'
  | 'initiative'
  | 'stat'
  | 'STR'
  | 'DEX'
  | 'MIND'
  | 'CHA'
  | 'hit points'
  | 'target'
  | 'roll';

/** Where every die comes from. */
export interface Roller {
  /** The total of `count` dice. `who` is the combatant or side that rolls. */
  roll(count: number, sides: number, purpose: Purpose, who: string): number;
}

export function rollDice(roller: Roller, dice: Dice, purpose: Purpose, who: string): number {
  let total = dice.plus;
  for (const { count, sides } of dice.handfuls) total += roller.roll(count, sides, purpose, who);
  return total;
}

/** Dice that will be rolled millions of times. Nearly all are one handful, which is then kept to hand. */
export interface ReadyDice extends Dice {
  /** 0 unless there is just one handful. */
  readonly count: number;
  readonly sides: number;
}

export function ready({ text, handfuls, plus }: Dice): ReadyDice {
  const { count, sides } = handfuls.length === 1 ? handfuls[0]! : { count: 0, sides: 0 };
  return { text, handfuls, plus, count, sides };
}

export function rollReady(roller: Roller, dice: ReadyDice, purpose: Purpose, who: string): number {
  return dice.count === 0
    ? rollDice(roller, dice, purpose, who)
    : dice.plus + roller.roll(dice.count, dice.sides, purpose, who);
}

/** Repeatable dice. Each stream of a seed is independent, so a simulation gives every trial its own. */
export class SeededRoller implements Roller {
  private generator: { next(): number };
  /** A change takes effect at the next `restart`. */
  seed: number;

  constructor(seed: number, stream: number = 0) {
    this.seed = seed;
    this.generator = generatorFor(seed, stream);
  }

  restart(stream: number): void {
    this.generator = generatorFor(this.seed, stream);
  }

  roll(count: number, sides: number): number {
    return count === 1 ? this.face(sides) : this.faces(count, sides);
  }

  private face(sides: number): number {
    // Scaling 32 bits favours no face of a die of up to 1,000 sides by more than one part in four million.
    const word = this.generator.next();
    if (sides >= 2 ** 15) return 1 + Math.floor(((word >>> 0) * sides) / 2 ** 32);
    // The same in two halves, since whole numbers are quicker than a double.
    return 1 + ((Math.imul(word >>> 16, sides) + (Math.imul(word & 0xffff, sides) >> 16)) >> 16);
  }

  private faces(count: number, sides: number): number {
    let total = 0;
    for (let die = 0; die < count; die++) total += this.face(sides);
    return total;
  }
}

/** The seed is a whole number from 0 to 4,294,967,295. */
export function seededDice(seed: number): Roller {
  return new SeededRoller(seed);
}

/** Sums are cut to 32 bits as they are made, since a larger number must be boxed to be passed. */
const GOLDEN = 0x9e3779b9 | 0;

// The generator's own seeding leaves neighbouring seeds with related first rolls, so all four words are hashed.
function generatorFor(seed: number, stream: number): { next(): number } {
  const a = scramble((seed + GOLDEN) | 0);
  const b = scramble(stream ^ a);
  const c = scramble((b + a) | 0);
  return xoroshiro128plusFromState([a, b, c, scramble((c + GOLDEN) | 0)]);
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
