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
import { lostTurn } from '../rules/steps/lost-turns.ts';
import { type ActionStep, isActionStep, type Step } from '../rules/steps/steps.ts';
import { type Refusing, type Vetted, vet } from './check.ts';
import type { Handful } from './own-dice.ts';
import { type Sight, sightOf } from './sight.ts';
import { isHiddenTurn, passesOwed } from './unseen.ts';
import type { Seat, SeatStep } from './view.ts';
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
  const strides: Stride[] = [];
  for (const each of [...passesOwed(game.rules, game.state, step), step]) {
    const outcome = apply(game.rules, strides.at(-1)?.state ?? game.state, each, roller);
    if (!outcome.ok) return outcome;
    strides.push(outcome);
  }
  return finished(game, strides, roller);
}

/** Takes a seat's step, which can be anything that it sent. `roller` rolls every die that the seat did not type. */
export function takeAsSeat(game: Game, seat: Seat, step: SeatStep, roller: Roller): Done | Refusing | Held {
  const { rules, state } = game;
  const sight = sightOf(game);
  const vetted = vet(sight, seat, step);
  if (!vetted.ok) return vetted;
  if (isHiddenTurn(state) && vetted.step.do !== 'drop') return { ok: false, refusal: null };

  const real = forTheGm(sight, vetted);
  const [target, ...others] = new Set(vetted.targets.map((each) => trueOf(sight, each).id));
  const closing = real.do === 'strike' && target && others.length === 0 && !vetted.plan!.area;
  const freeMove = closing ? closingIn(rules, state, real.by, target) : null;
  const moved = freeMove ? [taken(apply(rules, state, freeMove))] : [];
  const outcome = withOwnDice({ rules, state: moved[0]?.state ?? state }, real, vetted.handfuls, roller);
  if (outcome.ok) return finished(game, [...moved, outcome], roller);

  // The seat could not know why, as with a mind that is not there. To refuse would tell them for nothing.
  const event: GameEvent = {
    type: 'noEffect',
    who: trueOf(sight, vetted.by),
    action: vetted.plan?.name ?? real.do,
    target: vetted.targets[0] ? trueOf(sight, vetted.targets[0]) : null,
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
function forTheGm(sight: Sight, { step, by, targets, plan }: Vetted): Vetted['step'] {
  const ids = targets.map((each) => trueOf(sight, each).id);
  const real = { ...step, by: trueOf(sight, by).id, ...(ids[0] && { target: ids.length > 1 ? ids : ids[0] }) };
  // An area that is aimed at a point is never refused for catching nobody, which the hidden would have a say in.
  const aim =
    isActionStep(step) && (plan!.area === 'burst' || (plan!.area && by.placed)) && (step.aim ?? targets[0]?.at);
  return aim ? ({ ...real, aim } as ActionStep) : (real as Vetted['step']);
}

/** The rules ask for dice in turn. Each handful is the next typed one that fits, or else is rolled. */
function withOwnDice({ rules, state }: Game, step: Step, typed: readonly Handful[], roller: Roller): Outcome {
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

type Stride = Pick<Outcome & { ok: true }, 'step' | 'state' | 'events'>;

function taken(outcome: Outcome): Stride {
  if (!outcome.ok) throw new Refused(outcome.refusal);
  return outcome;
}

function finished(game: Game, strides: Stride[], roller: Roller): Done {
  const { rules } = game;
  const asked = strides.map(({ step }) => step);
  let { state } = strides.at(-1)!;
  for (let pass = lostTurn(rules, state, asked); pass; pass = lostTurn(rules, state, asked)) {
    strides.push(taken(apply(rules, state, pass, roller)));
    state = strides.at(-1)!.state;
  }
  const events = strides.flatMap((each) => each.events);
  const through = strides.map((each) => each.state);
  const known = witnessed(game, events, through);
  const last = game.known?.log.at(-1)?.number ?? 0;
  return {
    ok: true,
    game: { rules, state, known },
    told: known.log.filter(({ number }) => number > last),
    events,
    through,
  };
}
