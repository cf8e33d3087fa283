import { InputError } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { quote } from '../base/names.ts';
import { remembered } from '../base/remembered.ts';

/** Dice of one size that are rolled together, such as 2d6. */
interface Handful {
  readonly count: number;
  readonly sides: number;
}

/** A sum of dice and a constant, such as 2d6+1. */
export interface Dice {
  readonly text: string;
  readonly handfuls: readonly Handful[];
  readonly plus: number;
}

const TERM = /^(?:(\d*)\s*d\s*(\d+)|(\d+))$/;
const LONGEST = 100;

/** Reads `1D20`, `d8`, `3 d 6 + 2`, `1d4–1` or a plain number, and throws an InputError for anything else. */
export const parseDice: (notation: string) => Dice = remembered(read);

function read(notation: string): Dice {
  const refuse = (cause: string): never => {
    throw new InputError(`${quote(notation)} ${cause}.`);
  };
  if (notation.length > LONGEST) refuse(`is longer than the limit of ${LONGEST} characters for dice`);
  const handfuls: Handful[] = [];
  let plus = 0;
  const plain = notation.toLowerCase().replace(/[‐-―−]/g, '-');
  for (const part of plain.trim().split(/(?=[+-])/)) {
    const negative = part.startsWith('-');
    const [term, count, sides, constant] = TERM.exec(part.replace(/^[+-]/, '').trim()) ?? [];
    if (term === undefined) refuse('is not dice; write them like 1d8 or 2d6+1');
    if (constant !== undefined) plus += negative ? -Number(constant) : Number(constant);
    else if (negative) refuse('takes dice away; only a number can be subtracted');
    else handfuls.push({ count: Number(count || 1), sides: Number(sides) });
  }
  if (handfuls.some(({ count, sides }) => count < 1 || sides < 1)) refuse('needs at least one die and one side');
  if (handfuls.reduce((sum, { count }) => sum + count, 0) > limits.diceCount)
    refuse(`is past the limit of ${limits.diceCount} dice`);
  if (handfuls.some(({ sides }) => sides > limits.dieSides)) refuse(`is past the limit of ${limits.dieSides} sides`);
  const dice = { text: write(handfuls, plus), handfuls, plus };
  if (dice.text.length > LONGEST) refuse(`is longer, written in full, than the limit of ${LONGEST} characters`);
  if (highest(dice) > limits.hp || !(Math.abs(plus) <= limits.hp)) refuse(`can roll past the limit of ${limits.hp}`);
  return dice;
}

function write(handfuls: readonly Handful[], plus: number): string {
  const terms = handfuls.map(({ count, sides }) => `${count}d${sides}`);
  if (plus !== 0 || terms.length === 0) terms.push(String(plus));
  return terms.join('+').replace('+-', '-');
}

export function lowest(dice: Dice): number {
  return dice.handfuls.reduce((sum, { count }) => sum + count, dice.plus);
}

export function highest(dice: Dice): number {
  return dice.handfuls.reduce((sum, { count, sides }) => sum + count * sides, dice.plus);
}

export function average(dice: Dice): number {
  return (lowest(dice) + highest(dice)) / 2;
}
