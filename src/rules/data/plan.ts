// Modes, weapons, spells and abilities, each worked out once into the same flat shape, which is all that the rules read.

import { findNamed, fold } from '../../base/names.ts';
import { midSentence } from '../../base/words.ts';
import { type Dice, parseDice } from '../../dice/notation.ts';
import { type Purpose, type ReadyDice, ready } from '../../dice/roller.ts';
import { type Ability, speltOut } from './ability-table.ts';
import {
  type Action,
  type Blow,
  blowsOf,
  type Condition,
  type ConditionEnd,
  type ConditionModifier,
  type ConditionTraits,
  conditionModifiers,
  type Effect,
  type SaveKind,
  type SaveShare,
} from './action.ts';
import { withStandardTraits } from './conditions.ts';
import type { AttackMode, Ruleset } from './ruleset.ts';

export interface ConditionPlan extends Readonly<Record<ConditionModifier, number>> {
  readonly name: string;
  /** The same for any two doses of one condition. */
  readonly key: string;
  /** Null if it lasts until it is cleared. */
  readonly rounds: Dice | null;
  readonly purpose: Purpose;
  readonly eachRound: number;
  readonly losesTurns: boolean;
  readonly stopsHealing: boolean;
  readonly endsWith: ConditionEnd | null;
  /** Whether it adds to any number. */
  readonly modifies: boolean;
  /** As a sheet holds it. */
  readonly traits: ConditionTraits;
}

/** One roll to hit, if it has one, and the effect that lands. */
export interface BlowPlan {
  readonly name: string;
  /** What the d20 must beat. */
  readonly against: 'ac' | 'psionicAC' | null;
  /** Whether that is Psionic AC, as a flag that is quicker to test. */
  readonly mental: boolean;
  readonly bonus: number;
  readonly psionicDamage: ReadyDice | null;
  readonly damage: ReadyDice | null;
  readonly heal: ReadyDice | null;
  readonly psionicHeal: ReadyDice | null;
  readonly save: SaveKind | null;
  readonly onSave: SaveShare;
  readonly inflicts: ConditionPlan | null;
  /** Whether there is more to it than damage. */
  readonly hasRider: boolean;
}

export interface Plan {
  readonly name: string;
  /** As it is written or, for a mode or an ability, as it would be. */
  readonly action: Action;
  /** The step that takes it. */
  readonly step: 'attack' | 'strike' | 'act' | 'use';
  /** In HP. An ability's is its first upkeep, paid only if it works. */
  readonly cost: number;
  readonly speed: number;
  /** In feet, or ANY_RANGE. */
  readonly range: number;
  readonly area: 'burst' | 'cone' | null;
  /** Whether its damage depends on the distance, as only a psionic cone's does. */
  readonly banded: boolean;
  /** A burst's, in feet. */
  readonly radius: number;
  /** A cone's: of the angle between its aim and its edge. */
  readonly cosine: number;
  /** Every blow of the routine, in order. */
  readonly blows: readonly BlowPlan[];
  readonly first: BlowPlan;
  readonly isRoutine: boolean;
  /** Whether taking it is more than paying: it has uses to count, a cost that cannot be healed, or a roll to work. */
  readonly hasStrings: boolean;
  readonly perDay: number | null;
  readonly charges: number | null;
  readonly ability: Ability | null;
  readonly on: 'self' | 'other' | null;
  readonly mindsOnly: boolean;
  /** Whether a target would mind it. */
  readonly hostile: boolean;
  readonly onlyHeals: boolean;
}

/** Farther than any two points can be apart. It is a whole number, so that comparing with it stays quick. */
export const ANY_RANGE: number = 1_000_000;

const MISSILE =
  /(\b|long|short|cross)bows?\b|\b(slings?|arrows?|bolts?|darts?|javelins?|blowguns?|rocks?|boulders?|thrown?|throwing|hurled|missiles?)\b/i;

/** There is one plan for each source and step, since charges are counted by the plan, and odds are kept for it. */
const known = new WeakMap<Ruleset, Record<Plan['step'], WeakMap<object, Plan>>>();

