// The checked way in to the rules: a step from outside is validated here, and then taken.

import { InputError } from '../../base/input-error.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { type Refusal, Refused, refusal } from '../../rules/state/refusal.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { State } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { type Taken, takeStep } from '../../rules/steps/take-step.ts';
import { fieldInWords } from '../../text/fields.ts';
import { checkedState, trusted } from '../campaign/game.ts';
import { validate } from '../validate.ts';
import { stepSchema } from './step-schema.ts';

export type Outcome =
  ({ readonly ok: true; readonly state: State } & Taken) | { readonly ok: false; readonly refusal: Refusal };

export interface ApplyOptions {
  /** Treat the step's own dice as the first few, and roll any more that it needs. */
  readonly rollsTheRest?: boolean;
}

/**
 * Takes one step and returns the new state, or else a refusal. `state` is never changed.
 * A step with no `dice` of its own is rolled with `roller`. With neither, the refusal is `needsDice` and says
 * which dice are wanted next: add them to the step and apply it again.
 */
export function apply(rules: Ruleset, state: State, step: Step, roller?: Roller, options: ApplyOptions = {}): Outcome {
  try {
    const scene = new Scene(rules, checkedState(state));
    const taken = takeStep(scene, validate(stepSchema, step, fieldInWords), roller, options.rollsTheRest);
    return { ok: true, state: trusted(scene.save()), ...taken };
  } catch (error) {
    return { ok: false, refusal: refusalFor(error) };
  }
}

/** Bad input as a refusal. Any other error is thrown on. */
export function refusalFor(error: unknown): Refusal {
  if (!(error instanceof InputError)) throw error;
  const reason = error instanceof Refused ? error.refusal : refusal('invalid', { cause: error.message });
  return { ...reason, message: error.message };
}
