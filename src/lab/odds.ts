import { chanceOnD20, chanceTogether, mean, outcomes } from '../dice/distribution.ts';
import type { AttackMode, Ruleset } from '../rules/data/ruleset.ts';
import { abilityWorks } from '../rules/mechanics/abilities.ts';
import { psionicAC } from '../rules/mechanics/defense.ts';
import { bandAt, distanceBetween } from '../rules/mechanics/geometry.ts';
import { felled } from '../rules/mechanics/harm.ts';
import { type Actor, overwhelmed } from '../rules/state/actor.ts';
import type { Band } from '../rules/state/events.ts';
import { lookUp } from '../rules/state/lookup.ts';
import { Scene } from '../rules/state/scene.ts';
import type { State } from '../rules/state/state.ts';
import { type Aim, coneTargets } from '../rules/steps/aiming.ts';
import { whyNotTarget } from '../rules/steps/legality.ts';
import { type Blow, blowOf, dazeChance, hitChance, weaponBlow } from './blow.ts';

/** What one attack may do to one target. Every chance counts misses too, except those in `damage`. */
export interface AttackOdds {
  /** The mode or the weapon. */
  readonly name: string;
  readonly cost: number;
  /** Why it cannot touch this target, in which case every chance is 0. */
  readonly unreachable: string | null;
  readonly hit: number;
  /** That it starts a coma. */
  readonly coma: number;
  /** That it starts a coma or takes the last hit point. */
  readonly out: number;
  readonly stun: number;
  readonly fear: number;
  /** Psionic and HP damage together, given a hit. */
  readonly damage: readonly { readonly value: number; readonly chance: number }[];
  /** Mean damage of both kinds. */
  readonly harm: number;
  /** Null for an attack that costs nothing. */
  readonly harmPerHp: number | null;
}

export interface Odds {
  readonly distance: number;
  readonly attackBonus: number;
  readonly psionicAC: number;
  /** One for each attack mode that the attacker has. A cone is taken to be aimed at the target. */
  readonly modes: readonly AttackOdds[];
  readonly weapon: AttackOdds | null;
}

/** The exact odds of each of `by`'s attacks against `target`, whoever's turn it is. Both are ids or names. */
export function odds(rules: Ruleset, state: State, by: string, target: string, saveModifier: number = 0): Odds {
  const scene = new Scene(rules, state);
  return oddsBetween(scene, scene.find(by), scene.find(target), saveModifier);
}

/** `odds` against everyone else who is present, by id. */
export function oddsAgainstAll(rules: Ruleset, state: State, by: string, saveModifier: number = 0): Map<string, Odds> {
  const scene = new Scene(rules, state);
  const attacker = scene.find(by);
  const others = scene.present.filter((actor) => actor !== attacker);
  return new Map(others.map((target) => [target.sheet.id, oddsBetween(scene, attacker, target, saveModifier)]));
}

export interface CaughtOdds extends AttackOdds {
  readonly id: string;
  readonly target: string;
  readonly ally: boolean;
  readonly distance: number;
  readonly band: Band;
}

/** Whom a cone would catch, and the odds against each. Throws an InputError if it cannot be aimed so. */
export function coneOdds(
  rules: Ruleset,
  state: State,
  by: string,
  modeName: string,
  aim: Aim,
  saveModifier: number = 0,
): CaughtOdds[] {
  const scene = new Scene(rules, state);
  const attacker = scene.find(by);
  const mode = lookUp('attack mode', rules.attackModes, modeName);
  return coneTargets(scene, attacker, mode, aim).map(({ actor, distance, band }) => ({
    ...modeOdds(scene, attacker, mode, actor, band, saveModifier),
    id: actor.sheet.id,
    target: actor.name,
    ally: actor.sheet.side === attacker.sheet.side,
    distance,
    band,
  }));
}

/** The chance that an ability in the table works for this combatant. */
export function abilityOdds(rules: Ruleset, state: State, by: string, abilityName: string): number {
  const actor = new Scene(rules, state).find(by);
  const ability = lookUp('ability', rules.abilities, abilityName);
  return chanceOnD20((face) => abilityWorks(face, actor, ability));
}

function oddsBetween(scene: Scene, by: Actor, target: Actor, situation: number): Odds {
  const distance = distanceBetween(scene.rules, by.at, target.at);
  const modes = by.attackModes.map((mode): AttackOdds => {
    const reason =
      whyNotTarget(scene, by, mode, target) ?? (mode.cone && target.out ? { message: `${target.name} is out.` } : null);
    if (!reason) return modeOdds(scene, by, mode, target, mode.cone ? bandAt(scene.rules, distance) : null, situation);
    return { ...weigh(mode.name, mode.cost, 0, blowOf(scene.rules, mode, null), target), unreachable: reason.message };
  });
  return {
    distance,
    attackBonus: by.attackBonus,
    psionicAC: psionicAC(scene, target),
    modes,
    weapon: weaponOdds(by, target),
  };
}

function modeOdds(
  scene: Scene,
  by: Actor,
  mode: AttackMode,
  target: Actor,
  band: Band | null,
  situation: number,
): AttackOdds {
  const hit = hitChance(by.attackBonus, psionicAC(scene, target));
  const plain = weigh(mode.name, mode.cost, hit, blowOf(scene.rules, mode, band), target);
  if (mode.effect === 'none' || target.out) return plain;
  return { ...plain, [mode.effect]: Math.max(0, hit - plain.out) * dazeChance(mode, target, situation) };
}

function weaponOdds({ weapon }: Actor, target: Actor): AttackOdds | null {
  if (!weapon) return null;
  return weigh(weapon.name, 0, hitChance(weapon.bonus, target.ac), weaponBlow(weapon), target);
}

function weigh(name: string, cost: number, hit: number, blow: Blow, target: Actor): AttackOdds {
  const chanceOf = (happens: (hp: number, psionicDamage: number) => boolean): number =>
    hit *
    chanceTogether(blow.psionic, blow.physical, (psionic, physical) =>
      happens(Math.max(0, target.hp - physical), target.psionicDamage + psionic),
    );
  const harm = hit * mean(blow.harm);
  return {
    name,
    cost,
    unreachable: null,
    hit,
    coma: target.coma ? 0 : chanceOf(overwhelmed),
    out: target.out ? 0 : chanceOf(felled),
    stun: 0,
    fear: 0,
    damage: outcomes(blow.harm),
    harm,
    harmPerHp: cost > 0 ? harm / cost : null,
  };
}
