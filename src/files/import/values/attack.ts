import type { Dice } from '../../../dice/notation.ts';
import type { Remarks } from '../remarks.ts';
import { readAmount } from './damage.ts';
import { remainder, trimmed } from './text.ts';

/** The first attack in a list of them. */
export interface Attack {
  readonly name?: string;
  readonly bonus?: number;
  readonly damage?: Dice;
  /** Whether the text says more than the fields above hold. */
  readonly hasMore: boolean;
}

const TIMES = /^(\d{1,2}(?:\/\d)?)(?![\dd])(?: ?[x×](?![a-z]))? ?/i;
const NAME =
  /^(?:\+\d{1,2} (?!melee|ranged|to hit))?\p{L}(?:(?! (?:or|and|x ?\d|d\d))[\p{L}\p{M}'’ ]|-(?=\p{L})){0,80}/iu;
const REPEATS = /^ ?[x×] ?\d/i;
const BONUS = /^ ?\(?([+-]) ?(\d{1,3})(?![\dd])((?:\/[+-]\d{1,2})*)(?: (?:to hit|melee|ranged|missile|touch))*\)?/i;
// A remark such as "(two-handed)" or "(10 ft)" can come before the damage.
const BEFORE_DAMAGE = /^[ ,:]*(?:\((?![^()]{0,40}\d?d\d|\d+(?:-\d| ?hp| ?\)))[^()]{1,40}\) ?)?(?:for )?\(? ?/i;

/** Reads `2 claws (1d3), bite (1d6)`, `1 × spear (1d6 or by weapon)`, `Claw +6 (1d4+4)` or just `1 bite`. */
export function readAttack(text: string, remarks: Remarks): Attack {
  let rest = trimmed(text, '[ ', '');
  const take = (pattern: RegExp): readonly (string | undefined)[] => {
    const found = pattern.exec(rest) ?? [''];
    rest = rest.slice(found[0].length);
    return found;
  };
  const [, times = '1'] = take(TIMES);
  const [name] = take(NAME);
  const [repeats] = take(REPEATS);
  const [, sign, amount, further] = take(BONUS);
  const [gap] = take(BEFORE_DAMAGE);
  // Outside brackets, a plain number starts the next attack, as in "2 claws, 1 bite".
  const damage = gap!.includes('(') || /^\d*d\d|^\d+-\d/i.test(rest) ? readAmount(rest, remarks) : undefined;
  const left = remainder((damage?.rest ?? rest).replace(/^ ?(hp|damage|points?)\b/i, ''));
  return {
    name: name?.trim() || undefined,
    bonus: amount === undefined ? undefined : Number(`${sign}${amount}`) + 0,
    damage: damage?.value,
    hasMore: times !== '1' || Boolean(repeats || further || left || gap!.includes(')')),
  };
}

/** Microlite20 gives attacks no label: they follow the AC, as `Claw +6 (1d4+4)`. */
export function looksLikeAttack(text: string): boolean {
  return /^(\d{1,2} )?[\p{L}'’ -]{1,60} ?[+-] ?\d{1,2}[^(),;]{0,30}\( ?\d/u.test(text);
}
