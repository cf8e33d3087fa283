import { joined, mean, possibilities, scaled, totalChance } from '../dice/distribution.ts';
import type { SaveKind } from '../rules/data/action.ts';
import { byStandardCondition, type StandardEffect } from '../rules/data/conditions.ts';
import { ANY_RANGE, abilityPlan, lands, type Plan } from '../rules/data/plan.ts';
import type { Ruleset } from '../rules/data/ruleset.ts';
import { ordinary, type Situation } from '../rules/mechanics/action.ts';
import { psionicAC } from '../rules/mechanics/defense.ts';
import { bandOf, distance, isBeyond, passesOver } from '../rules/mechanics/geometry.ts';
import {
  healingOf,
  type Outcome,
  outcomes,
  savingChance,
  TooManyWays,
  workingChance,
} from '../rules/mechanics/outcomes.ts';
import type { Actor } from '../rules/state/actor.ts';
import type { Band } from '../rules/state/events.ts';
import { lookUp } from '../rules/state/lookup.ts';
import { Scene } from '../rules/state/scene.ts';
import type { State } from '../rules/state/state.ts';
import { caughtBy, planFor, targetsOf } from '../rules/steps/aiming.ts';
import { type Choice, type ChoiceWithPlan, offersTo, stepsFor } from '../rules/steps/choices.ts';
import { whyNotOn } from '../rules/steps/legality.ts';
import { type ActionStep, type Aim, isActionStep, type Step } from '../rules/steps/steps.ts';

/** What one action may do to one target. Every chance counts misses too, except those in `damage` and `save`. */
export interface AttackOdds extends Readonly<Record<StandardEffect, number>> {
  /** The mode, action or ability. */
  readonly name: string;
  readonly cost: number;
  /** Why it cannot touch this target, in which case every chance is 0. */
  readonly unreachable: string | null;
  /** In feet, or null if it has no limit. */
  readonly range: number | null;
  /** Its range, if the target is on the map and farther than that. The GM may still allow it. */
  readonly beyond: number | null;
  /** That any blow lands. */
  readonly hit: number;
  /** That it starts a coma. */
  readonly coma: number;
  /** That it starts a coma or takes the last hit point. */
  readonly out: number;
  /** Each condition that it can bring, and the chance that it leaves the target standing and under it. */
  readonly inflicts: readonly { readonly name: string; readonly chance: number }[];
  /** The first save that it forces, and the target's chance to make it. */
  readonly save: { readonly kind: SaveKind; readonly chance: number } | null;
  /** Psionic and HP damage together, given a hit. */
  readonly damage: readonly { readonly value: number; readonly chance: number }[];
  /** Mean damage of both kinds. */
  readonly harm: number;
  /** Null for an action that costs nothing. */
  readonly harmPerHp: number | null;
  /** The mean of its dice for healing of both kinds, however little there is to heal. */
  readonly healing: number;
}

export interface Odds {
  readonly distance: number;
  readonly attackBonus: number;
  readonly psionicAC: number;
  /** One for each attack mode that the attacker has. An area is taken to be aimed at the target. */
  readonly modes: readonly AttackOdds[];
  readonly weapon: AttackOdds | null;
  /** Their other actions, and then those of their abilities that land anything. */
  readonly actions: readonly AttackOdds[];
}

export interface CaughtOdds extends AttackOdds {
  readonly id: string;
  readonly target: string;
  readonly ally: boolean;
  readonly distance: number;
  /** Only a psionic cone has bands. */
  readonly band: Band | null;
}

/** A step that `apply` will take, with its odds against everyone whom it would land on. */
export interface LegalStep extends Omit<Choice, 'refusal'> {
  readonly step: Step;
  /** The name of whoever it is aimed at. */
  readonly target: string | null;
  /** For an ability, the chance that its roll succeeds. Otherwise 1. */
  readonly works: number;
  readonly odds: readonly CaughtOdds[];
}

/** The exact odds of each of `by`'s actions against `target`, whoever's turn it is. Both are ids or names. */
export function odds(
  rules: Ruleset,
  state: State,
  by: string,
  target: string,
  saveModifier: number = 0,
  modifier: number = 0,
): Odds {
  const scene = new Scene(rules, state);
  return oddsBetween(scene, scene.find(by), scene.find(target), { modifier, saveModifier });
}

/** For a list of choices, which must offer an action even if there are too many ways for it to have odds. */
export function ifKnowable<Found>(ask: () => Found): Found | undefined {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof TooManyWays)) throw error;
  }
}

/** Whom a step would land on, and its odds against each, whoever's turn it is. Throws an InputError if it is ill aimed. */
export function stepOdds(rules: Ruleset, state: State, step: ActionStep): CaughtOdds[] {
  return oddsOfStep(new Scene(rules, state), step, new Map());
}

/** `stepOdds` for an attack mode that is a cone. */
export function coneOdds(
  rules: Ruleset,
  state: State,
  by: string,
  mode: string,
  aim: Aim,
  saveModifier: number = 0,
): CaughtOdds[] {
  return stepOdds(rules, state, { do: 'attack', by, mode, saveModifier, ...aim });
}

/** The chance that an ability in the table works for this combatant. */
export function abilityOdds(rules: Ruleset, state: State, by: string, ability: string): number {
  return workingChance(
    new Scene(rules, state).find(by),
    abilityPlan(rules, lookUp('ability', rules.abilities, ability)),
  );
}

