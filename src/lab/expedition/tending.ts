// How a sensible party uses its healing between fights.

import { ordinary, resolve, resolveArea } from '../../rules/mechanics/action.ts';
import { caughtAt } from '../../rules/mechanics/geometry.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Move } from '../tactics/move.ts';
import { Cure } from '../tactics/worth.ts';

/** A failed ability may be tried again for nothing, so there must be an end to the tries. */
const MOST_TRIES = 200;
/** What a point that a cure costs is worth beside one that it gives back, since that point cannot be healed. */
const COST = 1.25;
/** The share of a potion that must not go to waste. */
const LEAST_OF_A_CHARGE = 0.75;

export class Tending {
  private readonly scene: Scene;
  private readonly cures: readonly { readonly move: Move; readonly cure: Cure }[];

  /** `aids` are those of everyone in `scene` who is on the default tactic. */
  constructor(scene: Scene, aids: readonly Move[]) {
    this.scene = scene;
    this.cures = aids
      .map((move) => ({ move, cure: new Cure(move) }))
      .filter(({ cure }) => cure.works > 0 && cure.hp + cure.psionic > 0);
  }

  /** Heals wherever it does most good, until nothing is worth its cost. Before a night, HP would come back anyway. */
  tend(beforeSleep: boolean): void {
    const { scene, cures } = this;
    for (let tries = 0; tries < MOST_TRIES && cures.length > 0; tries++) {
      let best: Move | null = null;
      let most = 0;
      for (const { move, cure } of cures) {
        const { by, plan } = move;
        if (by.out || by.losesTurns || !move.isAffordable() || (beforeSleep && cure.psionic === 0)) continue;
        for (const target of scene.present) {
          const restored = beforeSleep ? Math.min(cure.psionic, target.psionicDamage) : cure.restored(target);
          const sparing =
            plan!.charges !== null && target.hp > 0 && restored < LEAST_OF_A_CHARGE * (cure.hp + cure.psionic);
          if (restored === 0 || sparing || (target.coma && target.margin > 0) || !move.touches(scene, target)) continue;
          // A point matters most to whoever has fewest. What costs nothing, and comes back, is used first.
          const gain = restored / need(target) - (beforeSleep ? 0 : (COST * move.cost) / need(by));
          const rank = gain * (move.cost === 0 && plan!.charges === null ? 1000 : 1);
          if (rank <= most) continue;
          best = move.at(target);
          most = rank;
        }
      }
      if (best === null) return;
      this.make(best);
    }
  }

  /** With time to spare, everyone gathers round. */
  private make({ kind, by, plan, target }: Move): void {
    const { scene } = this;
    if (kind === 'action') resolve(scene, by, plan!, target, ordinary);
    else {
      const gathered = scene.present.filter((actor) => actor !== by || plan!.area === 'burst');
      resolveArea(
        scene,
        by,
        plan!,
        gathered.map((actor) => caughtAt(scene.rules, plan!, actor, 0)),
        target,
        ordinary,
      );
    }
  }
}

function need({ margin }: Actor): number {
  return Math.abs(margin) + 5;
}
