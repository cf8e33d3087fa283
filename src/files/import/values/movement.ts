// Each of the old games has its own scale for movement. Here an unburdened human's is 120.

import type { Remarks } from '../remarks.ts';
import type { Part } from './text.ts';

export const HUMAN_MOVE: number = 120;

/** What an unburdened human's is: in inches, in feet by the turn, in Basic Fantasy, and from the third edition on. */
const human = { inches: 12, turn: HUMAN_MOVE, round: 40, speed: 30 };

const UNIT = String.raw`(?: ?(["”″]|''|’’)| ?(['’′]|ft\b\.?|feet\b))?`;
const RATE = new RegExp(
  String.raw`^(\()?(\d{1,6})(?![\d%]|d\d|[.,]\d|-\d)${UNIT}(?: ?\( ?(\d{1,3})${UNIT} ?\)| \(human (\d{1,3})\)|\))?`,
  'i',
);
/** One who cannot walk, or is only said to swim or fly, moves at the next rate given. */
const NO_WALKING =
  /^(?:0(?:['’′"”]| ?ft\b\.?)?(?!\d)[ ,/(]*)?(?:(?:fly|fl|swim|sw|burrow|climb|walk)\w*\W{0,3}?(?=\(?\d))?(?=\(?\d)/i;

export interface Clues {
  /** It is labelled "Speed", or the creature has the saves of the third edition. */
  readonly isSpeed: boolean;
  /** Its AC is given the old way, downward, or those beside it move by the turn. */
  readonly isOldStyle: boolean;
}

/** Whether the rates of all the creatures in a text are in feet by the turn, which one of 60 alone does not show. */
export function areByTheTurn(rates: readonly string[]): boolean {
  const feet = rates.map((rate) => Number.parseInt(rate, 10)).filter((rate) => rate >= 20);
  return feet.some((rate) => rate >= 90) && feet.every((rate) => rate % 30 === 0);
}

/** Reads `12`, `9"`, `120' (40')`, `30 ft.` or `60 (human 40)`. Words such as "near" are no rate. */
export function readMovement(text: string, clues: Clues, remarks: Remarks): Part<number | undefined> {
  const skipped = text.endsWith('(human 120)') ? '' : (NO_WALKING.exec(text)?.[0] ?? '');
  const [written, isBracketed, figure, inches, feet, third, , , stated] = RATE.exec(text.slice(skipped.length)) ?? [];
  if (written === undefined) return { value: undefined, rest: text };
  const rate = Number(figure);
  const rest = skipped || text[written.length] === '/' ? text : text.slice(written.length);
  const scale = stated ? Number(stated) : isBracketed ? human.round : scaleOf(rate, inches, feet, Number(third), clues);
  if (stated && scale === HUMAN_MOVE) return { value: rate, rest };
  const how = scale === HUMAN_MOVE ? 'as it is here' : `and is scaled to ${HUMAN_MOVE}`;
  remarks.assume(null, `Movement is read as if an unburdened human's is ${scale}, ${how}.`);
  return { value: Math.round((rate * HUMAN_MOVE) / (scale || HUMAN_MOVE)), rest };
}

function scaleOf(
  rate: number,
  inches: string | undefined,
  feet: string | undefined,
  third: number,
  clues: Clues,
): number {
  if (inches || (!feet && (rate < 20 || rate % 5 !== 0))) return human.inches;
  if (Math.abs(third * 3 - rate) <= 3) return human.turn;
  if (clues.isSpeed) return human.speed;
  return rate >= 90 || (clues.isOldStyle && rate % 30 === 0) ? human.turn : human.round;
}
