// The positions of a duel, laid out flat.
//
// A cell is one pair of vigors. Within a cell, a slot says who is to move, how many turns the other has still to
// lose, and which pair of stances is held. Every move leads to a lower cell or an earlier slot, except that passes
// and free misses can go back and forth between the two slots that differ only in who moves.

import { grouped } from '../../base/words.ts';
import { conditionPlan } from '../../rules/data/plan.ts';
import { lapses } from '../../rules/mechanics/defense.ts';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import { type Actor, doseOf } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Tactic } from '../../rules/state/state.ts';
import type { Fighter } from '../tactics/fighter.ts';
import type { Player } from '../tactics/move.ts';
import { type Option, optionsOf } from './options.ts';
import { type Stance, stancesOf } from './stances.ts';
import { Unsolvable } from './unsolvable.ts';
import { isUnhurt, pose, vigorOf, vigorsBelow } from './vigor.ts';

/** The most memory that the solver will take. It keeps a simulation of best play under 200 MB in all. */
const DUEL_MEGABYTES = 96;

export interface Duelist {
  readonly fighter: Fighter;
  /** Null for best play. */
  readonly player: Player | null;
  /** Whether their choice depends on nothing but their own vigor and stance. */
  readonly blinkered: boolean;
  readonly start: number;
  readonly vigors: readonly number[];
  readonly stances: readonly Stance[];
  readonly options: readonly Option[];
  /** Their slots are the `slots` that begin at `firstSlot`. */
  readonly firstSlot: number;
  readonly slots: number;
  /** Whether the foe can be dazed while still unhurt. */
  readonly dazesUnhurt: boolean;
}

/** It poses the actors of its scene as it goes, so that scene must be its own. */
export class Board {
  readonly scene: Scene;
  readonly duelists: readonly [Duelist, Duelist];
  /** Pairs of stances. */
  readonly pairs: number;
  /** In a cell, for both movers. */
  readonly slots: number;
  /** Working values are kept for only this many of the first duelist's vigors, the most that one move can span. */
  readonly rows: number;
  readonly columns: number;
  /** By slot: where play goes on once the mover's turn ends. */
  readonly next: Int32Array;
  /** By mover and option, then by pair: the chance to hit. */
  readonly hit: readonly (readonly Float64Array[])[];
  /** By mover and option, then by pair: the pair once that defense is raised. */
  readonly raised: readonly (readonly Int32Array[])[];
  /** By the mover's vigor and the slot: a blinkered tactic's option, or -1 until it has been asked. */
  private readonly habits: Int8Array;

  constructor(
    scene: Scene,
    fighters: readonly Fighter[],
    tactics: readonly Tactic[],
    players: readonly (Player | null)[],
  ) {
    const { rules } = scene;
    const distance = distanceBetween(rules, fighters[0]!.actor.at, fighters[1]!.actor.at);
    const stances = fighters.map((fighter, side) => stancesOf(fighter, tactics[side]!, distance));
    this.scene = scene;
    this.pairs = stances[0]!.length * stances[1]!.length;

    const duelist = (side: number, firstSlot: number): Duelist => {
      const [fighter, foe] = [fighters[side]!, fighters[1 - side]!];
      const tactic = tactics[side]!;
      const start = vigorOf(fighter.actor);
      const blinkered = typeof tactic === 'object';
      const options = optionsOf(scene, fighter, foe.actor, stances[side]!, start).filter(
        ({ means, move }) => !means || !blinkered || tactic.attack.includes(move.name),
      );
      const dazing = options.filter(({ dazes }) => dazes.some(({ turns }) => turns > 0));
      const mostLost = Math.max(foe.actor.turnsToLose, ...dazing.map(({ dazes }) => dazes.at(-1)!.turns));
      return {
        fighter,
        player: players[side]!,
        blinkered,
        start,
        vigors: vigorsBelow(start),
        stances: stances[side]!,
        options,
        firstSlot,
        slots: this.pairs * (mostLost + 1),
        dazesUnhurt: foe.actor.turnsToLose > 0 || dazing.some(({ spreads }) => spreads.some(({ hurts }) => !hurts)),
      };
    };
    const first = duelist(0, 0);
    const second = duelist(1, first.slots);
    this.duelists = [first, second];
    this.slots = first.slots + second.slots;
    this.columns = second.start + 1;
    const blows = second.options.flatMap(({ spreads }) => spreads.map(({ least, chances }) => least + chances.length));
    this.rows = Math.min(
      first.start + 1,
      2 *
        Math.max(
          ...blows,
          ...[...first.options.map(({ move }) => move), ...first.fighter.raises].map(({ cost }) => cost),
        ) +
        2,
    );
    this.refuseIfTooLarge();

    this.next = Int32Array.from({ length: this.slots }, (_, slot) => this.afterTurn(slot));
    this.hit = this.duelists.map(({ options }, side) => options.map((option) => this.hitChances(side, option)));
    this.raised = this.duelists.map(({ options, stances }, side) =>
      options.map(({ move }) =>
        Int32Array.from({ length: this.pairs }, (_, pair) =>
          this.withStance(pair, side, stances.indexOf(move.defense)),
        ),
      ),
    );
    this.habits = new Int8Array((Math.max(first.start, second.start) + 1) * this.slots).fill(-1);
  }

