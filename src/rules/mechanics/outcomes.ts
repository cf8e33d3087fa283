// The exact chances of what an action does to one target. Odds, tactics and the solver know an action only by these.

import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { grouped } from '../../base/words.ts';
import {
  certain,
  chanceOnD20,
  type Distribution,
  distributionOf,
  joined,
  mapped,
  possibilities,
  scaled,
  splitAt,
  sumOf,
} from '../../dice/distribution.ts';
import type { Dice } from '../../dice/notation.ts';
import type { SaveShare } from '../data/action.ts';
import type { BlowPlan, ConditionPlan, Plan } from '../data/plan.ts';
import type { Ruleset } from '../data/ruleset.ts';
import { type Actor, type Dose, UNTIL_CLEARED } from '../state/actor.ts';
import { mostWithstood } from '../state/coma.ts';
import type { Band } from '../state/events.ts';
import type { Scene } from '../state/scene.ts';
import { abilityWorks, armorAgainst, attackBonus, hits, ordinary, type Situation } from './action.ts';
import { endsWith, newDose, withDose } from './conditions.ts';
import { afterSave, atLeastOne, inBand } from './effect.ts';
import { passesOver } from './geometry.ts';
import { healingLimit } from './harm.ts';
import { saves } from './saves.ts';

/** One way that an action can go. No two overlap, and together they are certain. */
export interface Outcome {
  /** Whether any blow landed. */
  readonly hit: boolean;
  /** Whether any of the harm is psionic. */
  readonly psionic: boolean;
  /** Whether the blows leave the target out. A coma that its user's own cost brings on is not counted. */
  readonly out: boolean;
  /** Those that the action gave, whether or not they outlast a dose already there. */
  readonly inflicted: readonly ConditionPlan[];
  /** All that the target is under afterwards. */
  readonly conditions: readonly Dose[];
  /** Damage of both kinds together. Its chances add up to the chance of this outcome. */
  readonly harm: Distribution;
}

export class TooManyWays extends InputError {}

export interface Circumstances {
  readonly situation?: Situation;
  readonly band?: Band | null;
  /** Takes it that the target cannot fall, for a caller that wants one answer for every margin. */
  readonly tireless?: boolean;
  /** For a caller that asks only which conditions land. Counts multiply the ways, so those that cannot matter are 1. */
  readonly uncounted?: boolean;
}

/** By how far the AC is above the bonus. Tactics ask on every turn, and beyond this span a d20 makes no difference. */
const hitChances = Array.from({ length: 21 }, (_, gap) => chanceOnD20((face) => hits(face, 0, gap)));

/** The chance that one blow lands, as things stand. */
export function hitChance(scene: Scene, by: Actor, blow: BlowPlan, target: Actor, modifier: number = 0): number {
  if (blow.against === null) return 1;
  const gap = armorAgainst(scene, blow, target) - attackBonus(by, blow) - modifier;
  return hitChances[Math.max(0, Math.min(gap, 20))]!;
}

/** The chance that an action gets as far as its blows, which only an ability may not. */
export function workingChance(by: Actor, { ability }: Plan): number {
  return ability === null ? 1 : chanceOnD20((face) => abilityWorks(face, by, ability.dc));
}

/** What the dice of a plan's healing come to if every blow lands, before any limit. */
export function healingOf({ blows }: Plan, kind: 'heal' | 'psionicHeal'): Distribution {
  return blows.map((blow) => amountOf(blow[kind])).reduce(sumOf, certain(0));
}

export function outcomes(
  scene: Scene,
  by: Actor,
  plan: Plan,
  target: Actor,
  { situation = ordinary, band = null, tireless = false, uncounted = false }: Circumstances = {},
): Outcome[] {
  const { conditions } = target;
  const untouched: Outcome = {
    hit: false,
    psionic: false,
    out: !tireless && target.out,
    inflicted: [],
    conditions,
    harm: certain(0),
  };
  const works = workingChance(by, plan);
  const margin = target.margin - (target === by ? plan.cost : 0);

  /** The most harm in all that leaves the target standing once this damage, and any healing with it, has landed. */
  const withstood = (before: Outcome, blow: BlowPlan, damage: Damage): number => {
    if (tireless) return Infinity;
    if (target.coma) return -1;
    const hurt = before.psionic || damage.psionic || target.psionicDamage > 0;
    if (!hurt && blow.heal !== null && healingLimit(target) > 0) return Infinity;
    if (damage.psionic || damage.wounds) return mostWithstood(margin, hurt);
    return before.out ? -1 : Infinity;
  };

  const afterBlow = (before: Outcome, blow: BlowPlan, counts: Counts): Outcome[] => {
    target.bear(before.conditions);
    const hit = hitChance(scene, by, blow, target, situation.modifier);
    const landed = sharesOf(blow, savingChance(blow, target, situation)).flatMap(([share, chance]) =>
      damagesOf(scene.rules, blow, band, share, target.mindless).flatMap((damage) => {
        const psionic = before.psionic || damage.psionic;
        const kept = damage.wounds ? before.conditions.filter((dose) => !endsWith(dose, 'wound')) : before.conditions;
        target.bear(kept);
        const harm = scaled(sumOf(before.harm, damage.harm), hit * chance);
        const [standing, felled] = splitAt(harm, withstood(before, blow, damage));
        const struck = { ...before, hit: true, psionic, conditions: kept };
        const resists = blow.onSave === 'full' ? savingChance(blow, target, situation) : Number(share !== 'full');
        return [
          { ...struck, out: true, harm: felled },
          ...withRider(scene, { ...struck, out: false, harm: standing }, blow, counts, resists, target === by),
        ];
      }),
    );
    return [part(before, 1 - hit), ...landed];
  };

  try {
    let all = [part(untouched, works)];
    plan.blows.forEach((blow, index) => {
      const passedOver = (outcome: Outcome): boolean =>
        plan.area === null ? outcome.out && index > 0 : passesOver(plan, outcome);
      const counts = countsOf(blow, uncounted && !isContested(blow, plan, conditions));
      if (all.length * counts.length > limits.outcomes)
        throw new TooManyWays(
          `${plan.name} can go more than ${grouped(limits.outcomes)} ways, too many for exact odds.`,
        );
      all = merged(all.flatMap((before) => (passedOver(before) ? before : afterBlow(before, blow, counts))));
    });
    return merged([part(untouched, 1 - works), ...all]);
  } finally {
    target.bear(conditions);
  }
}

