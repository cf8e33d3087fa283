// What a sensible combatant knows about each attack on the field, worked out once so that a choice is a few look-ups.

import { type Distribution, mean } from '../../dice/distribution.ts';
import { bandOf, distance } from '../../rules/mechanics/geometry.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { Scene } from '../../rules/state/scene.ts';
import { harmOf, meanTurnsLost, onHit } from '../blow.ts';
import { type Fighter, type Means, Ranks, type Side } from './fighter.ts';

/** A hit's damage, tabled by how much the target can still take. */
class Punch {
  readonly mean: number;
  private readonly fells: number[] = [1];
  private readonly useful: number[] = [0];

  constructor(harm: Distribution) {
    this.mean = mean(harm);
    for (let need = 1; need <= harm.least + harm.chances.length; need++) {
      this.fells[need] = Math.max(0, this.fells[need - 1]! - (harm.chances[need - 1 - harm.least] ?? 0));
      this.useful[need] = this.useful[need - 1]! + this.fells[need]!;
    }
  }

  /** The chance that it deals at least `need`. */
  fellChance(need: number): number {
    return need < this.fells.length ? this.fells[need]! : 0;
  }

  /** Its mean damage, counting none past `need`. */
  usefulHarm(need: number): number {
    return need < this.useful.length ? this.useful[need]! : this.mean;
  }
}

/** One means of attack against one target. */
export interface Prospect {
  readonly punch: Punch;
  /** The turns that a hit costs the target, on average, if it leaves them standing. */
  readonly turnsLost: number;
}

/** An attack with its mean harm to a typical foe, as things stood at the start. */
export interface Attack {
  readonly means: Means;
  /** By the target's seat. Null for anyone whom it cannot touch. */
  readonly prospects: readonly (Prospect | null)[];
  readonly harm: number;
  readonly harmOnHit: number;
}

export class Appraisal {
  readonly scene: Scene;
  /** By seat, the most harmful first. */
  readonly attacks: (readonly Attack[])[] = [];
  private readonly marks = new Map<Side, Ranks>();
  private readonly punches = new Map<string, Prospect>();

  constructor(scene: Scene, fighters: readonly Fighter[]) {
    this.scene = scene;
    for (const fighter of fighters) {
      const all = [...fighter.modes, ...(fighter.weapon ? [fighter.weapon] : [])];
      this.attacks[fighter.actor.seat] = all
        .map((means) => this.appraise(fighter, means))
        .sort((a, b) => b.harm - a.harm);
    }
    const priority = (foe: Actor): number => (this.threat(foe)?.harm ?? 0) / (Math.max(0, foe.margin) + 1);
    for (const side of new Set(fighters.map(({ side }) => side)))
      this.marks.set(side, new Ranks(side.foes.all.toSorted((a, b) => priority(b) - priority(a))));
  }

  /** A side's foes, starting with those who do most harm for the effort that it takes to fell them. */
  marksOf(side: Side): Ranks {
    return this.marks.get(side)!;
  }

  /** The most harmful attack that `actor` can pay for now. */
  threat(actor: Actor): Attack | null {
    const attacks = this.attacks[actor.seat]!;
    for (let i = 0; i < attacks.length; i++) if (canSpare(actor, attacks[i]!.means.cost)) return attacks[i]!;
    return null;
  }

  private appraise({ actor, side }: Fighter, means: Means): Attack {
    const plan = means.mode ?? actor.weapon!;
    const prospects = this.scene.everyone.map((target): Prospect | null => {
      if (!means.touches(target)) return null;
      const key = `${actor.seat} ${plan.name} ${bandOf(this.scene.rules, plan, distance(this.scene.rules, actor, target))} ${target.saveBonus('will')} ${target.saveBonus('presence')} ${target.saveDC}`;
      if (!this.punches.has(key)) {
        const all = onHit(this.scene, actor, plan, target);
        this.punches.set(key, { punch: new Punch(harmOf(all)), turnsLost: meanTurnsLost(all) });
      }
      return this.punches.get(key)!;
    });
    const foes = side.foes.all;
    const average = (hit: (foe: Actor) => number): number =>
      foes.reduce((sum, foe) => sum + hit(foe) * (prospects[foe.seat]?.punch.mean ?? 0), 0) / foes.length;
    return { means, prospects, harm: average((foe) => means.hitChance(foe)), harmOnHit: average(() => 1) };
  }
}