/** Every whole step that a combatant can take now, with one target or none. It is empty if it is not their turn. */
export function legalSteps(rules: Ruleset, state: State, who: string): LegalStep[] {
  const scene = new Scene(rules, state);
  const by = scene.find(who);
  return offersTo(scene, by).flatMap((offer) => legalStepsFor(scene, by, offer));
}

/** Those of the legal steps that take one offer. */
export function legalStepsFor(scene: Scene, by: Actor, offer: ChoiceWithPlan): LegalStep[] {
  const { refusal: _, ...choice } = offer.choice;
  const works = offer.plan ? workingChance(by, offer.plan) : 1;
  const known = new Map<Actor, CaughtOdds>();
  return stepsFor(scene, by, offer).map(({ step, target }) => ({
    ...choice,
    step,
    target: target?.name ?? null,
    works,
    odds: (isActionStep(step) && ifKnowable(() => oddsOfStep(scene, step, known))) || [],
  }));
}

/** An area does the same to someone however it is aimed, so `known` keeps what has been worked out. */
function oddsOfStep(scene: Scene, step: ActionStep, known: Map<Actor, CaughtOdds>): CaughtOdds[] {
  const by = scene.find(step.by);
  const plan = planFor(scene, by, step);
  const situation = { modifier: step.modifier ?? 0, saveModifier: step.saveModifier ?? 0 };
  const against = (target: Actor, share: Plan, feet: number = distance(scene.rules, by, target)): CaughtOdds => {
    const { id, side, name } = target.sheet;
    const figures = known.get(target) ?? {
      ...weigh(scene, by, share, target, situation, feet),
      id,
      target: name,
      ally: side === by.sheet.side,
      distance: feet,
      band: bandOf(scene.rules, plan, feet),
    };
    known.set(target, figures);
    return figures;
  };
  if (plan.area !== null)
    return caughtBy(scene, by, plan, step).map((each) => against(each.actor, plan, each.distance));
  const targets = targetsOf(scene, by, plan, step);
  if (!lands(plan)) return [];
  if (targets.length === 1) return [against(targets[0]!, plan)];
  const blowsAt = (target: Actor): Plan['blows'] =>
    plan.blows.filter((_, blow) => targets[blow] === target && (blow === 0 || !target.out));
  return [...new Set(targets)].map((target) => against(target, { ...plan, blows: blowsAt(target) }));
}

export function oddsBetween(scene: Scene, by: Actor, target: Actor, situation: Situation): Odds {
  const feet = distance(scene.rules, by, target);
  const oddsOf = (plan: Plan): AttackOdds => {
    const passedOver = plan.area !== null && passesOver(plan, target) ? `${target.name} is out.` : null;
    const tooFar = plan.area === 'cone' && feet > plan.range ? `${target.name} is beyond its ${plan.range} ft.` : null;
    return weigh(
      scene,
      by,
      plan,
      target,
      situation,
      feet,
      whyNotOn(scene, by, plan, target)?.message ?? passedOver ?? tooFar,
    );
  };
  return {
    distance: feet,
    attackBonus: by.psionicAttackBonus,
    psionicAC: psionicAC(scene, target),
    modes: by.attackModes.map(oddsOf),
    weapon: by.weapon && oddsOf(by.weapon),
    actions: [...by.actions, ...by.abilities.filter(lands)].map(oddsOf),
  };
}

const sureHit: Situation = { ...ordinary, modifier: ANY_RANGE };

function weigh(
  scene: Scene,
  by: Actor,
  plan: Plan,
  target: Actor,
  situation: Situation,
  feet: number,
  unreachable: string | null = null,
): AttackOdds {
  const { name, cost, range, blows } = plan;
  const band = unreachable ? null : bandOf(scene.rules, plan, feet);
  const all = unreachable ? [] : outcomes(scene, by, plan, target, { situation, band, uncounted: true });
  // Thirteen figures take off what adding up many small chances leaves behind.
  const chanceThat = (happens: (outcome: Outcome) => boolean): number =>
    Number(all.reduce((sum, each) => sum + (happens(each) ? totalChance(each.harm) : 0), 0).toPrecision(13));
  const inflicting = (condition: string): number =>
    chanceThat(({ out, inflicted }) => !out && inflicted.some((each) => each.name === condition));
  const hit = chanceThat((each) => each.hit);
  const sample =
    hit > 0
      ? all
      : outcomes(scene, by, { ...plan, ability: null }, target, {
          situation: sureHit,
          band,
          tireless: true,
          uncounted: true,
        });
  const dealt = joined(sample.filter((each) => each.hit || blows.length === 0).map(({ harm }) => harm));
  const harm = hit > 0 ? mean(dealt) : 0;
  const forced = blows.find(({ save }) => save !== null);
  return {
    name,
    cost,
    unreachable,
    range: range < ANY_RANGE ? range : null,
    beyond: isBeyond(by.rules, by, target, range) && plan.area !== 'cone' ? range : null,
    hit,
    coma: target.coma ? 0 : chanceThat(({ out, psionic }) => out && (psionic || target.psionicDamage > 0)),
    out: target.out ? 0 : chanceThat(({ out }) => out),
    ...byStandardCondition('effect', inflicting),
    inflicts: [...new Set(blows.flatMap(({ inflicts }) => inflicts?.name ?? []))].map((each) => ({
      name: each,
      chance: inflicting(each),
    })),
    save: forced ? { kind: forced.save!, chance: savingChance(forced, target, situation) } : null,
    damage: possibilities(scaled(dealt, 1 / totalChance(dealt))),
    harm,
    harmPerHp: cost > 0 ? harm / cost : null,
    healing: mean(healingOf(plan, 'heal')) + mean(healingOf(plan, 'psionicHeal')),
  };
}
