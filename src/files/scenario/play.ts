import { within } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import type { Roller } from '../../dice/roller.ts';
import { refuse } from '../../rules/state/refusal.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { State } from '../../rules/state/state.ts';
import { type Taken, takeStep } from '../../rules/steps/take-step.ts';
import type { Scenario } from './scenario.ts';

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
