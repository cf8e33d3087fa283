import { within } from '../../base/input-error.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Purpose } from '../../dice/roller.ts';
import type { GameEvent, Roll, Who } from '../../rules/state/events.ts';
import { describeRoll } from '../../text/sums.ts';
import { rollAtTable } from '../store/dice.ts';

/** A number on a form that may be typed or rolled. Typing over it drops the roll. */
export interface RolledNumber {
  readonly text: string;
  readonly roll?: Roll;
}

export const unrolled: RolledNumber = { text: '' };

/** A roll gives at least 1. */
export async function rollNumber(dice: string, purpose: Purpose, who: string): Promise<RolledNumber> {
  const roll = await rollAtTable(
    within(`The dice for ${purpose}`, () => parseDice(dice)),
    purpose,
    who,
  );
  return { text: String(Math.max(1, roll.total)), roll };
}

/** For its `NumberField`. */
export function fieldProps(
  { text, roll }: RolledNumber,
  set: (typed: RolledNumber) => void,
): { value: string; hint: string | undefined; onChange(event: { target: { value: string } }): void } {
  return { value: text, hint: roll && describeRoll(roll), onChange: ({ target }) => set({ text: target.value }) };
}

/** Its roll, for the log. */
export function rolled({ roll }: RolledNumber, who: Who, what: string): GameEvent[] {
  return roll ? [{ type: 'rolled', who, what, roll }] : [];
}
