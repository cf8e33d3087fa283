import { useState } from 'react';
import { within } from '../../base/input-error.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Purpose } from '../../dice/roller.ts';
import type { GameEvent, Roll, Who } from '../../rules/state/events.ts';
import { describeRoll } from '../../text/sums.ts';
import { rollAtTable } from '../store/dice.ts';

export interface RolledNumber {
  /** For its `NumberField`. */
  readonly field: { value: string; hint: string | undefined; onChange: (event: { target: { value: string } }) => void };
  readonly value: number;
  readonly roll: (dice: string, who: string) => Promise<void>;
  /** The roll for the log, unless it was typed over. */
  readonly events: (who: Who) => GameEvent[];
}

/** A number on a form that may be typed or rolled. A roll gives at least 1. */
export function useRolledNumber(what: string, purpose: Purpose): RolledNumber {
  const [{ text, roll }, set] = useState<{ text: string; roll?: Roll }>({ text: '' });
  return {
    field: { value: text, hint: roll && describeRoll(roll), onChange: ({ target }) => set({ text: target.value }) },
    value: Number(text),
    async roll(dice, who) {
      const rolled = await rollAtTable(
        within(`The dice for ${what}`, () => parseDice(dice)),
        purpose,
        who,
      );
      set({ text: String(Math.max(1, rolled.total)), roll: rolled });
    },
    events: (who) => (roll ? [{ type: 'rolled', who, what, roll }] : []),
  };
}
