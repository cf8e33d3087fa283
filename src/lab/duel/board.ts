// The positions of a duel, laid out flat. A cell is one pair of vigors, and holds a position for each moment.

import { grouped } from '../../base/words.ts';
import type { Lineup } from '../tactics/lineup.ts';
import { type Circuit, circuitsOf } from './circuits.ts';
import { type Moment, Moments } from './moments.ts';
import type { DuelSetup } from './setup.ts';
import type { Toll } from './tolls.ts';
import { Unsolvable } from './unsolvable.ts';
import { soundnessOf, withstoodAt } from './vigor.ts';

/** The most memory that the solver will take. It keeps a simulation of best play under 200 MB in all. */
const DUEL_MEGABYTES = 96;

export interface BoardOptions {
  /** Offer at the opening even those defenses that are only a waste. */
  readonly everyDefense?: boolean;
  /** Solve the opening for every lower pair of vigors too, and not only for those that can follow from it. */
  readonly everyVigor?: boolean;
}

/** A toll, as distances between cells. */
export interface Reach extends Pick<Toll, 'mover' | 'paid' | 'chances' | 'beyond'> {
  /** By the foe's vigor: how many of its amounts of harm they survive. */
  readonly survived: Int32Array;
  /** How far back the least of them leads, how much farther if it hurts the unhurt, and how far each next one. */
  readonly drop: number;
  readonly hurting: number;
  readonly stride: number;
}

export class Board {
  readonly moments: Moments;
  readonly lineup: Lineup;
  /** By soundness: those that can come about, each after those that it leads to. */
  readonly circuits: readonly (readonly Circuit[])[];
  /** Only moments that a toll leads to are kept from cell to cell. By moment, this gives its slot in a cell, or -1. */
  readonly slotOf: Int32Array;
  /** By slot: its moment's index. */
  readonly kept: Int32Array;
  readonly slots: number;
  /** They are kept for only this many of the first duelist's vigors, the most that one move can span. */
  readonly rows: number;
  readonly columns: number;
  /** The length of an array that is indexed by `cell`. Its rows are a ring. */
  readonly ringSize: number;
  private readonly reaches: Map<Toll, Reach> = new Map();
  /** By the mover's vigor and the moment: one more than the option of a tactic that looks at nothing else. */
  private readonly habits: Uint8Array;
  private readonly circuitsByMoment: ReadonlyMap<Moment, Circuit>;

  /** Throws Unsolvable if the duel cannot be solved, with the cause. */
  constructor(setup: DuelSetup, { everyDefense, everyVigor = false }: BoardOptions = {}) {
    const moments = new Moments(setup, everyDefense);
    const { all, vigors, tolls, openings } = moments;
    const circuits = circuitsOf(all);
    const start = soundnessOf(...vigors);
    const reached = [0, 1, 2, 3].map(() => new Set<Moment>());
    for (const soundness of [3, 2, 1, 0]) {
      if (soundness === start || (everyVigor && (soundness | start) === start))
        for (const { to } of openings) reached[soundness]!.add(to);
      for (const { options, mover } of reached[soundness]!)
        for (const { branches } of options)
          for (const { toll, to } of branches) reached[toll?.psionic ? soundness & ~(2 >> mover) : soundness]!.add(to);
    }
    this.moments = moments;
    this.lineup = setup.lineup;
    this.circuitsByMoment = new Map(circuits.flatMap((circuit) => circuit.moments.map((moment) => [moment, circuit])));
    this.circuits = reached.map((some) => circuits.filter((circuit) => some.has(circuit.moments[0]!)));

    const kept = new Set(
      all.flatMap(({ options }) =>
        options.flatMap(({ branches }) => branches.flatMap(({ toll, to }) => (toll ? to : []))),
      ),
    );
    for (const { to } of openings) kept.add(to);
    this.slotOf = new Int32Array(all.length).fill(-1);
    this.kept = Int32Array.from(kept, ({ index }) => index);
    for (const [slot, index] of this.kept.entries()) this.slotOf[index] = slot;
    this.slots = kept.size;
    const span = (toll: Toll): number => (toll.mover === 0 ? toll.paid : 2 * (toll.least + toll.chances.length));
    this.rows = Math.min(vigors[0] + 1, Math.max(0, ...tolls.all.map(span)) + 2);
    this.columns = vigors[1] + 1;
    this.ringSize = this.rows * this.columns * this.slots;
    const bytes =
      this.ringSize * 8 + (this.hasBestPlay ? this.ringSize * 8 + this.positions : (vigors[0] * this.columns) / 2);
    const megabytes = Math.ceil(bytes / 2 ** 20);
    if (megabytes > DUEL_MEGABYTES)
      throw new Unsolvable(`It would take ${grouped(megabytes)} MB, which is past the limit of ${DUEL_MEGABYTES} MB`);
    this.habits = new Uint8Array((Math.max(...vigors) + 1) * all.length);
  }

  get hasBestPlay(): boolean {
    return this.lineup.tactics.includes('best');
  }

  /** The length of an array that is indexed by `position`. */
  get positions(): number {
    return (this.moments.vigors[0] + 1) * this.columns * this.moments.all.length;
  }

  /** Of a cell's first moment. */
  position(first: number, second: number): number {
    return (first * this.columns + second) * this.moments.all.length;
  }

  /** Of a cell's first slot. */
  cell(first: number, second: number): number {
    return ((first % this.rows) * this.columns + second) * this.slots;
  }

  reachOf(toll: Toll): Reach {
    const known = this.reaches.get(toll);
    if (known) return known;
    const { mover, paid, psionic, least, chances, beyond } = toll;
    const strides = [this.columns * this.slots, this.slots];
    const step = strides[1 - mover]!;
    const survived = new Int32Array(this.moments.vigors[1 - mover]! + 1).map((_, foe) =>
      Math.max(0, Math.min(chances.length, withstoodAt(psionic ? foe & ~1 : foe) - least + 1)),
    );
    const drop = paid * strides[mover]! + 2 * least * step;
    this.reaches.set(toll, {
      mover,
      paid,
      chances,
      beyond,
      survived,
      drop,
      hurting: psionic ? step : 0,
      stride: 2 * step,
    });
    return this.reaches.get(toll)!;
  }

  /** The cell that the least harm of a toll leads to, if the foe survives it. */
  landing({ drop, hurting }: Reach, cell: number, foe: number): number {
    const to = cell - drop - (foe & 1) * hurting;
    return to < 0 ? to + this.ringSize : to;
  }

  circuitOf(moment: Moment): Circuit {
    return this.circuitsByMoment.get(moment)!;
  }

  /** The option that a tactic other than best play takes. */
  ask(moment: Moment, first: number, second: number): number {
    const habit = (moment.mover === 0 ? first : second) * this.moments.all.length + moment.index;
    return (this.habits[habit]! || this.askTactician(moment, first, second, habit)) - 1;
  }

  private askTactician(moment: Moment, first: number, second: number, habit: number): number {
    const { tactics, tacticians, appraisal, repertoires } = this.lineup;
    const { mover, options } = moment;
    this.moments.pose(moment, first, second);
    appraisal?.reset(null);
    const chosen = tacticians[mover]!.choose();
    // An advance that gets nowhere is not among the options, and comes to the same as a pass.
    const taken = options.some(({ move }) => move === chosen) ? chosen : repertoires[mover]!.pass;
    const option = options.findIndex(({ move }) => move === taken) + 1;
    if (typeof tactics[mover] === 'object') this.habits[habit] = option;
    return option;
  }
}
