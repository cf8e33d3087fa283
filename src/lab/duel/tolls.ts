// What each move of a duel costs its user, and may do to the foe.

import { type Distribution, scaled, splitAt, totalChance } from '../../dice/distribution.ts';
import { armorAgainst, attackBonus } from '../../rules/mechanics/action.ts';
import { bandOf, distance } from '../../rules/mechanics/geometry.ts';
import { outcomes } from '../../rules/mechanics/outcomes.ts';
import { type Actor, type Dose, doseOf } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Move } from '../tactics/move.ts';
import { onlyHolds, particularsOf } from './moment-keys.ts';

/** What a move does to the two vigors. `chances[i]` is the chance of `least + i` harm to the foe. */
export interface Toll {
  readonly mover: number;
  /** In vigor, which is twice the HP. */
  readonly paid: number;
  readonly psionic: boolean;
  readonly least: number;
  readonly chances: Float64Array;
  /** `beyond[i]` is the sum of the chances from `i` on. */
  readonly beyond: Float64Array;
}

/** One way that an attack can go. */
interface Result {
  readonly chance: number;
  readonly toll: Toll | null;
  readonly conditions: readonly Dose[];
}

export class Tolls {
  readonly all: Toll[] = [];
  private readonly scene: Scene;
  private readonly results: Map<string, Result[]> = new Map();

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** They do not depend on how long the foe is held, so that is left out, and each is worked out once. */
  resultsOf(move: Move, foe: Actor): Result[] {
    const { scene, results } = this;
    const { by, plan } = move;
    const blow = plan!.first;
    const band = bandOf(scene.rules, plan!, distance(scene.rules, by, foe));
    const key = [
      by.seat,
      plan!.step,
      move.name,
      attackBonus(by, blow),
      armorAgainst(scene, blow, foe),
      band,
      particularsOf(foe),
    ].join('\n');
    if (results.has(key)) return results.get(key)!;
    foe.bear(
      foe.conditions.filter((dose) => !onlyHolds(dose)).map(({ condition, rounds }) => doseOf(condition, rounds)),
    );
    const found = outcomes(scene, by, plan!, foe, { band, tireless: true }).flatMap(({ harm, psionic, conditions }) =>
      splitAt(harm, 0).flatMap((part): Result[] => {
        const chance = totalChance(part);
        const kept = conditions.map(({ condition, rounds }) => doseOf(condition, rounds));
        return chance > 0 ? [{ chance, toll: this.of(move, psionic, scaled(part, 1 / chance)), conditions: kept }] : [];
      }),
    );
    results.set(key, found);
    return found;
  }

  /** Tolls that are alike are one object, since most of the solver's work is done once for each. */
  of({ by, cost }: Move, psionic: boolean, { least, chances }: Distribution): Toll | null {
    if (cost === 0 && least === 0) return null;
    const alike = (toll: Toll): boolean =>
      toll.mover === by.seat &&
      toll.paid === 2 * cost &&
      toll.psionic === psionic &&
      toll.least === least &&
      toll.chances.length === chances.length &&
      chances.every((chance, index) => Math.abs(chance - toll.chances[index]!) < 1e-14);
    const known = this.all.find(alike);
    if (known) return known;
    const beyond = new Float64Array(chances.length + 1);
    for (let i = chances.length - 1; i >= 0; i--) beyond[i] = beyond[i + 1]! + chances[i]!;
    this.all.push({ mover: by.seat, paid: 2 * cost, psionic, least, chances: Float64Array.from(chances), beyond });
    return this.all.at(-1)!;
  }
}
