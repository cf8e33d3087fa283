// Follows the chance of reaching each position from the top down, with every choice known. A small duel is over before
// the compiler has warmed up, so all that does not depend on the cell is worked out beforehand, as a Route.

import type { Board, Reach } from './board.ts';
import type { Circuit } from './circuits.ts';
import type { Moment, Opening } from './moments.ts';
import { soundnessOf } from './vigor.ts';

/** One option of one moment. */
interface Route {
  readonly moment: Moment;
  /** Its place in the count of uses. */
  readonly number: number;
  readonly legs: readonly Leg[];
  /** The chance that it stays in its circuit, and where it then goes. */
  readonly stay: number;
  readonly via: Moment | null;
  /** The vigor that it costs, if it raises a defense at the opening of a round. Otherwise -1. */
  readonly opensWith: number;
}

interface Leg {
  readonly chance: number;
  readonly reach: Reach | null;
  /** Whether its toll is only what the mover pays. */
  readonly harmless: boolean;
  readonly index: number;
  readonly slot: number;
  /** The rounds that begin on the way. */
  readonly rounds: number;
  /** Fractions must be boxed to be passed or kept, so the two that it works with are in an array. */
  readonly shares: Float64Array;
}

/** Places in a flow's totals, after the chance that each wins. */
const [STALEMATE, ROUNDS] = [2, 3];
/** Places in a leg's shares: the chance that is being scattered, and all that has felled the foe. */
const [SCATTERED, FELLED] = [0, 1];

/** How a duel goes from one opening, on average. */
export class Flow {
  private readonly board: Board;
  private readonly policy: Uint8Array | null;
  private readonly leader: number;
  /** By moment and option. */
  private readonly routes: readonly (readonly Route[])[];
  private readonly uses: Float64Array;
  private readonly totals: Float64Array = new Float64Array(4);
  /** The chance of reaching each slot of the cells to come. Each row is emptied before it comes round again. */
  private readonly ring: Float64Array;
  /** The same by moment, for the cell at hand. */
  private readonly here: Float64Array;
  private first: number = 0;
  private second: number = 0;
  private cell: number = 0;

  /** `policy` is needed if anyone plays best. */
  constructor(board: Board, policy: Uint8Array | null, { to, starts, leader }: Opening) {
    const { all, vigors } = board.moments;
    let numbers = 0;
    this.board = board;
    this.policy = policy;
    this.leader = leader;
    this.routes = all.map((moment) =>
      moment.options.map(({ move, branches }): Route => {
        const stays = branches.find(({ toll, to }) => toll === null && board.circuitOf(to) === board.circuitOf(moment));
        const legs = branches.map(({ chance, toll, to, starts }) => ({
          chance,
          reach: toll && board.reachOf(toll),
          harmless: toll?.least === 0,
          index: to.index,
          slot: board.slotOf[to.index]!,
          rounds: starts[leader]!,
          shares: new Float64Array(2),
        }));
        const stay = stays && branches.length === 1 ? 1 : (stays?.chance ?? 0);
        const opensWith = move.kind === 'defend' && this.opensRound(moment) ? 2 * move.cost : -1;
        return { moment, number: numbers++, legs, stay, via: stays?.to ?? null, opensWith };
      }),
    );
    this.uses = new Float64Array(numbers);
    this.ring = new Float64Array(board.ringSize);
    this.here = new Float64Array(all.length);
    this.ring[board.cell(...vigors) + board.slotOf[to.index]!] = 1;
    this.totals[ROUNDS] = 1 + starts[leader]!;
    for (let first = vigors[0]; first >= 0; first--) this.drainRow(first);
    for (const routes of this.routes) for (const route of routes) this.count(route);
  }

  wins(seat: number): number {
    return this.totals[seat]!;
  }

  get draw(): number {
    return this.totals[STALEMATE]!;
  }

  /** A stalemate ends with the first round in which nothing could happen. */
  get rounds(): number {
    return this.totals[ROUNDS]!;
  }

  /** How often an option is taken. */
  usesOf({ index }: Moment, option: number): number {
    return this.uses[this.routes[index]![option]!.number]!;
  }

  private drainRow(first: number): void {
    const { board, ring } = this;
    const { slots, columns } = board;
    const row = board.cell(first, 0);
    this.first = first;
    for (let at = lastReached(ring, row, row + columns * slots); at >= row; at = lastReached(ring, row, this.cell)) {
      this.second = ((at - row) / slots) | 0;
      this.cell = row + this.second * slots;
      this.drainCell();
    }
  }

