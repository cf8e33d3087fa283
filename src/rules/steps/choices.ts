// The one list of what a combatant might do. Buttons, prompts and bots all choose from it.

import { unnamedWeapon } from '../data/action.ts';
import { abilityNamed, lands, modePlan, type Plan } from '../data/plan.ts';
import type { Ruleset } from '../data/ruleset.ts';
import { defenseCost } from '../mechanics/defense.ts';
import { freeMoveTo, isBeyond, isWithin, STOPS_SHORT } from '../mechanics/geometry.ts';
import type { Actor } from '../state/actor.ts';
import { canSpare } from '../state/coma.ts';
import { type Refusal, refusal } from '../state/refusal.ts';
import { Scene } from '../state/scene.ts';
import type { State } from '../state/state.ts';
import { stepFor } from './aiming.ts';
import {
  needsTarget,
  whyNotAct,
  whyNotAdvance,
  whyNotAdvanceOn,
  whyNotDefend,
  whyNotOn,
  whyNotPass,
  whyNotTake,
  whyNotWait,
} from './legality.ts';
import type { Step } from './steps.ts';

/** Something that a combatant might do. */
export interface Choice {
  readonly do: Plan['step'] | 'advance' | 'defend' | 'wait' | 'pass';
  /** The mode, action or ability, or else "Advance", "Wait" or "Pass". */
  readonly name: string;
  /** In HP. An ability's is paid only if it works. */
  readonly cost: number;
  /** Null if there is no limit. */
  readonly usesLeft: number | null;
  /** Why it cannot be done now, or null if it can. */
  readonly refusal: Refusal | null;
  /** Set if it can be done, but its cost would bring on a coma. */
  readonly warning: string | null;
}

/** A choice, with what the engine knows of it. */
export interface ChoiceWithPlan {
  readonly choice: Choice;
  readonly plan: Plan | null;
}

/** Every mode in the rules, and the combatant's own actions and abilities, each with whether it is open now. */
export function choices(rules: Ruleset, state: State, idOrName: string): Choice[] {
  const scene = new Scene(rules, state);
  return offersTo(scene, scene.find(idOrName)).map(({ choice }) => choice);
}

export function offersTo(scene: Scene, by: Actor): ChoiceWithPlan[] {
  const { rules } = scene;
  const offer = (
    step: Choice['do'],
    name: string,
    cost: number,
    reason: Refusal | null,
    plan: Plan | null = null,
  ): ChoiceWithPlan => {
    const warning = reason || canSpare(by, cost) ? null : `Paying ${cost} HP for ${name} puts ${by.name} in a coma.`;
    return { choice: { do: step, name, cost, usesLeft: plan && by.usesLeft(plan), refusal: reason, warning }, plan };
  };
  const action = (plan: Plan, name: string = plan.name): ChoiceWithPlan =>
    offer(plan.step, name, plan.cost, whyNotTake(scene, by, plan), plan);
  return [
    ...rules.attackModes.map((mode) => action(modePlan(rules, mode))),
    by.weapon
      ? action(by.weapon)
      : offer('strike', unnamedWeapon, 0, whyNotAct(scene, by) ?? refusal('noWeapon', { who: by.name })),
    ...by.actions.map((plan) => action(plan)),
    ...by.sheet.abilities.map((name) => {
      const plan = abilityNamed(rules, name);
      return plan ? action(plan, name) : offer('use', name, 0, refusal('notInTable', { ability: name }));
    }),
    ...rules.defenseModes.map((mode) =>
      offer('defend', mode.name, defenseCost(by, mode), whyNotDefend(scene, by, mode)),
    ),
    offer('advance', 'Advance', 0, whyNotAdvance(scene, by)),
    offer('wait', 'Wait', 0, whyNotWait(scene, by)),
    offer('pass', 'Pass', 0, whyNotPass(scene, by)),
  ];
}

/** A whole step, and whom it is aimed at. */
export interface Aimed {
  readonly step: Step;
  readonly target: Actor | null;
}

/** Every way to take an open choice with one target or none. The steps name combatants by id. */
export function stepsFor(scene: Scene, actor: Actor, { choice, plan }: ChoiceWithPlan): Aimed[] {
  const by = actor.sheet.id;
  if (choice.refusal) return [];
  if (plan) {
    const step = stepFor(plan, by);
    const aimed = targetsFor(scene, actor, plan).map((target) => ({
      step: { ...step, target: target.sheet.id },
      target,
    }));
    return goesUnaimed(scene, actor, plan) ? [{ step, target: null }, ...aimed] : aimed;
  }
  if (choice.do === 'defend') return [{ step: { do: 'defend', by, mode: choice.name }, target: null }];
  if (choice.do === 'wait' || choice.do === 'pass') return [{ step: { do: choice.do, by }, target: null }];
  return scene.present
    .filter((target) => !whyNotAdvanceOn(actor, target) && !isWithin(scene.rules, actor, target, STOPS_SHORT))
    .map((target) => ({ step: { do: 'advance', by, target: target.sheet.id }, target }));
}

/** An ability may be used on something off the table, or have nothing for a target at all. */
function goesUnaimed(scene: Scene, by: Actor, plan: Plan): boolean {
  if (plan.step !== 'use') return false;
  return plan.on === 'other' ? !needsTarget(plan) : !lands(plan) && !whyNotOn(scene, by, plan, by);
}

function targetsFor(scene: Scene, by: Actor, plan: Plan): Actor[] {
  if (!lands(plan) && plan.area !== 'cone') return plan.step === 'use' ? [] : [by];
  return (by.sheet.absent ? [by] : scene.present).filter((target) => !whyNotOn(scene, by, plan, target));
}

/** The free move that brings `target` within reach of the weapon, if the rules give one and it is needed and enough. */
export function closingIn(rules: Ruleset, state: State, who: string, whom: string): Step<'move'> | null {
  const scene = new Scene(rules, state);
  const [by, target] = [scene.find(who), scene.find(whom)];
  const end = by.weapon && isBeyond(rules, by, target, by.weapon.range) ? freeMoveTo(by, target) : null;
  return end && { do: 'move', by: by.sheet.id, to: [end.x, end.y] };
}
