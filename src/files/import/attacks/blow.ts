import type { Dice } from '../../../dice/notation.ts';
import type { Action } from '../../../rules/data/action.ts';
import { attackModes } from '../../../rules/data/modes.ts';

/** The fields of an action that a text can give outright. */
type Details = {
  -readonly [Field in Exclude<keyof Action, 'name' | 'bonus' | 'times' | 'damage' | 'and'>]?: Action[Field];
};

/** One kind of blow as it was written, such as "2 claws +3 (1d4 plus poison)". Any part may be missing. */
export interface WrittenBlow {
  name: string;
  count?: number;
  /** "+8/+3" is two. */
  bonuses: number[];
  /** Where a bonus stands that does not say "to hit", and so could be the plus of a magic weapon. */
  plus?: 'before' | 'after';
  /** "(1d3/1d3/1d6)" is three. */
  damages: Dice[];
  details: Details;
  noRoll?: boolean;
  /** Whatever else was said of it. */
  words: string;
}

/** The blows of one action. */
export type Routine = WrittenBlow[];

export function blankBlow(): WrittenBlow {
  return { name: '', bonuses: [], damages: [], details: {}, words: '' };
}

export function hasEffect({ damages, details }: WrittenBlow): boolean {
  return (
    damages.length > 0 || Boolean(details.psionicDamage ?? details.heal ?? details.psionicHeal ?? details.inflicts)
  );
}

export function hasArea({ details }: WrittenBlow): boolean {
  return details.cone === true || details.burst !== undefined;
}

const MODES = new Set(Object.keys(attackModes).map((name) => name.toLowerCase()));

/** Attacks that are not made with a limb or a weapon, and so never borrow another's damage. */
export function isUncanny({ name }: WrittenBlow): boolean {
  if (MODES.has(name.toLowerCase())) return true;
  return /\b(breath|breathes?|gaze|spells?|magic|special|spray|web|song|wail|shriek|see|none|nil)\b/i.test(name);
}

export function isWeapon({ name }: WrittenBlow): boolean {
  return /\b(weapons?|\w*sword|spear|axe|mace|club|dagger|staff|\w*bow|sling|javelin|flail|\w*hammer)\b/i.test(name);
}

/** Whether a text speaks of this blow: "1d6 claw" of "2 claws". */
export function isNamedIn({ name }: WrittenBlow, text: string): boolean {
  const stem = stemOf(name.split(/[ /]/).at(-1)!);
  return stem !== '' && text.split(/\P{L}+/u).some((word) => stemOf(word) === stem);
}

function stemOf(word: string): string {
  return word
    .toLowerCase()
    .replace(/ves$/, 'f')
    .replace(/e?s$|e$/, '');
}
