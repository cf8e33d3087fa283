import { type Dice, parseDice } from '../../../dice/notation.ts';
import type { Remarks } from '../remarks.ts';
import type { Part } from './text.ts';

// In "1d4 + 5% chance of disease" and "1d4 + 1 point of Strength", what is added is not damage.
const DICE =
  /^\d{0,3}d\d{1,4}(?:\+\d{0,3}d\d{1,4})*(?:[+-]\d+(?![\d%d])| ?[+-] ?\d+(?![\d%]|\/[a-z]| ?(?!or\b|plus\b|and\b)[a-z]))?(?!\d)/i;
const RANGE = /^(\d{1,3}) ?- ?(\d{1,3})(?:\+(\d{1,3}))?(?![\dd])/i;
const FIXED = /^\d{1,4}(?![\d%d-]|[.,]\d)(?= ?(?:hp|hit points?|points?|pts?|damage|plus|or)\b| ?[^\sa-z]|$)/i;
const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];

/** Reads `1d6+2`, a range such as `2-8`, or a fixed number, if the text starts with one. */
export function readAmount(text: string, remarks: Remarks): Part<Dice> | undefined {
  if (/^[\d +-]*d[\dd +-]+$/i.test(text) && !/\d \d/.test(text)) return { value: parseDice(text), rest: '' };
  const [range, low, high, plus = 0] = RANGE.exec(text) ?? [];
  if (range !== undefined) {
    const dice = diceOfRange(Number(low) + Number(plus), Number(high) + Number(plus));
    if (dice && low !== '1') remarks.assume(dice, `The range ${range} is taken as ${dice.text}.`);
    return dice && { value: dice, rest: text.slice(range.length) };
  }
  const [written] = DICE.exec(text) ?? FIXED.exec(text) ?? [];
  return written === undefined ? undefined : { value: parseDice(written), rest: text.slice(written.length) };
}

/** The dice that a first-edition range stands for: 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceOfRange(low: number, high: number): Dice | undefined {
  if (high <= low) return undefined;
  const sidesOf = (count: number): number => (high - low) / count + 1;
  const usual = (count: number): boolean => count > 0 && USUAL_SIDES.includes(sidesOf(count));
  const count = [low, 1, 2, 3, 4, 5, 6].find(usual) ?? 1;
  return parseDice(`${count}d${sidesOf(count)}${low < count ? '' : '+'}${low - count}`);
}
