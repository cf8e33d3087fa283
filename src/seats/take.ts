// Taking a step, for the GM or for a seat, and keeping up what the players know.

import type { Roller } from '../dice/roller.ts';
import type { Game } from '../files/campaign/game.ts';
import type { Telling } from '../files/campaign/known.ts';
import { apply, type Outcome } from '../files/scenario/apply.ts';
import type { Actor } from '../rules/state/actor.ts';
import type { GameEvent, Who } from '../rules/state/events.ts';
import type { TypedDie } from '../rules/state/log.ts';
import { type Refusal, Refused } from '../rules/state/refusal.ts';
import type { State } from '../rules/state/state.ts';
import { closingIn } from '../rules/steps/choices.ts';
import { type ActionStep, isActionStep, type Step } from '../rules/steps/steps.ts';
import { type CheckedStep, checkStep, type SeatRefused } from './check.ts';
import type { TypedHandful } from './own-dice.ts';
import { type Sight, sightOf } from './sight.ts';
import { isHiddenTurn } from './unseen.ts';
import type { Seat, SeatStep } from './view.ts';
import { lostTurns, wholeAction } from './whole-action.ts';
import { witnessed } from './witness.ts';

/** One whole action, with any turns that were lost after it. Only `told` is for the players. */
export interface Done {
  readonly ok: true;
  readonly game: Game;
  readonly told: readonly Telling[];
  readonly events: readonly GameEvent[];
  /** Each state on the way, ending with the new one. */
  readonly through: readonly State[];
}

/** The step is sound, but someone hidden acts first. Tell the seat nothing, and take it again once they have. */
export interface Held {
  readonly ok: false;
  readonly refusal: null;
}

/** Takes any step, as `apply` does. Its refusal is for the GM alone. */
export function takeAsGm(game: Game, step: Step, roller: Roller): Done | { ok: false; refusal: Refusal } {
  const steps: TakenStep[] = [];
  const now = (): State => steps.at(-1)?.state ?? game.state;
  for (const each of wholeAction(game.rules, [step], now)) {
    const outcome = apply(game.rules, now(), each, roller);
    if (!outcome.ok) return outcome;
    steps.push(outcome);
  }
  return doneBy(game, steps);
}

/** Takes a seat's step, which can be anything that it sent. `roller` rolls every die that the seat did not type. */
export function takeAsSeat(game: Game, seat: Seat, step: SeatStep, roller: Roller): Done | SeatRefused | Held {
  const { rules, state } = game;
  const sight = sightOf(game);
  const checked = checkStep(sight, seat, step);
  if (!checked.ok) return checked;
  if (isHiddenTurn(state) && checked.step.do !== 'drop') return { ok: false, refusal: null };

  const real = forTheGm(sight, checked);
  const [target, ...others] = new Set(checked.targets.map((each) => trueOf(sight, each).id));
  const closing = real.do === 'strike' && target && others.length === 0 && !checked.plan!.area;
  const freeMove = closing ? closingIn(rules, state, real.by, target) : null;
  const moved = freeMove ? [taken(apply(rules, state, freeMove))] : [];
  const outcome = withOwnDice({ rules, state: moved[0]?.state ?? state }, real, checked.handfuls, roller);
  if (outcome.ok) return finished(game, [...moved, outcome], roller);

  // The seat could not know why, as with a mind that is not there. To refuse would tell them for nothing.
  const event: GameEvent = {
    type: 'noEffect',
    who: trueOf(sight, checked.by),
    action: checked.plan?.name ?? real.do,
    target: checked.targets[0] ? trueOf(sight, checked.targets[0]) : null,
    why: outcome.refusal.message,
  };
  const spent = state.fight && taken(apply(rules, state, { do: 'pass', by: real.by }, roller));
  // The first event of a pass only says that it was one.
  const events = [event, ...(spent?.events.slice(1) ?? [])];
  return finished(game, [{ step: real, state: spent?.state ?? state, events }], roller);
}

function trueOf({ met }: Sight, { sheet }: Actor): Who {
  const { id, name } = met.get(sheet.id)!;
  return { id, name };
}

/** The same step, by the GM's ids. */
function forTheGm(sight: Sight, { step, by, targets, plan }: CheckedStep): CheckedStep['step'] {
  const ids = targets.map((each) => trueOf(sight, each).id);
  const real = { ...step, by: trueOf(sight, by).id, ...(ids[0] && { target: ids.length > 1 ? ids : ids[0] }) };
  // An area that is aimed at a point is never refused for catching nobody, which the hidden would have a say in.
  const aim =
    isActionStep(step) && (plan!.area === 'burst' || (plan!.area && by.placed)) && (step.aim ?? targets[0]?.at);
  return aim ? ({ ...real, aim } as ActionStep) : (real as CheckedStep['step']);
}

/** The rules ask for dice in turn. Each handful is the next typed one that fits, or else is rolled. */
function withOwnDice({ rules, state }: Game, step: Step, typed: readonly TypedHandful[], roller: Roller): Outcome {
  const dice: TypedDie[] = [];
  for (let unused = typed; unused.length > 0; ) {
    const outcome = apply(rules, state, { ...step, dice });
    if (outcome.ok || outcome.refusal.code !== 'needsDice') return outcome;
    const { count, sides, purpose, who } = outcome.refusal.details;
    const place = unused.findIndex(
      ({ request }) => request.purpose === purpose && request.count === count && request.sides === sides,
    );
    dice.push(...(unused[place]?.dice ?? Array.from({ length: count }, () => roller.roll(1, sides, purpose, who))));
    unused = unused.slice(place + 1);
  }
  return apply(rules, state, { ...step, dice }, roller, { rollsTheRest: true });
}

type TakenStep = Pick<Outcome & { ok: true }, 'step' | 'state' | 'events'>;

function taken(outcome: Outcome): TakenStep {
  if (!outcome.ok) throw new Refused(outcome.refusal);
  return outcome;
}

function finished(game: Game, steps: TakenStep[], roller: Roller): Done {
  const now = (): State => steps.at(-1)!.state;
  const asked = steps.map(({ step }) => step);
  for (const pass of lostTurns(game.rules, asked, now)) steps.push(taken(apply(game.rules, now(), pass, roller)));
  return doneBy(game, steps);
}

function doneBy(game: Game, steps: readonly TakenStep[]): Done {
  const events = steps.flatMap((each) => each.events);
  const through = steps.map((each) => each.state);
  const known = witnessed(game, events, through);
  const last = game.known?.log.at(-1)?.number ?? 0;
  return {
    ok: true,
    game: { rules: game.rules, state: through.at(-1)!, known },
    told: known.log.filter(({ number }) => number > last),
    events,
    through,
  };
}