  get hasBestPlay(): boolean {
    return this.duelists.some(({ player }) => player === null);
  }

  /** All positions, for an array indexed by `position`. */
  get positions(): number {
    return (this.duelists[0].start + 1) * this.columns * this.slots;
  }

  position(first: number, second: number, slot: number): number {
    return (first * this.columns + second) * this.slots + slot;
  }

  /** The slot that these two are in, with `side` to move. */
  slotOf(side: number, first: Actor, second: Actor): number {
    const { duelists } = this;
    const pair =
      duelists[0].stances.indexOf(first.defense) * duelists[1].stances.length +
      duelists[1].stances.indexOf(second.defense);
    return duelists[side]!.firstSlot + (side === 0 ? second : first).turnsToLose * this.pairs + pair;
  }

  /** How many of a mover's slots can be reached against a foe of this vigor. */
  slotsAgainst(mover: Duelist, foeVigor: number): number {
    return isUnhurt(foeVigor) && !mover.dazesUnhurt ? this.pairs : mover.slots;
  }

  /** The option that a fixed tactic takes. */
  ask(side: number, first: number, second: number, slot: number): number {
    const habit = this.habits[(side === 0 ? first : second) * this.slots + slot]!;
    return habit >= 0 ? habit : this.askPlayer(side, first, second, slot);
  }

  private askPlayer(side: number, first: number, second: number, slot: number): number {
    const { duelists, pairs } = this;
    const { player, options, blinkered, firstSlot } = duelists[side]!;
    pose(duelists[0].fighter.actor, first);
    pose(duelists[1].fighter.actor, second);
    this.poseStances(slot % pairs);
    const foe = duelists[1 - side]!.fighter.actor;
    const lost = Math.floor((slot - firstSlot) / pairs);
    foe.bear(lost > 0 ? [doseOf(conditionPlan(this.scene.rules, { name: 'Held', losesTurns: true }), lost)] : []);
    const move = player!.choose();
    const option = options.findIndex((each) => each.move === move);
    if (blinkered) this.habits[(side === 0 ? first : second) * this.slots + slot] = option;
    return option;
  }

  private refuseIfTooLarge(): void {
    // Each slot has its value, its value once the turn ends, one for each dazing attack, and its chance of being reached.
    const doubles = this.hasBestPlay
      ? 3 + Math.max(...this.duelists.map(({ options }) => options.filter(({ dazes }) => dazes.length > 1).length))
      : 1;
    const megabytes = Math.ceil((this.rows * this.columns * this.slots * doubles * 8 + this.positions) / 2 ** 20);
    if (megabytes > DUEL_MEGABYTES)
      throw new Unsolvable(`It would take ${grouped(megabytes)} MB, which is past the limit of ${DUEL_MEGABYTES} MB`);
  }

  private stanceIn(slot: number, side: number): number {
    const width = this.duelists[1].stances.length;
    return side === 0 ? Math.floor((slot % this.pairs) / width) : slot % width;
  }

  /** The same slot, or pair, with one duelist's stance changed. */
  withStance(slot: number, side: number, stance: number): number {
    return slot + (stance - this.stanceIn(slot, side)) * (side === 0 ? this.duelists[1].stances.length : 1);
  }

  private poseStances(pair: number): void {
    this.duelists.forEach(({ fighter, stances }, side) => {
      this.scene.setDefense(fighter.actor, stances[this.stanceIn(pair, side)]!);
    });
  }

  private hitChances(side: number, { means }: Option): Float64Array {
    return Float64Array.from({ length: this.pairs }, (_, pair) => {
      this.poseStances(pair);
      return means?.hitChance(this.duelists[1 - side]!.fighter.actor) ?? 0;
    });
  }

  /** The pair once `side`'s turn has started, which is when a mode that is paid by the round lapses. */
  private atTurnOf(side: number, pair: number): number {
    const { fighter, stances } = this.duelists[side]!;
    const held = stances[this.stanceIn(pair, side)]!;
    return this.scene.rules.defenseCost === 'per-round' && lapses(held)
      ? this.withStance(pair, side, stances.indexOf(fighter.actor.freeDefense))
      : pair;
  }

  private afterTurn(slot: number): number {
    const side = slot < this.duelists[1].firstSlot ? 0 : 1;
    const { firstSlot } = this.duelists[side];
    const lost = Math.floor((slot - firstSlot) / this.pairs);
    const pair = this.atTurnOf(1 - side, slot % this.pairs);
    if (lost === 0) return this.duelists[1 - side]!.firstSlot + pair;
    return firstSlot + (lost - 1) * this.pairs + this.atTurnOf(side, pair);
  }
}
