// What an attack is likely to do to a target, tabled from its exact outcomes so that a choice is a few look-ups.

import { certain, type Distribution, joined, mean, totalChance } from '../../dice/distribution.ts';
import { average } from '../../dice/notation.ts';
import { saveKinds } from '../../rules/data/action.ts';
import type { BlowPlan, ConditionPlan, Plan } from '../../rules/data/plan.ts';
import { armorAgainst, attackBonus } from '../../rules/mechanics/action.ts';
import { bandAt, distance } from '../../rules/mechanics/geometry.ts';
import { outcomes } from '../../rules/mechanics/outcomes.ts';
import { Actor } from '../../rules/state/actor.ts';
import type { Band } from '../../rules/state/events.ts';
import { Scene } from '../../rules/state/scene.ts';
import { emptyState } from '../../rules/state/state.ts';
import type { Move } from './move.ts';

/** Longer than any fight is expected to last. */
const WHOLE_FIGHT = 100;
/** What is left of a condition that the first wound ends. */
const FRAGILE = 0.6;
/** The rounds over which a condition, or an attack with few uses, is taken to count. */
export const USUAL_ROUNDS: number = 3;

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
  return {
    condition,
    chance,
    rounds: rounds ? average(rounds) : WHOLE_FIGHT,
    bite: Math.min(1, bite) * (condition.endsWith === 'wound' ? FRAGILE : 1),
  };
}

/** The turns that a condition takes in all, over the few rounds that most fights last. */
export function turnsTaken({ chance, bite, rounds }: Rider): number {
  return chance * bite * Math.min(rounds, USUAL_ROUNDS);
}

/** One attack's chances against one kind of target, misses included. */
export class Prospect {
  /** The roll that it takes and the band that it falls in, as one number. */
  readonly key: number;
  readonly harm: number;
  readonly psionic: boolean;
  /** Of the conditions that it can bring, the one that counts for most. */
  readonly rider: Rider | null;
  /** By the harm that it would take to fell the target: the chance of that much, and the mean with none past it. */
  readonly fells: Float64Array;
  readonly useful: Float64Array;

  constructor(key: number, harm: Distribution, psionic: boolean, riders: readonly Rider[]) {
    const most = harm.least + harm.chances.length;
    this.key = key;
    this.harm = mean(harm);
    this.psionic = psionic;
    this.rider = riders.toSorted((a, b) => turnsTaken(b) - turnsTaken(a))[0] ?? null;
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
/** It stands in until a prospect is first asked for. No roll has its key. */
const UNKNOWN = new Prospect(2 ** 29, certain(0), false, []);

/**
 * Shares prospects among all whose attacks and defenses are alike. Each depends on its key alone, never on who asked
 * first, so that trials come out the same however they are shared among threads.
 */
export class ProspectTables {
  private readonly scene: Scene;
  private readonly tables: Map<string, Map<number, Prospect>> = new Map();
  private readonly kinds: Map<string, number> = new Map();
  /** By seat: their kind, and a stand-in for it who is under no condition. */
  private readonly kindBySeat: readonly number[];
  private readonly dummies: Actor[] = [];
  private readonly empty: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
    this.empty = new Scene(scene.rules, emptyState);
    this.kindBySeat = scene.everyone.map(({ sheet }) => {
      const dummy = new Actor(scene.rules, { ...sheet, conditions: [], maintaining: [] });
      const kind = `${dummy.mindless} ${saveKinds.map((save) => dummy.saveBonus(save) - dummy.saveDC)}`;
      if (!this.kinds.has(kind)) this.kinds.set(kind, this.dummies.push(dummy) - 1);
      return this.kinds.get(kind)!;
    });
  }

  /** The prospects of one move, for asking again and again. */
  of(move: Move): MoveProspects {
    const { blows, ability, area, step } = move.plan!;
    const likeness = JSON.stringify([blows, area, step, ability && [ability.dc, move.by.mind, move.by.sheet.level]]);
    const table = this.tables.get(likeness) ?? new Map<number, Prospect>();
    this.tables.set(likeness, table);
    return new MoveProspects(this.scene, move, (target, key) => {
      const kind = this.kindBySeat[target.seat]!;
      const place = kind + this.dummies.length * key;
      if (!table.has(place)) table.set(place, this.workOut(move.by, move.plan!, this.dummies[kind]!, key));
      return table.get(place)!;
    });
  }

  private workOut(by: Actor, plan: Plan, dummy: Actor, key: number): Prospect {
    const gap = key >> 2;
    const situation = { modifier: gapOf(this.empty, by, plan.first, dummy) - gap, saveModifier: 0 };
    const all = outcomes(this.empty, by, plan, dummy, {
      situation,
      band: bands[key & 3]!,
      tireless: true,
      uncounted: true,
    });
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

function gapOf(scene: Scene, by: Actor, blow: BlowPlan, target: Actor): number {
  return armorAgainst(scene, blow, target) - attackBonus(by, blow);
}

/** One move's prospects against each target, as things stand. */
export class MoveProspects {
  readonly move: Move;
  private readonly scene: Scene;
  private readonly by: Actor;
  private readonly blow: BlowPlan;
  private readonly banded: boolean;
  /** By seat: the last one asked for, which is nearly always the next one too. */
  private readonly latest: Prospect[];
  private readonly find: (target: Actor, key: number) => Prospect;

  constructor(scene: Scene, move: Move, find: (target: Actor, key: number) => Prospect) {
    this.move = move;
    this.scene = scene;
    this.by = move.by;
    this.blow = move.plan!.first;
    this.banded = move.plan!.banded;
    this.latest = Array.from(scene.everyone, () => UNKNOWN);
    this.find = find;
  }

  against(target: Actor): Prospect {
    const key = (gapOf(this.scene, this.by, this.blow, target) << 2) | (this.banded ? this.bandOf(target) : 0);
    const latest = this.latest[target.seat]!;
    return latest.key === key ? latest : this.lookUp(target, key);
  }

  private bandOf(target: Actor): number {
    const { rules } = this.scene;
    return bands.indexOf(bandAt(rules, distance(rules, this.by, target)));
  }

  private lookUp(target: Actor, key: number): Prospect {
    const found = this.find(target, key);
    this.latest[target.seat] = found;
    return found;
  }
}
