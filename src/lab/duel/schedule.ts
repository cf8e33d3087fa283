import type { Board, Reach } from './board.ts';
import type { Circuit } from './circuits.ts';
import type { Moment } from './moments.ts';
import type { Toll } from './tolls.ts';

/** How many sums a landing works out at once. They stay in registers, and do not wait on each other. */
export const LANES: number = 4;

/** A toll, and the slots whose worth is wanted after it. */
export interface Landing {
  readonly reach: Reach;
  /** Padded to a multiple of LANES. */
  readonly slots: Int32Array;
  /** Where in the cell's working values the results go. */
  readonly at: number;
}

/**
 * The work of solving one cell, as flat arrays. A cell's working values are the worth of each moment, by its index,
 * and then the landings. Each `…End` array gives where one thing's run ends in the arrays of the next.
 */
export class Schedule {
  readonly landings: readonly Landing[];
  /** How many working values there are. */
  readonly size: number;

  readonly circuitEnd: Int32Array;
  readonly loops: Uint8Array;

  readonly moments: readonly Moment[];
  readonly index: Int32Array;
  readonly mover: Uint8Array;
  readonly slot: Int32Array;
  readonly momentEnd: Int32Array;

  /** An option is worth its branches that leave the circuit, and with the chance `stay`, the moment `via`. */
  readonly needs: Int32Array;
  readonly stay: Float64Array;
  readonly via: Int32Array;
  readonly optionEnd: Int32Array;

  readonly chance: Float64Array;
  readonly source: Int32Array;

  constructor(board: Board, circuits: readonly Circuit[]) {
    const moments = circuits.flatMap((circuit) => circuit.moments);
    const options = circuits.flatMap((circuit) =>
      circuit.moments.flatMap((moment) =>
        moment.options.map(({ needs, branches }) => {
          const stays = branches.find(({ toll, to }) => toll === null && circuit.moments.includes(to));
          return { needs, stays, leaves: branches.filter((branch) => branch !== stays) };
        }),
      ),
    );
    const branches = options.flatMap(({ leaves }) => leaves);
    const wanted = new Map<Toll, Map<number, number>>();
    for (const { toll, to } of branches) {
      if (toll === null) continue;
      const places = wanted.get(toll) ?? new Map<number, number>();
      wanted.set(toll, places.has(to.index) ? places : places.set(to.index, places.size));
    }
    let size = board.moments.all.length;
    const landings = new Map<Toll, Landing>();
    for (const [toll, places] of wanted) {
      const slots = new Int32Array(Math.ceil(places.size / LANES) * LANES);
      for (const [index, place] of places) slots[place] = board.slotOf[index]!;
      landings.set(toll, { reach: board.reachOf(toll), slots, at: size });
      size += slots.length;
    }
    this.landings = [...landings.values()];
    this.size = size;
    this.circuitEnd = endsOf(circuits.map((circuit) => circuit.moments.length));
    this.loops = new Uint8Array(circuits.map(({ loops }) => Number(loops)));
    this.moments = moments;
    this.index = new Int32Array(moments.map(({ index }) => index));
    this.mover = new Uint8Array(moments.map(({ mover }) => mover));
    this.slot = this.index.map((index) => board.slotOf[index]!);
    this.momentEnd = endsOf(moments.map((moment) => moment.options.length));
    this.needs = new Int32Array(options.map(({ needs }) => needs));
    this.stay = new Float64Array(options.map(({ stays }) => stays?.chance ?? 0));
    this.via = new Int32Array(options.map(({ stays }) => stays?.to.index ?? -1));
    this.optionEnd = endsOf(options.map(({ leaves }) => leaves.length));
    this.chance = new Float64Array(branches.map(({ chance }) => chance));
    this.source = new Int32Array(
      branches.map(({ toll, to }) =>
        toll === null ? to.index : landings.get(toll)!.at + wanted.get(toll)!.get(to.index)!,
      ),
    );
  }
}

/** It starts with 0, so that run `i` is from `ends[i]` to `ends[i + 1]`. */
function endsOf(lengths: readonly number[]): Int32Array {
  const ends = new Int32Array(lengths.length + 1);
  for (let i = 0; i < lengths.length; i++) ends[i + 1] = ends[i]! + lengths[i]!;
  return ends;
}
