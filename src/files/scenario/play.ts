// The checked way in to the rules: steps from outside are validated here, and then taken.

import { InputError, within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { type Refusal, Refused, refusal, refuse } from '../../rules/state/refusal.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { State } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { type Taken, takeStep } from '../../rules/steps/take-step.ts';
import { validate } from '../validate.ts';
import type { Scenario } from './scenario.ts';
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
    const scene = new Scene(rules, state);
    const taken = takeStep(scene, validate(stepSchema, step), roller, options.rollsTheRest);
    return { ok: true, state: scene.save(), ...taken };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const reason = error instanceof Refused ? error.refusal : refusal('invalid', { cause: error.message });
    return { ok: false, refusal: { ...reason, message: error.message } };
  }
}

export interface Played {
  readonly state: State;
  /** The start of the fight, if the scenario opens with one. */
  readonly opening: Taken | null;
  readonly steps: readonly Taken[];
}

/** The opening, if there is one, and then the steps. */
export function allTaken({ opening, steps }: Played): readonly Taken[] {
  return opening ? [opening, ...steps] : steps;
}

/** Starts a scenario's fight and takes its script. Throws an InputError that names the step that was refused. */
export function play(scenario: Scenario, roller: Roller): Played {
  const { rules, state, initiative, startsFight, script } = scenario;
  const scene = new Scene(rules, state);
  const opening = startsFight ? takeStep(scene, { do: 'start', initiative }, roller) : null;
  let events = 0;
  const steps = script.map((step, index) =>
    within(`step ${index + 1} (${step.do})`, () => {
      const taken = takeStep(scene, step, roller);
      events += taken.events.length;
      return events <= limits.events ? taken : refuse('pastLimit', { what: "The log's events", limit: limits.events });
    }),
  );
  return { state: scene.save(), opening, steps };
}
