// Follows the chance of reaching each position from the top down, with every choice known. A small duel is over
// before the compiler has warmed up, so the work is kept in two tiny loops and all else is looked up.

import type { Board } from './board.ts';
import { type Route, routeOf } from './route.ts';
import { mostSurvived } from './vigor.ts';

/** How a duel goes, on average. Pairs are in the order of the duelists. */
export class Flow {
  readonly win: Float64Array = new Float64Array(2);
  /** How often each takes each option. */
  readonly uses: readonly Float64Array[];
  /** How many turns each loses to stun and fear. */
  readonly lost: Float64Array = new Float64Array(2);
  private readonly stalemate: Float64Array = new Float64Array(1);
  private readonly board: Board;
  private readonly policy: Uint8Array | null;
  /** The chance of reaching each position. The rows are a ring, and each is emptied before it comes round again. */
  private readonly reach: Float64Array;
  /** By side: how far apart in `reach` its vigors are. */
  private readonly strides: readonly [number, number];
  /** By slot and option, made on first use. */
  private readonly routes: (Route | null)[][];

  /** `policy` is needed if anyone plays best. */
  constructor(board: Board, policy: Uint8Array | null, startSlot: number) {
    const { duelists, rows, columns, slots } = board;
    const [a, b] = duelists;
    this.board = board;
    this.policy = policy;
    this.uses = duelists.map(({ options }) => new Float64Array(options.length));
    this.routes = Array.from({ length: slots }, (_, slot) => (slot < b.firstSlot ? a : b).options.map(() => null));
    this.strides = [columns * slots, slots];
    this.reach = new Float64Array(rows * columns * slots);
    this.reach[((a.start % rows) * columns + b.start) * slots + startSlot] = 1;
    for (const first of a.vigors.toReversed()) this.drainRow(first);
  }

  get draw(): number {
    return this.stalemate[0]!;
  }

  private drainRow(first: number): void {
    const { reach } = this;
    const { pairs, slots, rows, columns, duelists } = this.board;
    const split = duelists[1].firstSlot;
    const row = (first % rows) * columns * slots;
    for (let at = lastReached(reach, row, row + columns * slots); at >= row; ) {
      const second = ((at - row) / slots) | 0;
      const cell = row + second * slots;
      for (let slot = split - 1; slot >= pairs; slot--)
        if (reach[cell + slot]! > 0) this.drain(0, first, second, cell, slot);
      for (let slot = slots - 1; slot >= split + pairs; slot--)
        if (reach[cell + slot]! > 0) this.drain(1, first, second, cell, slot);
      for (let pair = pairs - 1; pair >= 0; pair--) this.drainLoop(first, second, cell, pair, split + pair);
      at = lastReached(reach, row, cell);
    }
  }

  private drain(side: number, first: number, second: number, cell: number, slot: number): void {
    this.send(this.route(side, first, second, slot), side === 0 ? second : first, cell, this.reach[cell + slot]!);
    this.reach[cell + slot] = 0;
  }

  /** The two slots that can pass play back and forth: counts every visit to each, and sends on what leaves. */
  private drainLoop(first: number, second: number, cell: number, slotA: number, slotB: number): void {
    const { reach } = this;
    let visitsA = reach[cell + slotA]!;
    let visitsB = reach[cell + slotB]!;
    if (visitsA === 0 && visitsB === 0) return;
    const a = this.route(0, first, second, slotA);
    const b = this.route(1, first, second, slotB);
    if (a.loop === 1 && b.loop === 1) this.stalemate[0]! += visitsA + visitsB;
    else {
      if (a.loop > 0 || b.loop > 0) {
        visitsA = (visitsA + b.loop * visitsB) / (1 - a.loop * b.loop);
        visitsB += a.loop * visitsA;
      }
      if (visitsA > 0) this.send(a, second, cell, visitsA);
      if (visitsB > 0) this.send(b, first, cell, visitsB);
    }
    // Whatever came round again is already counted in the visits.
    reach[cell + slotA] = 0;
    reach[cell + slotB] = 0;
  }

  private route(side: number, first: number, second: number, slot: number): Route {
    const { board, policy } = this;
    const option =
      policy === null ? board.ask(side, first, second, slot) : policy[board.position(first, second, slot)]!;
    this.routes[slot]![option] ??= routeOf(board, side, slot - board.duelists[side]!.firstSlot, option);
    return this.routes[slot]![option]!;
  }

  private send(route: Route, foe: number, cell: number, chance: number): void {
    const { reach, strides } = this;
    const { side, landings } = route;
    const foeStride = strides[1 - side]!;
    const paid = (cell - route.toll * strides[side]! + reach.length) % reach.length;
    this.uses[side]![route.option]! += chance;
    reach[paid + route.missSlot]! += chance * route.miss;
    if (route.missDazed) this.lost[1 - side]! += chance * route.miss;
    for (let i = 0; i < landings.length; i++) {
      const { slot, dazes, hurts, least, chances, beyond } = landings[i]!;
      const vigor = hurts ? foe & ~1 : foe;
      const survived = Math.max(0, Math.min(chances.length, mostSurvived(vigor) - least + 1));
      scatter(reach, paid + slot - (foe - vigor + 2 * least) * foeStride, 2 * foeStride, chance, chances, survived);
      if (survived < chances.length) this.win[side]! += chance * beyond[survived]!;
      if (dazes) this.lost[1 - side]! += chance * (beyond[0]! - beyond[survived]!);
    }
  }
}

/** The last index before `end` with any chance in it, or one below `start`. */
function lastReached(reach: Float64Array, start: number, end: number): number {
  let at = end - 1;
  while (at >= start && reach[at] === 0) at--;
  return at;
}

function scatter(
  reach: Float64Array,
  top: number,
  stride: number,
  share: number,
  chances: Float64Array,
  count: number,
): void {
  for (let i = 0, at = top; i < count; i++, at -= stride) {
    if (at < 0) at += reach.length;
    reach[at]! += share * chances[i]!;
  }
}