function once(rules: Ruleset, step: Plan['step'], source: object, make: () => Plan): Plan {
  if (!known.has(rules))
    known.set(rules, { attack: new WeakMap(), strike: new WeakMap(), act: new WeakMap(), use: new WeakMap() });
  const plans = known.get(rules)![step];
  return plans.get(source) ?? plans.set(source, make()).get(source)!;
}

export function actionPlan(rules: Ruleset, action: Action, step: 'strike' | 'act'): Plan {
  return once(rules, step, action, () => planOf(rules, action, step, null));
}

export function modePlan(rules: Ruleset, mode: AttackMode): Plan {
  return once(rules, 'attack', mode, () => planOf(rules, modeAction(rules, mode), 'attack', null));
}

export function abilityPlan(rules: Ruleset, ability: Ability): Plan {
  return once(rules, 'use', ability, () => planOf(rules, abilityAction(rules, ability), 'use', ability));
}

/** The plan of the ability with this name, if the table in force has it. */
export function abilityNamed(rules: Ruleset, name: string): Plan | undefined {
  const ability = findNamed(rules.abilities, name);
  return ability && abilityPlan(rules, ability);
}

function modeAction(rules: Ruleset, mode: AttackMode): Action {
  return {
    name: mode.name,
    cost: mode.cost,
    speed: rules.psionicSpeed,
    range: mode.range ?? ANY_RANGE,
    cone: mode.cone,
    ...modeEffect(mode),
  };
}

/** A mode's dice may be 0, for no damage of that kind. */
export function modeEffect({ damage, hpDamage, save, inflicts }: AttackMode): Effect {
  return {
    psionicDamage: damage.text === '0' ? undefined : damage.text,
    damage: hpDamage?.text,
    save: save ?? undefined,
    onSave: 'full',
    inflicts: inflicts ?? undefined,
  };
}

function abilityAction(rules: Ruleset, ability: Ability): Action {
  const { name, perDay, upkeep, range = '' } = ability;
  return {
    ...speltOut(ability),
    name,
    perDay,
    cost: upkeep?.hp,
    speed: rules.psionicSpeed,
    range: feetIn(rules, range),
  };
}

const feetPer: Record<string, number> = { y: 3, mi: 5280, m: 3.28 };

