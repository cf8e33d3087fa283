// Follows the chance of reaching each position from the top down, with every choice known.

import type { Board } from './board.ts';
import type { Circuit } from './circuits.ts';
import type { Moment, Opening, Option } from './moments.ts';
import { soundnessOf } from './vigor.ts';

/** How a duel goes from one opening, on average. */
export class Flow {
  /** By seat. */
  readonly win: Float64Array = new Float64Array(2);
  /** By moment and option: how often it is taken. */
  readonly uses: readonly Float64Array[];
  /** The chance of a draw, and the rounds begun. */
  private readonly totals: Float64Array = new Float64Array(2);
  private readonly board: Board;
  private readonly policy: Uint8Array | null;
  private readonly leader: number;
  /** The chance of reaching each slot of the cells to come. Each row is emptied before it comes round again. */
  private readonly ring: Float64Array;
  /** The same by moment, for the cell at hand. */
  private readonly here: Float64Array;
  /** By slot: its moment's index. */
  private readonly indexOf: Int32Array;

  /** `policy` is needed if anyone plays best. */
  constructor(board: Board, policy: Uint8Array | null, { to, starts, leader }: Opening) {
    const { all, vigors } = board.moments;
    this.board = board;
    this.policy = policy;
    this.leader = leader;
    this.uses = all.map(({ options }) => new Float64Array(options.length));
    this.ring = new Float64Array(board.ringSize);
    this.here = new Float64Array(all.length);
    this.indexOf = new Int32Array(board.slots);
    for (const { index } of all) if (board.slotOf[index]! >= 0) this.indexOf[board.slotOf[index]!] = index;
    this.ring[board.cell(...vigors) + board.slotOf[to.index]!] = 1;
    this.totals[1] = 1 + starts[leader]!;
    for (let first = vigors[0]; first >= 0; first--) this.drainRow(first);
  }

  get draw(): number {
    return this.totals[0]!;
  }

  /** A stalemate ends with the first round in which nothing could happen. */
  get rounds(): number {
    return this.totals[1]!;
  }

  private drainRow(first: number): void {
    const { board, ring, here, indexOf } = this;
    const { slots, columns } = board;
    const row = board.cell(first, 0);
    for (let at = lastReached(ring, row, row + columns * slots); at >= row; at = lastReached(ring, row, at)) {
      const second = ((at - row) / slots) | 0;
      for (const cell = row + second * slots; at >= cell; at--) {
        here[indexOf[at - cell]!] = ring[at]!;
        ring[at] = 0;
      }
      at++;
      const circuits = board.circuits[soundnessOf(first, second)]!;
      for (let i = circuits.length - 1; i >= 0; i--) this.drain(circuits[i]!, first, second);
    }
  }

  private drain(circuit: Circuit, first: number, second: number): void {
    const { here } = this;
    const { moments } = circuit;
    const head = moments[moments.length - 1]!;
    if (circuit.loops) {
      let reached = false;
      for (let i = 0; i < moments.length; i++) reached ||= here[moments[i]!.index]! > 0;
      if (!reached) return;
      const again = this.returnChance(head, moments, first, second);
      if (again === 1) {
        this.stall(moments, first, second);
        return;
      }
      // All that comes in below the head goes on first, so that the head's visits can be counted in one sum.
      for (let i = moments.length - 2; i >= 0; i--) this.send(moments[i]!, first, second);
      here[head.index]! /= 1 - again;
    }
    for (let i = moments.length - 1; i >= 0; i--) this.send(moments[i]!, first, second);
    here[head.index] = 0;
  }

  /** The chance that play goes from `from` round its circuit and back, with nothing changed. */
  private returnChance(from: Moment, circuit: readonly Moment[], first: number, second: number): number {
    let chance = 1;
    for (let moment = from, steps = 0; steps < circuit.length; steps++) {
      const { branches } = moment.options[this.choice(moment, first, second)]!;
      let stays = branches.length - 1;
      while (stays >= 0 && (branches[stays]!.toll !== null || !circuit.includes(branches[stays]!.to))) stays--;
      if (stays < 0) break;
      if (branches.length > 1) chance *= branches[stays]!.chance;
      moment = branches[stays]!.to;
      if (moment === from) return chance;
    }
    return 0;
  }

  /** The head comes round again for certain, so whatever reaches its loop is a draw. */
  private stall(moments: readonly Moment[], first: number, second: number): void {
    const { here, totals } = this;
    for (const moment of [...moments.slice(0, -1).reverse(), moments.at(-1)!]) {
      if (this.returnChance(moment, moments, first, second) < 1) this.send(moment, first, second);
      totals[0]! += here[moment.index]!;
      if (!this.opensRound(moment)) totals[1]! += here[moment.index]!;
      here[moment.index] = 0;
    }
  }

  private opensRound({ mover, isStart }: Moment): boolean {
    return isStart && mover === this.leader;
  }

  private choice(moment: Moment, first: number, second: number): number {
    const { board, policy } = this;
    return policy === null
      ? board.ask(moment, first, second)
      : policy[board.position(first, second) + moment.index]! - 1;
  }

  private send(moment: Moment, first: number, second: number): void {
    const { board, ring, here, totals, leader } = this;
    const reach = here[moment.index]!;
    if (reach === 0) return;
    here[moment.index] = 0;
    const choice = this.choice(moment, first, second);
    const option = moment.options[choice]!;
    const { branches } = option;
    this.uses[moment.index]![choice]! += reach;
    for (let i = 0; i < branches.length; i++) {
      const { chance, toll, to, starts } = branches[i]!;
      let goesOn = reach * chance;
      if (toll === null) here[to.index]! += goesOn;
      else {
        const survived = board.survived(toll, first, second);
        if (survived > 0)
          scatter(
            ring,
            board.landing(toll, first, second) + board.slotOf[to.index]!,
            board.stride(toll.mover),
            goesOn,
            toll.chances,
            survived,
          );
        this.win[toll.mover]! += goesOn * toll.beyond[survived]!;
        goesOn -= goesOn * toll.beyond[survived]!;
      }
      totals[1]! += goesOn * starts[leader]!;
    }
    if (option.move.kind === 'defend' && this.opensRound(moment) && this.stallsAfter(option, first, second))
      totals[1]! += reach;
  }

  /** A round that opens with a defense being raised is not the one in which nothing could happen. */
  private stallsAfter({ move, branches }: Option, first: number, second: number): boolean {
    const { to } = branches[0]!;
    const [a, b] = to.mover === 0 ? [first - 2 * move.cost, second] : [first, second - 2 * move.cost];
    return this.returnChance(to, this.board.circuitOf(to).moments, a, b) === 1;
  }
}

/** The last index before `end` with any chance in it, or one below `start`. */
function lastReached(ring: Float64Array, start: number, end: number): number {
  let at = end - 1;
  while (at >= start && ring[at] === 0) at--;
  return at;
}

function scatter(
  ring: Float64Array,
  top: number,
  stride: number,
  share: number,
  chances: Float64Array,
  count: number,
): void {
  for (let i = 0, at = top; i < count; i++, at -= stride) {
    if (at < 0) at += ring.length;
    ring[at]! += share * chances[i]!;
  }
}
