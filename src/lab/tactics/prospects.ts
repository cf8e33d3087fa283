// What an attack is likely to do to a target, tabled from its exact outcomes so that a choice is a few look-ups.

import { type Distribution, joined, mean, totalChance } from '../../dice/distribution.ts';
import { average } from '../../dice/notation.ts';
import { saveKinds } from '../../rules/data/action.ts';
import type { ConditionPlan, Plan } from '../../rules/data/plan.ts';
import { armorAgainst, attackBonus } from '../../rules/mechanics/action.ts';
import { bandOf, distance } from '../../rules/mechanics/geometry.ts';
import { outcomes } from '../../rules/mechanics/outcomes.ts';
import { Actor } from '../../rules/state/actor.ts';
import type { Band } from '../../rules/state/events.ts';
import { Scene } from '../../rules/state/scene.ts';
import { emptyState } from '../../rules/state/state.ts';
import type { Move } from './move.ts';

/** Longer than any fight is expected to last. */
const WHOLE_FIGHT = 100;

/** A condition, measured against a lost turn. */
export interface Rider {
  readonly condition: ConditionPlan;
  readonly chance: number;
  readonly rounds: number;
  /** The part of a turn that each round of it takes from its bearer. A blessing's is negative. */
  readonly bite: number;
}

/** A point on a d20 is about a tenth of the hits that land, and six points of damage about a turn's work. */
export function riderOf(condition: ConditionPlan, chance: number): Rider {
  const { losesTurns, attack, ac, psionicAC, saves, eachRound, rounds } = condition;
  const bite = losesTurns ? 1 : -(0.1 * attack + 0.07 * (ac + psionicAC) + 0.02 * saves + eachRound / 6);
  return { condition, chance, rounds: rounds ? average(rounds) : WHOLE_FIGHT, bite: Math.min(1, bite) };
}

/** One attack's chances against one kind of target, misses included. */
export class Prospect {
  /** The roll that it takes and the band that it falls in, as one number. */
  readonly key: number;
  readonly harm: number;
  readonly psionic: boolean;
  readonly riders: readonly Rider[];
  /** By the harm that it would take to fell the target: the chance of that much, and the mean with none past it. */
  readonly fells: Float64Array;
  readonly useful: Float64Array;

  constructor(key: number, harm: Distribution, psionic: boolean, riders: readonly Rider[]) {
    const most = harm.least + harm.chances.length;
    this.key = key;
    this.harm = mean(harm);
    this.psionic = psionic;
    this.riders = riders;
    this.fells = new Float64Array(most + 1).fill(1, 0, 1);
    this.useful = new Float64Array(most + 1);
    for (let need = 1; need < most; need++) {
      this.fells[need] = Math.max(0, this.fells[need - 1]! - (harm.chances[need - 1 - harm.least] ?? 0));
      this.useful[need] = this.useful[need - 1]! + this.fells[need]!;
    }
    this.useful[most] = this.harm;
  }

  /** Its mean damage, counting none past `need`. */
  usefulHarm(need: number): number {
    return need < this.useful.length ? this.useful[need]! : this.harm;
  }

  /** The share of a target's remaining fight that it should take away. `finish` weighs the chance to fell. */
  share(need: number, finish: number): number {
    if (need >= this.fells.length) return ((1 - finish) * this.harm) / need;
    return finish * this.fells[need]! + ((1 - finish) * this.useful[need]!) / need;
  }
}

const bands: readonly (Band | null)[] = [null, 'short', 'medium', 'long'];
/** Past this gap between AC and bonus, no blow of any routine worth weighing hits more or less often. */
const WIDEST_GAP = 40;

/**
 * Shares prospects among all whose attacks and defenses are alike. Each depends on its key alone, never on who asked
 * first, so that trials come out the same however they are shared among threads.
 */
export class Prospects {
  private readonly scene: Scene;
  private readonly tables: Map<string, Map<number, Prospect>> = new Map();
  private readonly kinds: Map<string, number> = new Map();
  /** By seat: their kind, and a stand-in for it who is under no condition. */
  private readonly kindOf: readonly number[];
  private readonly dummies: Actor[] = [];
  private readonly empty: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
    this.empty = new Scene(scene.rules, emptyState);
    this.kindOf = scene.everyone.map(({ sheet }) => {
      const dummy = new Actor(scene.rules, { ...sheet, conditions: [], maintaining: [] });
      const kind = `${dummy.mindless} ${saveKinds.map((save) => dummy.saveBonus(save) - dummy.saveDC)}`;
      if (!this.kinds.has(kind)) this.kinds.set(kind, this.dummies.push(dummy) - 1);
      return this.kinds.get(kind)!;
    });
  }

  /** The prospects of one move, for asking again and again. */
  of(move: Move): Forecast {
    const { blows, ability, area, step } = move.plan!;
    const likeness = JSON.stringify([blows, area, step, ability && [ability.dc, move.by.mind, move.by.sheet.level]]);
    const table = this.tables.get(likeness) ?? new Map<number, Prospect>();
    this.tables.set(likeness, table);
    return new Forecast(this.scene, move, (target, key) => {
      const kind = this.kindOf[target.seat]!;
      const place = kind + this.dummies.length * key;
      if (!table.has(place)) table.set(place, this.workOut(move.by, move.plan!, this.dummies[kind]!, key));
      return table.get(place)!;
    });
  }

  private workOut(by: Actor, plan: Plan, dummy: Actor, key: number): Prospect {
    const gap = (key >> 2) - WIDEST_GAP;
    const situation = { modifier: gapOf(this.empty, by, plan, dummy) - gap, saveModifier: 0 };
    const all = outcomes(this.empty, by, plan, dummy, { situation, band: bands[key & 3]!, tireless: true });
    const riders = [...new Set(all.flatMap(({ inflicted }) => inflicted))].map((condition) =>
      riderOf(
        condition,
        all.reduce((sum, { inflicted, harm }) => sum + (inflicted.includes(condition) ? totalChance(harm) : 0), 0),
      ),
    );
    return new Prospect(
      key,
      joined(all.map(({ harm }) => harm)),
      all.some(({ psionic }) => psionic),
      riders,
    );
  }
}

function gapOf(scene: Scene, by: Actor, { blows }: Plan, target: Actor): number {
  const blow = blows[0]!;
  return armorAgainst(scene, blow, target) - attackBonus(by, blow);
}

/** One move's prospects against each target, as things stand. */
export class Forecast {
  readonly move: Move;
  private readonly scene: Scene;
  private readonly plan: Plan;
  private readonly banded: boolean;
  /** By seat: the last one asked for, which is nearly always the next one too. */
  private readonly latest: (Prospect | null)[];
  private readonly find: (target: Actor, key: number) => Prospect;

  constructor(scene: Scene, move: Move, find: (target: Actor, key: number) => Prospect) {
    this.move = move;
    this.scene = scene;
    this.plan = move.plan!;
    this.banded = bandOf(scene.rules, this.plan, 0) !== null;
    this.latest = scene.everyone.map(() => null);
    this.find = find;
  }

  against(target: Actor): Prospect {
    const { scene, plan, move } = this;
    const gap = Math.max(-WIDEST_GAP, Math.min(WIDEST_GAP, gapOf(scene, move.by, plan, target)));
    const band = this.banded ? bands.indexOf(bandOf(scene.rules, plan, distance(scene.rules, move.by, target))) : 0;
    const key = ((gap + WIDEST_GAP) << 2) | band;
    const latest = this.latest[target.seat]!;
    if (latest !== null && latest.key === key) return latest;
    const found = this.find(target, key);
    this.latest[target.seat] = found;
    return found;
  }
}
