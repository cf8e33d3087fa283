// How long harm lasts. Psionic fights are set beside ordinary ones that take as much out of a party.

import { parseDice } from '../../dice/notation.ts';
import { expedition, type Journey } from '../../lab/expedition/expedition.ts';
import { Aftermath, type Left, leftOf } from '../../lab/simulation/aftermath.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { Figure } from '../charts/chart.ts';
import {
  type Build,
  fight,
  holding,
  isAttack,
  monster,
  monsterWith,
  mostAbilities,
  PARTY,
  party,
  reachableModes,
} from './builds.ts';
import { crossing, optionsFor, sampling, simulated } from './contest.ts';
import { across, type Premise, type Tried } from './premises.ts';
import type { Tick } from './progress.ts';

/** The share of a party's hit points that one fight should take. A mean needs fewer trials than a chance does. */
const [TOLL, TOLL_TRIALS] = [0.2, 150];
export const [FIGHTS_A_DAY, DAYS] = [3, 3];
/** Harm that is gone in this many nights does not shape an adventure. */
export const BRIEF = 2;
const USUAL_ABILITIES = 5;
export const ADEPT_DICE = 3;
const [MOST_ADEPTS, MOST_HP] = [8, 200];
const MOST_HEALING_DICE = 10;

/** What one kind of foe does to a party that has no psionics. */
export interface Ordeal {
  /** How many foes, and the hit points of each. */
  readonly heads: number;
  readonly hp: number;
  /** After the first fight, for the slowest of the party to heal. */
  readonly nights: number;
  readonly psionicDamage: number;
  /** The same after the first day, if any party lived through it. */
  readonly nightsAfterDay: number | null;
  /** For each fight, the chance of winning it and all before it. */
  readonly survive: readonly Figure[];
}

export interface Ordeals {
  /** The share of the party's hit points that either fight takes. */
  readonly toll: number;
  readonly ordinary: Ordeal;
  readonly psionic: Ordeal;
}

export interface Wear {
  readonly rules: Ruleset;
  /** Of each psionic foe. */
  readonly abilities: number;
  /** Null where the psionics do no psionic damage, or the party never wins. */
  readonly tried: Tried<Ordeals | null>;
  /** The fewest more dice of overnight healing that make the harm of a fight brief, and what they do to the days. */
  readonly remedy: { readonly healing: string; readonly ordeal: Ordeal } | null;
}

export function studyWear(rules: Ruleset, tick: Tick): Wear {
  const first = reachableModes(rules).find(isAttack)?.unlock ?? 0;
  const abilities = Math.max(Math.min(USUAL_ABILITIES, mostAbilities(rules)), first);
  const adepts = (heads: number, { foeMind }: Premise): Build[] =>
    Array(heads).fill({ ...monster(ADEPT_DICE), weapon: undefined, mind: foeMind, ...holding(abilities) });
  const tried = across(rules, tick, (under, premise): Ordeals | null => {
    const tollOf = (foes: readonly Build[]): number => tollOn(under, premise.level, foes);
    const beasts = (hp: number): Build[] => Array(PARTY).fill({ ...monsterWith(hp), mind: premise.foeMind });
    const enough = crossing((count) => tollOf(adepts(count, premise)) - TOLL, premise.level / 3, MOST_ADEPTS);
    const heads = Math.max(1, Math.min(MOST_ADEPTS, Math.round(enough)));
    const psionic = ordealOf(under, premise.level, adepts(heads, premise));
    if (!psionic || psionic.psionicDamage === 0) return null;
    const toll = tollOf(adepts(heads, premise));
    const hp = crossing((each) => tollOf(beasts(each)) - toll, 2 * premise.level, MOST_HP);
    const ordinary = ordealOf(under, premise.level, beasts(Math.max(1, Math.min(MOST_HP, Math.round(hp)))));
    return ordinary && { toll, ordinary, psionic };
  });
  const { premise, usual } = tried;
  const healed = usual && usual.psionic.nights > BRIEF && withMoreHealing(rules, usual.psionic.psionicDamage);
  const ordeal = healed && ordealOf(healed, premise.level, adepts(usual.psionic.heads, premise));
  return { rules, abilities, tried, remedy: ordeal ? { healing: healed.sleepHealing.text, ordeal } : null };
}

/** The exact mean. */
export function nightsToHeal(rules: Ruleset, psionicDamage: number, abilities: number): number {
  const sleeper = { level: 1, hp: psionicDamage + 1, psionicDamage, ...holding(abilities) };
  const scene = new Scene(rules, fight(rules, [sleeper], []).state);
  const aftermath = new Aftermath(scene, scene.present);
  aftermath.count();
  return leftOf(aftermath.take(), 1, 0, sleeper.hp).nights;
}

function withMoreHealing(rules: Ruleset, damage: number): Ruleset | null {
  const [{ count, sides } = { count: 0, sides: 6 }] = rules.sleepHealing.handfuls;
  for (let dice = count + 1; dice <= MOST_HEALING_DICE; dice++) {
    const healed = { ...rules, sleepHealing: parseDice(`${dice}d${Math.min(sides, 20)}`) };
    if (nightsToHeal(healed, Math.ceil(damage), 0) <= BRIEF) return healed;
  }
  return null;
}

/** The share of the party's hit points that one fight takes, in harm of both kinds and in spells. */
function tollOn(rules: Ruleset, level: number, foes: readonly Build[]): number {
  const { combatants } = simulated(fight(rules, party(level), foes), TOLL_TRIALS);
  const sum = (of: (left: Left) => number): number =>
    combatants.slice(0, PARTY).reduce((total, left) => total + of(left), 0);
  return 1 - sum(({ hp, psionicDamage }) => hp - psionicDamage) / sum(({ maxHp }) => maxHp);
}

/** Null if the party never wins the first fight. */
function ordealOf(rules: Ruleset, level: number, band: readonly Build[]): Ordeal | null {
  const { state } = fight(rules, party(level), band);
  const [combatants, foes] = [state.combatants.slice(0, PARTY), state.combatants.slice(PARTY)];
  const stages = Array.from({ length: DAYS * FIGHTS_A_DAY }, (_, index): Journey['expedition'] => [
    { kind: 'fight', name: `Fight ${index + 1}`, foes },
    (index + 1) % FIGHTS_A_DAY === 0 ? { kind: 'sleep' } : { kind: 'rest', seconds: 3600 },
  ]);
  const journey = { rules, state: { ...state, combatants }, expedition: stages.flat() };
  const { fights } = expedition(journey, optionsFor(sampling.partyTrials));
  const slowest = (index: number): Left | undefined => fights[index]!.party.toSorted((a, b) => b.nights - a.nights)[0];
  const first = slowest(0);
  if (!first) return null;
  return {
    heads: band.length,
    hp: band[0]!.hp,
    nights: first.nights,
    psionicDamage: first.psionicDamage,
    nightsAfterDay: slowest(FIGHTS_A_DAY - 1)?.nights ?? null,
    survive: fights.map(({ survive, surviveInterval }) => ({ value: survive, interval: surviveInterval })),
  };
}
