// Dice for the table: rolled by the app, or asked for one handful at a time.

import { create } from 'zustand';
import type { Dice } from '../../dice/notation.ts';
import { type Purpose, type Roller, rollDice, seededDice } from '../../dice/roller.ts';
import { readTypedDice } from '../../files/typed-dice.ts';
import type { Roll } from '../../rules/state/events.ts';
import { Log, type TypedDie } from '../../rules/state/log.ts';
import { type DiceRequest, Refused } from '../../rules/state/refusal.ts';
import { Cancelled } from '../ui/toast.ts';
import { usePreferences } from './preferences.ts';

export const appDice: Roller = seededDice(crypto.getRandomValues(new Uint32Array(1))[0]!);

export interface DicePrompt {
  readonly request: DiceRequest;
  /** Throws an InputError if those dice cannot show what was typed. */
  answer(typed: string): void;
  rollThis(): void;
  rollTheRest(): void;
  cancel(): void;
}

export const useDicePrompt = create<DicePrompt | null>(() => null);

/** Work that is tried afresh with the dice so far, and refuses with `needsDice` until it has them all or a roller. */
type Attempt<Result> = (dice: readonly TypedDie[], roller: Roller | undefined) => Result;

/** Finishes `attempt` with rolled or typed dice, as the GM prefers. Rejects with Cancelled if they back out. */
export function withDice<Result>(attempt: Attempt<Result>, given: readonly TypedDie[] = []): Promise<Result> {
  return new Promise((resolve, reject) => {
    const finish = (settle: () => void): void => {
      useDicePrompt.setState(null, true);
      settle();
    };
    const goOn = (dice: readonly TypedDie[], roller?: Roller): void => {
      try {
        const result = attempt(dice, roller);
        finish(() => resolve(result));
      } catch (error) {
        if (!(error instanceof Refused) || error.refusal.code !== 'needsDice') throw error;
        ask(dice, error.refusal.details);
      }
    };
    const ask = (dice: readonly TypedDie[], request: DiceRequest): void => {
      const { count, sides, purpose, who } = request;
      const prompt: DicePrompt = {
        request,
        answer: (typed) => goOn([...dice, ...readTypedDice(typed, request)]),
        rollThis: () => goOn([...dice, ...Array.from({ length: count }, () => appDice.roll(1, sides, purpose, who))]),
        rollTheRest: () => goOn(dice, appDice),
        cancel: () => finish(() => reject(new Cancelled())),
      };
      useDicePrompt.setState(prompt, true);
    };
    goOn(given, usePreferences.getState().typedDice ? undefined : appDice);
  });
}

/** A roll that is no part of a step, such as a stat or a level's hit points. */
export function rollAtTable(dice: Dice, purpose: Purpose, who: string): Promise<Roll> {
  return withDice((typed, roller) => {
    const log = new Log(roller, typed);
    return log.lastRoll(dice, rollDice(log, dice, purpose, who));
  });
}