function part(outcome: Outcome, chance: number): Outcome {
  return { ...outcome, harm: scaled(outcome.harm, chance) };
}

/** The chance that a target makes a blow's save. */
export function savingChance({ save }: BlowPlan, target: Actor, { saveModifier }: Situation): number {
  return save === null ? 0 : chanceOnD20((face) => saves(face, target, save, saveModifier));
}

/** How much of the damage lands, with the chance of each share. */
function sharesOf({ onSave }: BlowPlan, saving: number): [SaveShare, number][] {
  return onSave === 'full'
    ? [['full', 1]]
    : [
        ['full', 1 - saving],
        [onSave, saving],
      ];
}

function withRider(
  scene: Scene,
  struck: Outcome,
  blow: BlowPlan,
  counts: Counts,
  resists: number,
  ownDoing: boolean,
): Outcome[] {
  const { inflicts } = blow;
  if (inflicts === null) return [struck];
  const inflicted = struck.inflicted.includes(inflicts) ? struck.inflicted : [...struck.inflicted, inflicts];
  const dosed = counts.map(({ value, chance }) =>
    part(
      value > 0
        ? { ...struck, inflicted, conditions: withDose(struck.conditions, newDose(scene, inflicts, value, ownDoing)) }
        : struck,
      (1 - resists) * chance,
    ),
  );
  return [part(struck, resists), ...dosed];
}

type Counts = ReturnType<typeof possibilities>;

/** How long a blow's condition may last, or if `uncounted` only whether it lasts at all. */
function countsOf({ inflicts }: BlowPlan, uncounted: boolean): Counts {
  const rounds = inflicts?.rounds ? distributionOf(inflicts.rounds) : certain(UNTIL_CLEARED);
  return possibilities(uncounted ? mapped(rounds, (count) => Number(count > 0)) : rounds);
}

/** Of two doses with one name but different traits, the longer is the one that a routine's later blows meet. */
function isContested({ inflicts }: BlowPlan, { blows }: Plan, borne: readonly Dose[]): boolean {
  if (inflicts === null || blows.length === 1) return false;
  const traits = JSON.stringify(inflicts.traits);
  return [...borne.map(({ condition }) => condition), ...blows.map((blow) => blow.inflicts)].some(
    (other) => other?.key === inflicts.key && JSON.stringify(other.traits) !== traits,
  );
}

/** Puts together those that differ only in harm, and drops the impossible. */
function merged(all: readonly Outcome[]): Outcome[] {
  const numbers = new Map<ConditionPlan, number>();
  const numberOf = (condition: ConditionPlan): number =>
    numbers.get(condition) ?? numbers.set(condition, numbers.size).size - 1;
  const groups = new Map<string, Outcome[]>();
  for (const outcome of all) {
    const { hit, psionic, out, inflicted, conditions, harm } = outcome;
    if (!harm.chances.some((chance) => chance > 0)) continue;
    const doses = conditions.map(({ condition, rounds }) => `${numberOf(condition)}:${rounds}`);
    const key = `${hit} ${psionic} ${out} ${inflicted.map(numberOf)} ${doses}`;
    const group = groups.get(key);
    if (group) group.push(outcome);
    else groups.set(key, [outcome]);
  }
  return [...groups.values()].map((group) =>
    group.length === 1 ? group[0]! : { ...group[0]!, harm: joined(group.map(({ harm }) => harm)) },
  );
}

/** Some of the ways that a blow's dice can fall, by whether each kind of damage comes to anything. */
interface Damage {
  readonly psionic: boolean;
  readonly wounds: boolean;
  readonly harm: Distribution;
}

/** Large dice of both kinds are slow to add together, and every target asks about the same ones. */
const known = new WeakMap<BlowPlan, Map<string, Damage[]>>();

function damagesOf(rules: Ruleset, blow: BlowPlan, band: Band | null, share: SaveShare, mindless: boolean): Damage[] {
  const byCase = known.get(blow) ?? new Map<string, Damage[]>();
  const key = `${band} ${share} ${mindless}`;
  const noneAndSome = (dice: Dice | null): Distribution[] =>
    splitAt(
      mapped(amountOf(dice), (amount) => afterSave(inBand(rules, amount, band), share)),
      0,
    );
  const damages =
    byCase.get(key) ??
    noneAndSome(mindless ? null : blow.psionicDamage).flatMap((mental, psionic) =>
      noneAndSome(blow.damage).flatMap((bodily, wounds) =>
        mental.chances.length === 0 || bodily.chances.length === 0
          ? []
          : { psionic: psionic === 1, wounds: wounds === 1, harm: sumOf(mental, bodily) },
      ),
    );
  known.set(blow, byCase.set(key, damages));
  return damages;
}

function amountOf(dice: Dice | null): Distribution {
  return dice === null ? certain(0) : mapped(distributionOf(dice), atLeastOne);
}