  private drainCell(): void {
    const { board, ring, here, cell } = this;
    const { kept } = board;
    for (let slot = 0; slot < kept.length; slot++) {
      here[kept[slot]!] = ring[cell + slot]!;
      ring[cell + slot] = 0;
    }
    const circuits = board.circuits[soundnessOf(this.first, this.second)]!;
    for (let i = circuits.length - 1; i >= 0; i--) this.drain(circuits[i]!);
  }

  /** The head goes first. Nearly always nothing comes back to it, and then that is all there is to do. */
  private drain({ moments }: Circuit): void {
    const { here } = this;
    for (let i = moments.length - 1; i >= 0; i--) {
      if (here[moments[i]!.index] === 0) continue;
      const route = this.route(moments[i]!, this.first, this.second);
      if (route.via !== null) {
        this.drainLoop(moments);
        return;
      }
      this.send(route);
    }
  }

  private drainLoop(moments: readonly Moment[]): void {
    const { here, totals, first, second } = this;
    const head = moments[moments.length - 1]!;
    const again = this.returnChance(head, first, second);
    // All that comes in below the head goes on first, so that the head's visits can be counted in one sum.
    for (let i = moments.length - 2; i >= -1; i--) {
      const moment = moments[i] ?? head;
      if (again === 1 && this.returnChance(moment, first, second) === 1) {
        totals[STALEMATE]! += here[moment.index]!;
        if (!this.opensRound(moment)) totals[ROUNDS]! += here[moment.index]!;
        here[moment.index] = 0;
      } else if (moment !== head && here[moment.index]! > 0) this.send(this.route(moment, first, second));
    }
    if (here[head.index] === 0) return;
    here[head.index]! /= 1 - again;
    for (let i = moments.length - 1; i >= 0; i--)
      if (here[moments[i]!.index]! > 0) this.send(this.route(moments[i]!, first, second));
    here[head.index] = 0;
  }

  /** The chance that play goes from a moment round its circuit and back, with nothing changed. */
  private returnChance(from: Moment, first: number, second: number): number {
    let chance = 1;
    for (let moment = from, steps = this.board.circuitOf(from).moments.length; steps > 0; steps--) {
      const { stay, via } = this.route(moment, first, second);
      if (via === null) break;
      chance *= stay;
      if (via === from) return chance;
      moment = via;
    }
    return 0;
  }

  private opensRound({ mover, isStart }: Moment): boolean {
    return isStart && mover === this.leader;
  }

  private route(moment: Moment, first: number, second: number): Route {
    const { board, policy } = this;
    const option =
      policy === null ? board.ask(moment, first, second) : policy[board.position(first, second) + moment.index]! - 1;
    return this.routes[moment.index]![option]!;
  }

  private send(route: Route): void {
    const { here, ring, cell } = this;
    const { legs, moment } = route;
    const reached = here[moment.index]!;
    const foe = moment.mover === 0 ? this.second : this.first;
    here[moment.index] = 0;
    this.uses[route.number]! += reached;
    for (let i = 0; i < legs.length; i++) {
      const { chance, reach, harmless, index, slot, shares } = legs[i]!;
      if (reach === null) here[index]! += reached * chance;
      else if (harmless) ring[((cell - reach.drop + ring.length) % ring.length) + slot]! += reached * chance;
      else {
        shares[SCATTERED] = reached * chance;
        scatter(ring, this.board.landing(reach, cell, foe) + slot, reach, reach.survived[foe]!, shares);
      }
    }
    if (route.opensWith >= 0 && this.stallsAfter(route)) this.totals[ROUNDS]! += reached;
  }

  /** Adds what came of a route to the totals, once all has been sent. */
  private count({ moment, number, legs }: Route): void {
    for (const { chance, rounds, shares } of legs) {
      this.totals[moment.mover]! += shares[FELLED]!;
      this.totals[ROUNDS]! += rounds * (this.uses[number]! * chance - shares[FELLED]!);
    }
  }

  /** A round that opens with a defense being raised is not the one in which nothing could happen. */
  private stallsAfter({ moment, legs, opensWith }: Route): boolean {
    const { first, second } = this;
    const after = this.board.moments.all[legs[0]!.index]!;
    return (
      (moment.mover === 0
        ? this.returnChance(after, first - opensWith, second)
        : this.returnChance(after, first, second - opensWith)) === 1
    );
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
  { chances, beyond, stride }: Reach,
  count: number,
  shares: Float64Array,
): void {
  const share = shares[SCATTERED]!;
  shares[FELLED]! += share * beyond[count]!;
  for (let i = 0, at = top; i < count; i++, at -= stride) {
    if (at < 0) at += ring.length;
    ring[at]! += share * chances[i]!;
  }
}
