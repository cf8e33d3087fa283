import { type Dice, parseDice } from '../../../dice/notation.ts';
import type { Remarks } from '../remarks.ts';

const RANGE = /^(\d{1,3}) ?(?:-{1,2}|to) ?(\d{1,3})(?:\+(\d{1,3}))?$/i;
const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/** Reads `1d6+2`, `2d6 plus 1d4`, a range such as `2-8`, or a fixed number. A range that runs backward is none. */
export function amountOf(text: string, remarks: Remarks | undefined): Dice | undefined {
  const [range, low, high, plus = 0] = RANGE.exec(text) ?? [];
  if (range === undefined) return parseDice(text.replace(/plus/gi, '+'));
  const dice = diceOfRange(Number(low) + Number(plus), Number(high) + Number(plus));
  if (dice && low !== '1') remarks?.assume(dice, `The range ${range} is taken as ${dice.text}.`);
  return dice;
}

/** The dice that a first-edition range stands for: 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceOfRange(low: number, high: number): Dice | undefined {
  if (high <= low) return undefined;
  const sidesOf = (count: number): number => (high - low) / count + 1;
  const usual = (count: number): boolean => count > 0 && USUAL_SIDES.includes(sidesOf(count));
  const count = [low, 1, 2, 3, 4, 5, 6].find(usual) ?? 1;
  return parseDice(`${count}d${sidesOf(count)}${low < count ? '' : '+'}${low - count}`);
}
