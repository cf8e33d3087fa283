// How screens change the campaign. Each call is one undoable action.

import { InputError } from '../../base/input-error.ts';
import type { Campaign } from '../../files/campaign/campaign.ts';
import { apply } from '../../files/scenario/apply.ts';
import { houseRulesSchema } from '../../files/scenario/house-rules-schema.ts';
import { validate } from '../../files/validate.ts';
import { type HouseRules, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import type { GameEvent } from '../../rules/state/events.ts';
import { Refused } from '../../rules/state/refusal.ts';
import type { State } from '../../rules/state/state.ts';
import { type Renaming, renamed, underNewRules } from '../../rules/steps/change-rules.ts';
import type { Step } from '../../rules/steps/steps.ts';
import type { Taken } from '../../rules/steps/take-step.ts';
import { wholeAction } from '../../seats/whole-action.ts';
import { describeEvent } from '../../text/events.ts';
import { fieldInWords } from '../../text/fields.ts';
import { reporting, toast } from '../ui/toast.ts';
import { appDice, withDice } from './dice.ts';
import { commit, inTurn } from './history.ts';

export interface TakeOptions {
  /** Names the action in the log and on the undo button. */
  readonly note?: string;
  /** Other parts of the campaign to change in the same action. */
  readonly also?: (campaign: Campaign) => Partial<Campaign>;
  /** What led up to the steps, such as a roll for hit points. */
  readonly after?: readonly GameEvent[];
  /** Moves that set the map out first. Their coordinates would only clutter the log. */
  readonly layout?: readonly Step<'move'>[];
}

/**
 * Takes all the steps or none, and then passes any turns that are lost. A refusal is shown as a toast, and gives
 * undefined, as backing out of the dice does.
 */
export function take(steps: Step | readonly Step[], options?: TakeOptions): Promise<GameEvent[] | undefined> {
  return reporting(() => takeOrThrow(steps, options));
}

/** The same, for a screen with no log in view: what came of it is shown as a toast. */
export async function takeAndTell(steps: Step | readonly Step[]): Promise<void> {
  const events = await take(steps);
  if (events) tell(events);
}

export function tell(events: readonly GameEvent[]): void {
  toast(events.map(describeEvent).join(' '));
}

/** As `take`, for a form, which shows a refusal itself. */
export function takeOrThrow(steps: Step | readonly Step[], options: TakeOptions = {}): Promise<GameEvent[]> {
  return inTurn(async (now) => {
    const events = [...(options.after ?? [])];
    const through: State[] = [];
    let { state } = now.campaign;
    const play = async (step: Step): Promise<readonly GameEvent[]> => {
      if ('target' in step && step.target?.length === 0) throw new InputError('There is nobody to do that to.');
      const taken = await tryStep(now.rules, state, step);
      state = taken.state;
      through.push(state);
      return taken.events;
    };
    for (const step of options.layout ?? []) await play(step);
    for (const step of wholeAction(now.rules, [steps].flat(), () => state)) events.push(...(await play(step)));
    commit(now, { parts: { ...options.also?.(now.campaign), state }, events, through, note: options.note });
    return events;
  });
}

/** Takes a step with the table's dice, but changes no campaign. The step's own dice are the first few. */
export function tryStep(rules: Ruleset, state: State, step: Step): Promise<Taken & { state: State }> {
  return withDice((dice, roller) => {
    const outcome = apply(rules, state, { ...step, dice }, roller, { rollsTheRest: true });
    if (!outcome.ok) throw new Refused(outcome.refusal);
    return outcome;
  }, step.dice);
}

/** Replaces parts of the campaign that no step reaches, such as its foes. `edit` may throw an InputError. */
export function change(note: string, edit: (campaign: Campaign) => Partial<Campaign>): Promise<void> {
  return inTurn((now) => commit(now, { parts: edit(now.campaign), note }));
}

/** Checks new house rules and puts them in force, even in the middle of a fight. Every sheet follows a `renaming`. */
export function changeRules(note: string, edit: (house: HouseRules) => HouseRules, renaming?: Renaming): Promise<void> {
  return inTurn(async (now) => {
    const { campaign } = now;
    const house = validate(houseRulesSchema, edit(campaign.rules), fieldInWords);
    const { state, events } = underNewRules(now.rules, rulesetOf(house), campaign.state, appDice, renaming);
    const kept = renaming && {
      foes: campaign.foes.map((foe) => ({ ...foe, sheet: renamed(foe.sheet, renaming) })),
      encounters: campaign.encounters.map((each) => ({
        ...each,
        combatants: each.combatants.map((sheet) => renamed(sheet, renaming)),
      })),
    };
    commit(now, { parts: { rules: house, state, ...kept }, events, note });
  });
}
