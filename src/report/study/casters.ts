import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Figure } from '../charts/chart.ts';
import { fight, mage } from './builds.ts';
import { Referee } from './contest.ts';
import { across, type Tried } from './premises.ts';
import type { Tick } from './progress.ts';
import { type Bout, boutOf } from './twins.ts';
import { nightsToHeal } from './wear.ts';

/** A mage with no psionics, who wakes with full hit points and this much psionic damage. */
export interface Burden {
  readonly damage: number;
  /** How often they can pay for their greatest spell and stay awake. */
  readonly casts: number;
  /** Against a twin who is unhurt. */
  readonly chance: Figure;
  readonly nights: number;
}

export interface Casters {
  /** A psionic mage against a plain one: with the same XP, and at the same level. */
  readonly twins: Tried<Bout>;
  readonly sameLevel: Bout;
  readonly burdens: readonly Burden[];
}

const BURDENS = [0, 5, 10, 15, 20, 25];

export function studyCasters(rules: Ruleset, tick: Tick): Casters {
  const referee = new Referee();
  const twins = across(rules, tick, (under, premise) => boutOf(referee, under, premise, mage));
  const whole = mage(twins.premise.level);
  const { cost } = whole.actions.at(-1)!;
  const burdens = BURDENS.map((damage) => ({
    damage,
    casts: Math.floor((whole.hp - Math.max(1, damage)) / cost!),
    chance: referee.outcomeOf(fight(rules, [{ ...whole, psionicDamage: damage }], [whole])).chance,
    nights: nightsToHeal(rules, damage, 0),
  }));
  return { twins, sameLevel: boutOf(referee, rules, twins.premise, mage, 'level'), burdens };
}
