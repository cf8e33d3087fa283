// Whether a seat may take a step. It is tried on the game as the players see it, so no refusal can hold a secret.

import { InputError } from '../base/input-error.ts';
import { listed } from '../base/words.ts';
import { seededDice } from '../dice/roller.ts';
import type { Game } from '../files/campaign/game.ts';
import { refusalFor } from '../files/scenario/apply.ts';
import { stepSchema } from '../files/scenario/step-schema.ts';
import { fieldOf, isRecord, validate } from '../files/validate.ts';
import type { Plan } from '../rules/data/plan.ts';
import { spotAt } from '../rules/mechanics/geometry.ts';
import type { Actor } from '../rules/state/actor.ts';
import { refuse } from '../rules/state/refusal.ts';
import { Scene } from '../rules/state/scene.ts';
import { caughtBy, planFor } from '../rules/steps/aiming.ts';
import { type ActionStep, isActionStep, type Step } from '../rules/steps/steps.ts';
import { takeStep } from '../rules/steps/take-step.ts';
import { fieldInWords } from '../text/fields.ts';
import { inSight } from './acquaintance.ts';
import { feetTo, isTooFar, needsFight, OUT_OF_THE_SCENE } from './allowed.ts';
import { targetOf } from './choices.ts';
import { ownDice, type TypedHandful } from './own-dice.ts';
import { characterAt, momentOf, type Sight, sightOf } from './sight.ts';
import type { Seat, SeatRefusal, SeatStep, Target, ViewOptions } from './view.ts';
import { oddsIn } from './view-for.ts';

export type SeatRefused = { readonly ok: false; readonly refusal: SeatRefusal };

/** A step that the seat may take. All of it is fit for the seat to see. */
export interface Allowed {
  readonly ok: true;
  /** "Ilsa: Ego Whip on Cultist 2". */
  readonly summary: string;
  /** Those in sight whom an area would catch. */
  readonly caught: readonly Target[];
}

/** Whether the seat may take this step, which can be anything that it sent. Nothing is rolled or changed. */
export function checkAsSeat(game: Game, seat: Seat, step: SeatStep, options: ViewOptions = {}): Allowed | SeatRefused {
  const sight = sightOf(game);
  const checked = checkStep(sight, seat, step);
  if (!checked.ok) return checked;
  const { scene, by, plan, targets, step: asked } = checked;
  const oddsAgainst = oddsIn(sight, options);
  const caught = plan?.area ? caughtBy(scene, by, plan, asked as ActionStep) : [];
  const what = plan?.name ?? [asked.do, fieldOf(asked, 'mode') ?? fieldOf(asked, 'ability') ?? []].flat().join(': ');
  const whom = [...new Set((plan?.area ? caught.map(({ actor }) => actor) : targets).map(({ name }) => name))];
  const on = plan?.area ? `, catching ${listed(whom) || 'nobody'}` : whom.length > 0 ? ` on ${listed(whom)}` : '';
  return {
    ok: true,
    summary: `${by.name}: ${what}${on}`,
    caught: caught.map(({ actor }) => ({ ...targetOf(scene, by, plan, actor, oddsAgainst), tooFar: false })),
  };
}

type OwnStep = Step<SeatStep['do']>;

export interface CheckedStep {
  readonly ok: true;
  /** The scene as the players see it, and those in it. */
  readonly scene: Scene;
  readonly by: Actor;
  readonly targets: readonly Actor[];
  readonly step: OwnStep;
  readonly plan: Plan | null;
  readonly handfuls: readonly TypedHandful[];
}

const ownSteps: readonly Step['do'][] = ['attack', 'strike', 'act', 'use', 'advance', 'defend', 'drop', 'wait', 'pass'];
const rulings = ['caught', 'modifier', 'saveModifier'] as const;

export function checkStep(sight: Sight, seat: Seat, request: unknown): CheckedStep | SeatRefused {
  const no = (message: string, code: 'notAllowed' | 'stale' = 'notAllowed'): SeatRefused => ({
    ok: false,
    refusal: { code, details: {}, message },
  });
  const character = characterAt(sight, seat);
  if (!character) return no('This seat has no character to act for.');
  if (!inSight(character)) return no(OUT_OF_THE_SCENE);
  try {
    if (!isRecord(request)) throw new InputError('It must be a step, such as { do: pass }.');
    const { moment = momentOf(sight), ...fields } = request;
    if (moment !== momentOf(sight)) return no('The game has moved on since you chose that. Choose again.', 'stale');
    const mayBeOwn = ownSteps.includes(fields.do as Step['do']);
    if (!mayBeOwn) return no(`A player's step is one of ${listed(ownSteps, 'or')}. The rest are the GM's.`);
    const { dice, ...step } = validate(stepSchema, { by: character.id, ...fields }, fieldInWords) as OwnStep;
    if (rulings.some((field) => field in step)) return no('Only the GM adds a modifier, or says who is caught.');

    const scene = new Scene(sight.rules, sight.apparent);
    const by = scene.find(character.id);
    if (scene.find(step.by) !== by) return no(`This seat acts only for ${by.name}.`);
    const plan = isActionStep(step) ? planFor(scene, by, step) : null;
    if (scene.round === 0 && (plan ? needsFight(plan) : step.do === 'advance'))
      return no(`${plan?.name ?? 'An advance'} must wait until the GM starts a fight.`);
    takeStep(new Scene(sight.rules, sight.apparent), step, seededDice(0));
    const targets = ['target' in step ? (step.target ?? []) : []].flat(2).map((name) => scene.find(name));
    if (plan) insistOnReach(scene, by, plan, step as ActionStep, targets);
    return { ok: true, scene, by, targets, step, plan, handfuls: dice ? ownDice(plan, by.name, dice) : [] };
  } catch (error) {
    return { ok: false, refusal: refusalFor(error) };
  }
}

function insistOnReach(scene: Scene, by: Actor, plan: Plan, { aim }: ActionStep, targets: readonly Actor[]): void {
  const aims = aim ? [{ ...spotAt(aim), name: 'That spot' }] : targets;
  const far = aims.find((each) => isTooFar(scene, by, plan, each, !aim && new Set(targets).size === 1));
  if (far)
    refuse('outOfRange', { who: far.name, mode: plan.name, distance: feetTo(scene, by, far)!, range: plan.range });
}
