// What a fight leaves each combatant with, counted over many trials.

import { limits } from '../../base/limits.ts';
import { possibilities } from '../../dice/distribution.ts';
import { nightlyHealing, sleepBonus } from '../../rules/mechanics/recovery.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';

/** Recovery is not followed past this. */
const MOST_NIGHTS = limits.nights;
/** Nights are counted in thousandths, so that the counts are whole and add up exactly in any order. */
const PARTS = 1000;
const [COMA, DOWN, OUT, HP, PSIONIC, NIGHTS, COLUMNS] = [0, 1, 2, 3, 4, 5, 6];

/** Each figure is a mean over the trials. */
export interface Left {
  /** The shares of trials that they end in a coma, at 0 HP, and either. */
  readonly coma: number;
  readonly down: number;
  readonly out: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly psionicDamage: number;
  /** Of sleep, to be rid of all damage of both kinds with no other healing. */
  readonly nights: number;
}

/** Counts for each of some combatants, in one flat list. */
export class Aftermath {
  private readonly actors: readonly Actor[];
  private readonly nights: readonly NightsToHeal[];
  private readonly counts: Float64Array;

  constructor(scene: Scene, actors: readonly Actor[]) {
    const byBonus = new Map(actors.map((actor) => [sleepBonus(scene, actor), new NightsToHeal(scene, actor)]));
    this.actors = actors;
    this.nights = actors.map((actor) => byBonus.get(sleepBonus(scene, actor))!);
    this.counts = new Float64Array(actors.length * COLUMNS);
  }

  /** Counts them as they now are. */
  count(): void {
    const { actors, counts } = this;
    for (let seat = 0, row = 0; seat < actors.length; seat++, row += COLUMNS) {
      const { hp, psionicDamage, out, coma, maxHp } = actors[seat]!;
      counts[row + HP]! += hp;
      counts[row + PSIONIC]! += psionicDamage;
      if (psionicDamage > 0) counts[row + NIGHTS]! += this.nights[seat]!.parts(psionicDamage);
      else if (hp < maxHp) counts[row + NIGHTS]! += PARTS;
      if (!out) continue;
      counts[row + OUT]!++;
      if (coma) counts[row + COMA]!++;
      if (hp === 0) counts[row + DOWN]!++;
    }
  }

  /** Gives the counts so far, and starts again. */
  take(): number[] {
    const counts = [...this.counts];
    this.counts.fill(0);
    return counts;
  }
}

export function leftOf(counts: readonly number[], trials: number, index: number, maxHp: number): Left {
  const mean = (column: number): number => counts[index * COLUMNS + column]! / trials;
  return {
    coma: mean(COMA),
    down: mean(DOWN),
    out: mean(OUT),
    hp: mean(HP),
    maxHp,
    psionicDamage: mean(PSIONIC),
    nights: mean(NIGHTS) / PARTS,
  };
}

/** The exact mean number of nights that heal so much psionic damage, worked out as far as it has been asked for. */
class NightsToHeal {
  private readonly means: number[] = [0];
  private readonly rounded: number[] = [0];
  private readonly heals: readonly { readonly value: number; readonly chance: number }[];

  constructor(scene: Scene, actor: Actor) {
    this.heals = possibilities(nightlyHealing(scene, actor)).filter(({ value }) => value > 0);
  }

  parts(damage: number): number {
    return damage < this.rounded.length ? this.rounded[damage]! : this.extend(damage);
  }

  private extend(damage: number): number {
    const { means, rounded, heals } = this;
    const healsAtAll = heals.reduce((sum, { chance }) => sum + chance, 0);
    while (means.length <= damage && means.at(-1)! < MOST_NIGHTS) {
      const later = heals.reduce((sum, { value, chance }) => sum + chance * (means[means.length - value] ?? 0), 0);
      means.push(Math.min(MOST_NIGHTS, (1 + later) / healsAtAll));
      rounded.push(Math.round(means.at(-1)! * PARTS));
    }
    return rounded[damage] ?? MOST_NIGHTS * PARTS;
  }
}
