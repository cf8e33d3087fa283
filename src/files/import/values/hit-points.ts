import { InputError } from '../../../base/input-error.ts';
import { limits } from '../../../base/limits.ts';
import { quote } from '../../../base/names.ts';
import { average, type Dice, parseDice } from '../../../dice/notation.ts';
import { hitPointsFrom } from '../../../rules/mechanics/character.ts';
import type { Remarks } from '../remarks.ts';
import { amountOf } from './damage.ts';
import { type Part, runsOn, unreadable } from './text.ts';

export interface HitDice {
  readonly level: number;
  readonly dice: Dice;
  /** They were written as dice, and not as a size. */
  readonly isSpeltOut: boolean;
  /** Hit points given beside them, as in `3d8+6 (19 hp)`. */
  readonly hp?: string;
  /** Basic Fantasy puts the attack bonus here, as in `9 (+8)`. */
  readonly bonus?: number;
}

const HIT_DIE = 8;
const ONLY_POINTS = /^(\d{0,3}d\d{1,4}(?:[+-]\d{1,4})?|(?:1-)?\d{1,4}) ?(?:hp|hit points?)\b/i;
const FRACTION = /^(?:(½|1\/2|0?[.,]5)|¼|1\/[348]|0?[.,]25)(?: ?d(\d{1,2}))?( ?[+-] ?\d{1,3})?/i;
const WHOLE = /^(\d{1,3})(?: ?([+-]) ?(\d{1,4})(?![\dd])(?: ?(?:hp|hit points?)\b(?! ?\d))?)?/i;
const DICE = /^(\d{0,3})d\d{1,4}(?:\+\d{0,3}d\d{1,4}){0,20}(?: ?[+-] ?\d{1,4}(?![\dd]))?/i;
/** A second size: "5 to 8", "5--7", "4, 6 or 8", or the next column of a table. */
const ANOTHER_SIZE =
  /^(?:(?:-+|\.\.+|…|to|or|and|thru|through) ?\d|[,;]? ?\d{1,2}(?!\d)(?:\+\d)?[* ]*(?:$|[,;(\d]|or |to |and ))/i;
/** A giant's `8+1d2`, which the first edition prints as `8+1-2`. */
const PLUS_A_DIE = /^(\d{1,2}) ?\+ ?1[d-](\d{1,2})(?: ?(?:hp|hit points?)\b)?/i;
const STARS = /^[ *†‡]*/;
const POINTS_BESIDE = /^\(? ?(\d[\d ,/]{0,400}?) ?(?:hp|hit points?)(?: each)? ?\)?|^\((\d{1,4})\)/i;

/** Reads `4+1`, `1-1`, `½`, `3d8+6 (19 hp)`, `3* (13hp)` or `1d4 hp`. */
export function readHitDice(text: string, remarks?: Remarks): Part<HitDice> {
  const { value, rest: after } = diceIn(text, remarks);
  const [starred] = STARS.exec(after)!;
  const [bonusText = '', bonus] = /^\( ?\+(\d{1,2}) ?\)[ *]*/.exec(after.slice(starred.length)) ?? [];
  const left = after.slice(starred.length + bonusText.length);
  const [beside = '', labelled, alone] = POINTS_BESIDE.exec(left) ?? [];
  const rest = left.slice(beside.length);
  if (runsOn(after) || ANOTHER_SIZE.test(rest.trimStart())) throw unreadableHitDice(text);
  return {
    value: { ...value, hp: labelled ?? alone, bonus: bonus === undefined ? undefined : Number(bonus) },
    rest,
  };
}

function diceIn(text: string, remarks: Remarks | undefined): Part<HitDice> {
  const part = (written: string, level: number, dice: string, isSpeltOut: boolean = false): Part<HitDice> => ({
    value: { level: Math.max(1, level), dice: parseDice(dice), isSpeltOut },
    rest: text.slice(written.length),
  });
  const [points, amount] = ONLY_POINTS.exec(text) ?? [];
  if (points !== undefined) {
    const dice = amount!.replace(/^1-/, '1d');
    const level = Math.floor((2 * average(parseDice(dice))) / (HIT_DIE + 1));
    if (level > 1) remarks?.assume(level, `With ${points} and no Hit Dice, the level is taken as ${level}.`);
    return part(points, Math.min(level, limits.level), dice, true);
  }
  const [fraction, half, die = HIT_DIE, added = ''] = FRACTION.exec(text) ?? [];
  if (fraction !== undefined) return part(fraction, 1, `1d${Math.ceil(Number(die) / (half ? 2 : 4))}${added}`);
  const [giant, size, extra] = PLUS_A_DIE.exec(text) ?? [];
  if (giant !== undefined) return part(giant, Number(size), `${size}d${HIT_DIE}+1d${extra}`);
  const [dice, first] = DICE.exec(text) ?? [];
  if (dice !== undefined) return part(dice, Number(first), dice, true);
  const [whole, count, sign = '+', plus = 0] = WHOLE.exec(text) ?? [];
  // "1-1" is one die less one, but "3-8" is a choice of sizes.
  if (whole === undefined || (sign === '-' && Number(plus) > Number(count))) throw unreadableHitDice(text);
  if (Number(count) === 0) return part(whole, 1, `1d${HIT_DIE / 2}${sign}${plus}`);
  return part(whole, Number(count), `${count}d${HIT_DIE}${sign}${plus}`);
}

function unreadableHitDice(text: string): InputError {
  return unreadable('The Hit Dice', text, 'Give one size, like 4, 4+1, 1/2 or 3d8+6.');
}

export interface HitPoints {
  readonly hp: readonly number[] | Dice;
  readonly maxHp?: number;
  /** The dice in `19 (3d8+6)`. */
  readonly dice?: Dice;
}

// After a comma, "2 claws" is the next clause and not one more creature.
const LIST = /^\d{1,9}(?:(?: ?[,/&] ?|,? and | )\d{1,9}(?!\d| ?(?!and\b|ea\b|each\b|hp\b)[a-z×])){0,1000}/i;
const TRAILING = /^ ?(?:hp\b ?)?(?:\(?(?:each|ea|apiece)\b\.?\)?)?(?: ?\((\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?)\))?/i;
const RANGE = /^\d{1,3} ?- ?\d{1,3}(?![\dd])/i;

/** Reads `19`, `4 each`, `12, 15, 13`, `12/20` or dice. `count` is the head count, if one was given. */
export function readHitPoints(text: string, count: number | undefined, remarks: Remarks): Part<HitPoints> {
  const [written] = DICE.exec(text) ?? RANGE.exec(text) ?? [];
  const rolled = written && amountOf(written, remarks);
  if (rolled) return { value: { hp: rolled }, rest: text.slice(written.length) };
  const [list] = LIST.exec(text) ?? [];
  if (list === undefined || runsOn(text.slice(list.length)))
    throw unreadable('The hit points', text, 'Write them like 19, or 12, 15, 13 for several.');
  if (/^\d{1,2}[, ]\d{3}$/.test(list))
    throw new InputError(`The hit points ${quote(list)} may be one number or two. Close the gap, or write "and".`);
  const hp = list.match(/\d+/g)!.map(Number);
  const [trailing, dice] = TRAILING.exec(text.slice(list.length))!;
  const rest = text.slice(list.length + trailing.length);
  const [now, most] = hp as [number, number];
  if (hp.length === 2 && list.includes('/') && count !== 2 && now <= most)
    return { value: remarks.assume({ hp: [now], maxHp: most }, `${list} is ${now} hit points of ${most}.`), rest };
  return { value: { hp, dice: dice === undefined ? undefined : parseDice(dice) }, rest };
}

/** What a creature has when its dice are not rolled. */
export function averageHitPoints(dice: Dice): number {
  return hitPointsFrom(Math.floor(average(dice)));
}