function feetIn(rules: Ruleset, range: string): number {
  if (/^(self|personal)$/i.test(range)) return 0;
  if (/^touch$/i.test(range)) return rules.reach;
  const [, amount, unit = ''] = /^(\d+) ?(?:(y)(?:ar)?ds?|(mi)(?:les?)?|(m)(?:et(?:re|er)s?)?|ft|feet|['’′])?\.?$/i
    .exec(range.replaceAll(',', ''))
    ?.filter(Boolean) ?? [''];
  if (amount === undefined) return ANY_RANGE;
  return Math.min(ANY_RANGE, Math.round(Number(amount) * (feetPer[unit.toLowerCase()] ?? 1)));
}

function planOf(rules: Ruleset, action: Action, step: Plan['step'], ability: Ability | null): Plan {
  const blows = blowsOf(action).flatMap((entry) =>
    Array<BlowPlan>(entry.times ?? 1).fill(blowPlan(rules, entry, step)),
  );
  const hostile = blows.some(isHostile);
  return {
    name: action.name,
    action,
    step,
    cost: action.cost ?? 0,
    speed: action.speed ?? rules.weaponSpeed,
    range: action.range ?? usualRange(rules, action),
    area: action.cone ? 'cone' : action.burst === undefined ? null : 'burst',
    banded: step === 'attack' && action.cone === true,
    radius: action.burst ?? 0,
    cosine: Math.cos((rules.coneAngle * Math.PI) / 360),
    blows,
    first: blows[0]!,
    isRoutine: blows.length > 1,
    hasStrings: step !== 'attack' && (ability ?? action.cost ?? action.perDay ?? action.charges) !== undefined,
    perDay: action.perDay ?? null,
    charges: action.charges ?? null,
    ability,
    on: ability && (speltOut(ability).on ?? (ability.save ? 'other' : null)),
    mindsOnly: step === 'attack' || (ability?.mindsOnly ?? false),
    hostile: step === 'attack' || hostile,
    onlyHeals: blows.every((blow) => heals(blow) && !harms(blow) && blow.inflicts === null),
  };
}

function usualRange(rules: Ruleset, { name, bonus }: Action): number {
  if (bonus === undefined) return ANY_RANGE;
  return isMissile(name) ? rules.missileRange : rules.reach;
}

export function isMissile(name: string): boolean {
  return MISSILE.test(name);
}

/** An effect that lands with no roll, as the GM's own rulings do. */
export function effectPlan(rules: Ruleset, effect: Effect): BlowPlan {
  return blowPlan(rules, effect, 'act');
}

function blowPlan(rules: Ruleset, blow: Blow, step: Plan['step']): BlowPlan {
  const dice = (text: string | undefined): ReadyDice | null => (text === undefined ? null : ready(parseDice(text)));
  const { save, inflicts, heal, psionicHeal } = blow;
  return {
    name: blow.name ?? '',
    against: step === 'attack' ? 'psionicAC' : blow.bonus === undefined ? null : 'ac',
    mental: step === 'attack',
    bonus: blow.bonus ?? 0,
    psionicDamage: dice(blow.psionicDamage),
    damage: dice(blow.damage),
    heal: dice(heal),
    psionicHeal: dice(psionicHeal),
    save: save ?? null,
    onSave: shareOnSave(blow),
    inflicts: inflicts ? conditionPlan(rules, inflicts) : null,
    hasRider: (save ?? inflicts ?? heal ?? psionicHeal) !== undefined,
  };
}

export function shareOnSave({ save, onSave, inflicts }: Effect): SaveShare {
  return save ? (onSave ?? (inflicts ? 'full' : 'half')) : 'full';
}

export function conditionPlan(rules: Ruleset, condition: Condition): ConditionPlan {
  const { rounds: _, minutes: __, ...traits } = withStandardTraits(condition);
  const rounds = roundsOf(rules, condition);
  return {
    name: traits.name,
    key: fold(traits.name),
    rounds: rounds === undefined ? null : countDice(rounds),
    purpose: `rounds ${midSentence(traits.name)}`,
    attack: traits.attack ?? 0,
    ac: traits.ac ?? 0,
    psionicAC: traits.psionicAC ?? 0,
    saves: traits.saves ?? 0,
    eachRound: traits.eachRound ?? 0,
    losesTurns: traits.losesTurns ?? false,
    stopsHealing: traits.stopsHealing ?? false,
    endsWith: traits.endsWith ?? null,
    modifies: conditionModifiers.some((modifier) => traits[modifier]),
    traits,
  };
}

/** A condition's count, whichever way it is given. */
export function roundsOf<Count>(
  rules: Ruleset,
  { rounds, minutes }: { rounds?: Count; minutes?: number },
): Count | number | undefined {
  return rounds ?? (minutes === undefined ? undefined : Math.ceil((minutes * 60) / rules.roundSeconds));
}

/** A plain count may be far more than dice may roll. */
function countDice(rounds: number | string): Dice {
  return typeof rounds === 'number' ? { text: String(rounds), handfuls: [], plus: rounds } : parseDice(rounds);
}

export function harms({ psionicDamage, damage }: BlowPlan): boolean {
  return psionicDamage !== null || damage !== null;
}

export function heals({ heal, psionicHeal }: BlowPlan): boolean {
  return heal !== null || psionicHeal !== null;
}

export function rollsToHit({ blows }: Plan): boolean {
  return blows.some(({ against }) => against !== null);
}

export function forcesSave({ blows }: Plan): boolean {
  return blows.some(({ save }) => save !== null);
}

/** Whether an action has anything for a target. Many abilities are for the GM to tell. */
export function lands({ blows }: Plan): boolean {
  return blows.some((blow) => harms(blow) || blow.hasRider || blow.against !== null);
}

function isHostile(blow: BlowPlan): boolean {
  const { against, inflicts, save } = blow;
  return harms(blow) || against !== null || (inflicts !== null && (save !== null || hinders(inflicts)));
}

/** Whether a condition does its bearer any harm that the rules count. */
export function hinders(condition: ConditionPlan): boolean {
  return condition.losesTurns || condition.eachRound < 0 || conditionModifiers.some((each) => condition[each] < 0);
}
