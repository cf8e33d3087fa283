// The exact chances behind one attack. Each comes from running a rule function over the faces of the dice.

import { certain, chanceOnD20, type Distribution, distributionOf, mapped, sumOf } from '../dice/distribution.ts';
import type { AttackMode, Ruleset } from '../rules/data/ruleset.ts';
import { hits, modeDamage, stunTurns, weaponDamage } from '../rules/mechanics/attack.ts';
import { saves } from '../rules/mechanics/saves.ts';
import type { Actor, Armament } from '../rules/state/actor.ts';
import type { Band } from '../rules/state/events.ts';

/** What a hit deals. The two kinds of damage are independent. */
export interface Blow {
  readonly psionic: Distribution;
  readonly physical: Distribution;
  /** Both together: what the target's margin loses. */
  readonly harm: Distribution;
}

/** Large dice of both kinds are slow to add together, and every target asks about the same ones. */
const known = new WeakMap<AttackMode, Map<string, Blow>>();

export function blowOf(rules: Ruleset, mode: AttackMode, band: Band | null): Blow {
  const blows = known.get(mode) ?? new Map<string, Blow>();
  const key = band === null ? '' : `${band} ${rules.coneShortMultiplier} ${rules.coneLongMultiplier}`;
  const blow = blows.get(key) ?? newBlow(rules, mode, band);
  known.set(mode, blows.set(key, blow));
  return blow;
}

function newBlow(rules: Ruleset, mode: AttackMode, band: Band | null): Blow {
  const dealt = (rolled: number): number => modeDamage(rules, rolled, band);
  const psionic = mapped(distributionOf(mode.damage), dealt);
  const physical = mode.hpDamage ? mapped(distributionOf(mode.hpDamage), dealt) : certain(0);
  return { psionic, physical, harm: sumOf(psionic, physical) };
}

export function weaponBlow(weapon: Armament): Blow {
  const physical = mapped(distributionOf(weapon.damage), weaponDamage);
  return { psionic: certain(0), physical, harm: physical };
}

/** By how far the AC is above the bonus. Tactics ask on every turn, and beyond this span a d20 makes no difference. */
const hitChances = Array.from({ length: 21 }, (_, gap) => chanceOnD20((face) => hits(face, 0, gap)));

export function hitChance(bonus: number, ac: number): number {
  return hitChances[Math.min(20, Math.max(0, ac - bonus))]!;
}

/** The chance that a target who is hit, and still standing, fails the mode's save. */
export function dazeChance(mode: AttackMode, target: Actor, situation: number = 0): number {
  const { effect } = mode;
  return effect === 'none' ? 0 : chanceOnD20((face) => !saves(face, target, effect, situation));
}

/** The turns that a failed save costs. */
export function turnsLost(rules: Ruleset, mode: AttackMode): Distribution {
  if (mode.effect === 'fear') return mapped(distributionOf(rules.fearRounds), (rounds) => Math.max(0, rounds));
  return certain(mode.effect === 'stun' ? stunTurns(rules) : 0);
}
