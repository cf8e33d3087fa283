// Backward induction: the worth of every position to the first duelist, as the chance of winning less that of losing.

import type { Board } from './board.ts';
import type { Moment } from './moments.ts';
import { LANES, type Landing, Schedule } from './schedule.ts';
import { soundnessOf, withstoodAt } from './vigor.ts';

/** Moves this close in worth are equal, and the earlier option is taken. */
const TIE = 1e-12;
/** In place of the worth of an option that cannot be taken. */
const CLOSED = -9;

export class BestPlay {
  /** By position: one more than the option taken, or 0 for a position that cannot come about. */
  readonly policy: Uint8Array;
  private readonly board: Board;
  private readonly schedules: readonly Schedule[];
  /** By seat: whether a tactic makes their choices. */
  private readonly bound: readonly boolean[];
  /** The worth of the slots of recent cells. */
  private readonly ring: Float64Array;
  /** These three are for the cell at hand: its working values, how each moves with its circuit's head, and by option, the mover's worth of leaving the circuit. */
  private readonly values: Float64Array;
  private readonly slopes: Float64Array;
  private readonly exits: Float64Array;

  /** `seeCell` may read `worthOf` for each cell as it is solved. Afterwards only the starting cell can be read. */
  constructor(board: Board, seeCell?: (first: number, second: number, solver: BestPlay) => void) {
    const { vigors, all } = board.moments;
    this.board = board;
    this.schedules = board.circuits.map((circuits) => new Schedule(board, circuits));
    this.bound = board.lineup.tactics.map((tactic) => tactic !== 'best');
    this.ring = new Float64Array(board.ringSize);
    this.values = new Float64Array(Math.max(...this.schedules.map(({ size }) => size)));
    this.slopes = new Float64Array(all.length);
    this.exits = new Float64Array(Math.max(...this.schedules.map(({ needs }) => needs.length)));
    this.policy = new Uint8Array(board.positions);
    for (let first = 0; first <= vigors[0]; first++) {
      for (let second = 0; second <= vigors[1]; second++) {
        const schedule = this.schedules[soundnessOf(first, second)]!;
        if (schedule.index.length === 0) continue;
        if (withstoodAt(first) < 0 || withstoodAt(second) < 0) continue;
        this.solveCell(schedule, first, second);
        seeCell?.(first, second, this);
      }
    }
  }

  /** To its mover. */
  worthOf({ index, mover }: Moment): number {
    return mover === 0 ? this.values[index]! : 0 - this.values[index]!;
  }

  /** In the starting cell: to the mover, of taking each option once and playing best after it. Null if it is closed. */
  worthOfOptions(moment: Moment): (number | null)[] {
    const { moments, momentEnd, stay, via } = this.schedules[soundnessOf(...this.board.moments.vigors)]!;
    const sign = moment.mover === 0 ? 1 : -1;
    return moment.options.map((_, index) => {
      const option = momentEnd[moments.indexOf(moment)]! + index;
      const exit = this.exits[option]!;
      return exit === CLOSED ? null : exit + sign * stay[option]! * (this.values[via[option]!] ?? 0);
    });
  }

  private solveCell(schedule: Schedule, first: number, second: number): void {
    const { board, ring, values } = this;
    const { landings, circuitEnd, loops, index, slot } = schedule;
    const position = board.position(first, second);
    const cell = board.cell(first, second);
    for (let i = 0; i < landings.length; i++) this.land(landings[i]!, cell, first, second);
    for (let circuit = 0; circuit < loops.length; circuit++) {
      const from = circuitEnd[circuit]!;
      const to = circuitEnd[circuit + 1]!;
      for (let moment = from; moment < to; moment++) this.weighExits(schedule, moment, first, second, position);
      if (loops[circuit] === 1) this.settle(schedule, from, to, position);
    }
    for (let i = 0; i < slot.length; i++) if (slot[i]! >= 0) ring[cell + slot[i]!] = values[index[i]!]!;
  }

