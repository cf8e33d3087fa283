import type { Roller } from '../../dice/roller.ts';
import { ANY_RANGE } from '../../rules/data/plan.ts';
import { distance } from '../../rules/mechanics/geometry.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { ScriptedTactic, Targeting } from '../../rules/state/state.ts';
import type { Move, Tactician } from './move.ts';
import type { Repertoire } from './repertoire.ts';
import type { Ranks } from './sides.ts';

/** A link in the list of attacks to try. Following one costs a turn less than indexing an array does. */
interface Preference {
  readonly move: Move;
  /** Whether it reaches and touches every foe, wherever they stand. */
  readonly universal: boolean;
  /** The foe, if it is universal and the fight has only one. */
  readonly only: Actor | null;
  readonly next: Preference | null;
}

export const targetWords: Record<Targeting, string> = {
  random: 'a random foe',
  first: 'the first foe',
  weakest: 'the weakest foe',
};

/** The attacks that a fixed tactic goes through, in order. */
export function attacksIn({ attacks, weapon }: Repertoire, tactic: ScriptedTactic): Move[] {
  const named = tactic.attack.flatMap((name) => attacks.filter((move) => move.name === name));
  return [...new Set(weapon ? [...named, weapon] : named)];
}

/** Follows a list: the defense, the first attack that is open and has a foe in range, the weapon, or else an advance. */
export class Scripted implements Tactician {
  private readonly scene: Scene;
  private readonly repertoire: Repertoire;
  private readonly actor: Actor;
  private readonly foes: Ranks;
  private readonly raise: Move | null;
  private readonly first: Preference | null;
  private readonly targeting: Targeting;
  private readonly roller: Roller;
  private readonly inRange: Actor[];

  /** The order of `foes` settles ties. */
  constructor(
    scene: Scene,
    repertoire: Repertoire,
    tactic: ScriptedTactic,
    roller: Roller,
    foes: Ranks = repertoire.side.foes,
  ) {
    const universal = (move: Move): boolean =>
      move.range === ANY_RANGE && move.plan!.ability === null && foes.all.every((foe) => move.touches(scene, foe));
    this.scene = scene;
    this.repertoire = repertoire;
    this.actor = repertoire.actor;
    this.foes = foes;
    this.raise = repertoire.raises.find(({ name }) => name === tactic.defense) ?? null;
    this.first = attacksIn(repertoire, tactic).reduceRight<Preference | null>(
      (next, move) => ({
        move,
        universal: universal(move),
        only: universal(move) && foes.all.length === 1 ? foes.all[0]! : null,
        next,
      }),
      null,
    );
    this.targeting = tactic.target;
    this.roller = roller;
    this.inRange = [...foes.all];
  }

  choose(): Move {
    const { actor, raise } = this;
    if (raise !== null && actor.defense !== raise.defense && canSpare(actor, raise.cost)) return raise;
    for (let preference = this.first; preference !== null; preference = preference.next) {
      const { move, only } = preference;
      if (!move.isOpen()) continue;
      const aimed = only !== null && move.speed === actor.speed ? move.at(only) : this.aim(preference);
      if (aimed !== null) return aimed;
    }
    return this.close();
  }

  private aim({ move, universal }: Preference): Move | null {
    const { actor, foes } = this;
    const count = universal ? foes.count : this.findInRange(move);
    if (count === 0) return null;
    if (move.speed !== actor.speed) return this.repertoire.wait;
    const among = universal ? foes.standing : this.inRange;
    return move.at(count === 1 ? among[0]! : this.pick(among, count));
  }

  private findInRange(move: Move): number {
    const { scene, foes, inRange } = this;
    let count = 0;
    for (let i = 0; i < foes.count; i++) {
      const foe = foes.standing[i]!;
      if (move.reaches(foe) && move.touches(scene, foe)) inRange[count++] = foe;
    }
    return count;
  }

  private pick(among: readonly Actor[], count: number): Actor {
    if (this.targeting === 'random') return among[this.roller.roll(1, count, 'target', '') - 1]!;
    let picked = among[0]!;
    if (this.targeting === 'weakest') {
      for (let i = 1; i < count; i++) if (among[i]!.margin < picked.margin) picked = among[i]!;
    }
    return picked;
  }

  private close(): Move {
    const { scene, actor, foes, repertoire } = this;
    const { weapon } = repertoire;
    if (weapon === null || !weapon.isOpen() || !actor.placed) return repertoire.pass;
    let nearest: Actor | null = null;
    let least = ANY_RANGE;
    for (let i = 0; i < foes.count; i++) {
      const foe = foes.standing[i]!;
      const feet = distance(scene.rules, actor, foe);
      if (feet >= least || !foe.placed || !weapon.touches(scene, foe)) continue;
      nearest = foe;
      least = feet;
    }
    if (nearest === null) return repertoire.pass;
    return weapon.speed === actor.speed ? repertoire.advance.at(nearest) : repertoire.wait;
  }
}
