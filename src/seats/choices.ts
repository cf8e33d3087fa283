// The engine's choices as a seat is shown them, worked out against foes of whom nothing is known.

import { findNamed } from '../base/names.ts';
import { isCharacter } from '../files/campaign/campaign.ts';
import { ANY_RANGE, type Plan } from '../rules/data/plan.ts';
import { bandOf, distance } from '../rules/mechanics/geometry.ts';
import { workingChance } from '../rules/mechanics/outcomes.ts';
import type { Actor } from '../rules/state/actor.ts';
import type { RefusalCode } from '../rules/state/refusal.ts';
import type { Scene } from '../rules/state/scene.ts';
import { stepFor } from '../rules/steps/aiming.ts';
import { type ChoiceWithPlan, offersTo, stepsFor } from '../rules/steps/choices.ts';
import { describeAbility } from '../text/abilities.ts';
import { describeAction } from '../text/actions.ts';
import { describeAttackMode, describeDefenseMode, marked } from '../text/modes.ts';
import { feetTo, isTooFar, needsFight } from './allowed.ts';
import type { SeatChoice, SeatStep, Target } from './view.ts';

/** Null where the GM allows none. */
export type OddsAgainst = (by: Actor, plan: Plan, target: Actor) => Target['odds'];

/** Choices that are closed for these reasons are worth showing. The rest the character simply does not have. */
const forNow: readonly RefusalCode[] = ['cannotPay', 'noUsesLeft', 'wrongSpeed'];

export function choicesOf(scene: Scene, by: Actor, oddsAgainst: OddsAgainst): SeatChoice[] {
  const offers = offersTo(scene, by).filter(
    ({ choice, plan }) =>
      (!choice.refusal || forNow.includes(choice.refusal.code)) &&
      (scene.round > 0 || (plan ? !needsFight(plan) : choice.do === 'defend')),
  );
  const drops = by.upkeeps.map(
    ({ ability }): SeatChoice => ({
      ...plain,
      name: `Drop ${ability}`,
      description: 'Stops paying for it.',
      step: { do: 'drop', ability },
    }),
  );
  return [...offers.map((offer) => choiceOf(scene, by, offer, oddsAgainst)), ...drops];
}

const plain = {
  cost: 0,
  usesLeft: null,
  why: null,
  warning: null,
  hostile: false,
  range: null,
  blows: 0,
  area: null,
  works: null,
  unaimed: true,
  targets: [],
} as const;

function choiceOf(scene: Scene, by: Actor, offer: ChoiceWithPlan, oddsAgainst: OddsAgainst): SeatChoice {
  const { choice, plan } = offer;
  const { name, cost, usesLeft, refusal, warning } = choice;
  const ways = stepsFor(scene, by, offer);
  // The fallen are of no use to advance on or to attack.
  const targets = ways.flatMap(({ target }) => (!target || (target.out && (plan?.hostile ?? true)) ? [] : target));
  return {
    ...plain,
    name: choice.do === 'attack' || choice.do === 'defend' ? marked(scene.rules, name) : name,
    description: descriptionOf(by, offer),
    step: unaimedStep(by, offer),
    cost,
    usesLeft,
    why: refusal?.message ?? null,
    warning,
    unaimed: ways.some(({ target }) => target === null),
    targets: targets.map((target) => targetOf(scene, by, plan, target, oddsAgainst)),
    ...(plan && {
      hostile: plan.hostile,
      range: plan.range < ANY_RANGE ? plan.range : null,
      blows: plan.blows.length,
      area:
        plan.area &&
        (plan.area === 'cone' ? { shape: 'cone', banded: plan.banded } : { shape: 'burst', radius: plan.radius }),
      works: plan.ability && workingChance(by, plan),
    }),
  };
}

export function targetOf(scene: Scene, by: Actor, plan: Plan | null, target: Actor, oddsAgainst: OddsAgainst): Target {
  return {
    id: target.sheet.id,
    name: target.name,
    ally: isCharacter(target.sheet),
    feet: feetTo(scene, by, target),
    tooFar: plan !== null && isTooFar(scene, by, plan, target),
    band: plan && bandOf(scene.rules, plan, distance(scene.rules, by, target)),
    odds: plan?.hostile ? oddsAgainst(by, plan, target) : null,
  };
}

function unaimedStep({ sheet }: Actor, { choice, plan }: ChoiceWithPlan): SeatStep {
  if (plan) return stepFor(plan, sheet.id);
  return choice.do === 'defend' ? { do: choice.do, mode: choice.name } : ({ do: choice.do } as SeatStep);
}

function descriptionOf({ rules, sheet, move, speeds, speed }: Actor, { choice, plan }: ChoiceWithPlan): string {
  const { name } = choice;
  switch (choice.do) {
    case 'attack':
      return describeAttackMode(rules, findNamed(rules.attackModes, name)!);
    case 'defend':
      return describeDefenseMode(findNamed(rules.defenseModes, name)!);
    case 'strike':
      return describeAction(rules, sheet.weapon!);
    case 'act':
      return describeAction(rules, findNamed(sheet.actions, name)!);
    case 'use':
      return describeAbility(plan!.ability!);
    case 'advance':
      return `Moves up to ${move} ft toward someone.`;
    case 'wait':
      return `Acts later, at Strike Speed ${speeds[speeds.indexOf(speed) + 1]}.`;
    case 'pass':
      return 'Does nothing this round.';
  }
}