  /** The worth after a toll, over every amount of harm. Best play spends most of its time here. */
  private land({ reach, slots, at }: Landing, from: number, first: number, second: number): void {
    const { board, ring, values } = this;
    const { mover, paid, chances, beyond, stride } = reach;
    if (withstoodAt((mover === 0 ? first : second) - paid) < 0) return;
    const foe = mover === 0 ? second : first;
    const survived = reach.survived[foe]!;
    const felled = mover === 0 ? beyond[survived]! : -beyond[survived]!;
    const top = board.landing(reach, from, foe);
    for (let lane = 0; lane < slots.length; lane += LANES) {
      const slotA = slots[lane]!;
      const slotB = slots[lane + 1]!;
      const slotC = slots[lane + 2]!;
      const slotD = slots[lane + 3]!;
      let a = felled;
      let b = felled;
      let c = felled;
      let d = felled;
      for (let i = 0, cell = top; i < survived; i++, cell -= stride) {
        if (cell < 0) cell += ring.length;
        const chance = chances[i]!;
        a += chance * ring[cell + slotA]!;
        b += chance * ring[cell + slotB]!;
        c += chance * ring[cell + slotC]!;
        d += chance * ring[cell + slotD]!;
      }
      values[at + lane] = a;
      values[at + lane + 1] = b;
      values[at + lane + 2] = c;
      values[at + lane + 3] = d;
    }
  }

  /** Weighs each option by its branches that leave the circuit. If nothing loops, that decides the moment. */
  private weighExits(schedule: Schedule, moment: number, first: number, second: number, position: number): void {
    const { values, exits } = this;
    const { momentEnd, optionEnd, needs, chance, source } = schedule;
    const mover = schedule.mover[moment]!;
    const spare = 2 * withstoodAt(mover === 0 ? first : second);
    const from = momentEnd[moment]!;
    const to = momentEnd[moment + 1]!;
    const forced = this.bound[mover] ? from + this.board.ask(schedule.moments[moment]!, first, second) : -1;
    let best = CLOSED;
    let taken = from;
    for (let option = from; option < to; option++) {
      let worth = CLOSED;
      if (forced < 0 ? needs[option]! <= spare : option === forced) {
        let sum = 0;
        for (let branch = optionEnd[option]!, end = optionEnd[option + 1]!; branch < end; branch++)
          sum += chance[branch]! * values[source[branch]!]!;
        worth = mover === 0 ? sum : -sum;
      }
      exits[option] = worth;
      if (worth > best + TIE) {
        best = worth;
        taken = option;
      }
    }
    const index = schedule.index[moment]!;
    values[index] = mover === 0 ? best : -best;
    this.policy[position + index] = taken - from + 1;
  }

  /**
   * The head's worth is a rising, piecewise linear function of itself. Endless play is worth 0, so the fixed point
   * wanted is the nearest to 0. Newton's method finds it in a step or two, and halving catches any overshoot.
   */
  private settle(schedule: Schedule, from: number, to: number, position: number): void {
    const { values, slopes } = this;
    const head = schedule.index[to - 1]!;
    let near = 0;
    let far = 2;
    for (let guess = 0, tries = 0; tries < 100; tries++) {
      values[head] = guess;
      slopes[head] = 1;
      for (let moment = from; moment < to; moment++) this.decide(schedule, moment, position);
      const gap = values[head]! - guess;
      const slope = slopes[head]!;
      const fixed = Math.abs(gap) < TIE / 10;
      if (fixed && (slope < 1 || tries === 0)) return;
      if (tries === 0) far = gap > 0 ? 2 : -2;
      else if (fixed || gap * far < 0) far = guess;
      else near = guess;
      const next = slope < 1 ? guess + gap / (1 - slope) : far;
      guess = (next - near) * (next - far) < 0 ? next : (near + far) / 2;
    }
  }

  private decide(schedule: Schedule, moment: number, position: number): void {
    const { values, slopes, exits } = this;
    const { momentEnd, stay, via } = schedule;
    const sign = schedule.mover[moment] === 0 ? 1 : -1;
    const from = momentEnd[moment]!;
    let best = CLOSED;
    let taken = from;
    for (let option = from, to = momentEnd[moment + 1]!; option < to; option++) {
      let worth = exits[option]!;
      if (via[option]! >= 0 && worth !== CLOSED) worth += sign * stay[option]! * values[via[option]!]!;
      if (worth > best + TIE) {
        best = worth;
        taken = option;
      }
    }
    const index = schedule.index[moment]!;
    slopes[index] = via[taken]! < 0 ? 0 : stay[taken]! * slopes[via[taken]!]!;
    values[index] = sign * best;
    this.policy[position + index] = taken - from + 1;
  }
}
