// Follows the chance of reaching each position from the top down, with every choice known.

import type { Board } from './board.ts';
import { mostSurvived } from './vigor.ts';

/** How a duel goes, on average. Pairs are in the order of the duelists. */
export class Flow {
  readonly win: Float64Array = new Float64Array(2);
  /** How often each takes each option. */
  readonly uses: readonly Float64Array[];
  /** How many turns each loses to stun and fear. */
  readonly lost: Float64Array = new Float64Array(2);
  draw: number = 0.0;
  private readonly board: Board;
  private readonly policy: Uint8Array | null;
  private readonly reach: Float64Array;

  /** `policy` is needed if anyone plays best. */
  constructor(board: Board, policy: Uint8Array | null, startSlot: number) {
    const [a, b] = board.duelists;
    this.board = board;
    this.policy = policy;
    this.uses = board.duelists.map(({ options }) => new Float64Array(options.length));
    this.reach = new Float64Array(board.rows * board.columns * board.slots);
    this.reach[this.cell(0, a.start, b.start) + startSlot] = 1;
    for (let row = a.vigors.length - 1; row >= 0; row--) this.drainRow(a.vigors[row]!);
  }

  private cell(side: number, own: number, foe: number): number {
    const { rows, columns, slots } = this.board;
    return (side === 0 ? (own % rows) * columns + foe : (foe % rows) * columns + own) * slots;
  }

  private drainRow(first: number): void {
    const { reach } = this;
    const { pairs, slots, columns, duelists } = this.board;
    const split = duelists[1].firstSlot;
    const row = this.cell(0, first, 0);
    for (let second = columns - 1; second >= 0; second--) {
      const cell = row + second * slots;
      for (let slot = split - 1; slot >= pairs; slot--) if (reach[cell + slot]! > 0) this.drain(0, first, second, slot);
      for (let slot = slots - 1; slot >= split + pairs; slot--)
        if (reach[cell + slot]! > 0) this.drain(1, second, first, slot - split);
      for (let pair = pairs - 1; pair >= 0; pair--)
        if (reach[cell + pair]! > 0 || reach[cell + split + pair]! > 0) this.drainLoop(first, second, cell, pair);
    }
  }

  private choice(side: number, own: number, foe: number, slot: number): number {
    const { board, policy } = this;
    if (policy === null) return board.ask(side, own, foe, slot);
    const at = board.duelists[side]!.firstSlot + slot;
    return policy[side === 0 ? board.position(own, foe, at) : board.position(foe, own, at)]!;
  }

  /** The chance that an option hands this very position to the foe. */
  private loopChance(side: number, index: number, pair: number): number {
    const { duelists, next, pairs, hit } = this.board;
    const { options, firstSlot } = duelists[side]!;
    const { move, bites } = options[index]!;
    if (move.cost > 0 || move.kind === 'defend' || next[firstSlot + pair]! % pairs !== pair) return 0;
    return 1 - hit[side]![index]![pair]! * bites;
  }

  /** The two slots that can pass play back and forth: counts every visit to each, and sends on what leaves. */
  private drainLoop(first: number, second: number, cell: number, pair: number): void {
    const { reach } = this;
    const atA = cell + pair;
    const atB = atA + this.board.duelists[1].firstSlot;
    const optionA = this.choice(0, first, second, pair);
    const optionB = this.choice(1, second, first, pair);
    const loopA = this.loopChance(0, optionA, pair);
    const loopB = this.loopChance(1, optionB, pair);
    if (loopA * loopB === 1) this.draw += reach[atA]! + reach[atB]!;
    else {
      const visitsA = (reach[atA]! + loopB * reach[atB]!) / (1 - loopA * loopB);
      const visitsB = reach[atB]! + loopA * visitsA;
      if (visitsA > 0) this.send(0, first, second, pair, optionA, visitsA);
      if (visitsB > 0) this.send(1, second, first, pair, optionB, visitsB);
    }
    // Whatever came round again is already counted in the visits.
    reach[atA] = 0;
    reach[atB] = 0;
  }

  private drain(side: number, own: number, foe: number, slot: number): void {
    const at = this.cell(side, own, foe) + this.board.duelists[side]!.firstSlot + slot;
    this.send(side, own, foe, slot, this.choice(side, own, foe, slot), this.reach[at]!);
    this.reach[at] = 0;
  }

  private send(side: number, own: number, foe: number, slot: number, index: number, chance: number): void {
    const { reach, board } = this;
    const { pairs, next } = board;
    const { options, firstSlot } = board.duelists[side]!;
    const { move, spreads, dazes, bites } = options[index]!;
    const paid = own - 2 * move.cost;
    const pair = slot % pairs;
    this.uses[side]![index]! += chance;
    if (move.kind === 'defend') {
      reach[this.cell(side, paid, foe) + firstSlot + slot - pair + board.raised[side]![index]![pair]!]! += chance;
      return;
    }
    const hit = chance * board.hit[side]![index]![pair]!;
    const missed = chance - hit * bites;
    reach[this.cell(side, paid, foe) + next[firstSlot + slot]!]! += missed;
    if (slot >= pairs) this.lost[1 - side]! += missed;

    for (let d = 0; d < dazes.length; d++) {
      const after = Math.max(slot, dazes[d]!.turns * pairs + pair);
      const share = hit * dazes[d]!.chance;
      for (let s = 0; s < spreads.length; s++) {
        const { hurts, least, chances } = spreads[s]!;
        const vigor = hurts ? foe & ~1 : foe;
        const standing = this.scatter(
          side,
          paid,
          vigor - 2 * least,
          next[firstSlot + after]!,
          share,
          chances,
          mostSurvived(vigor) - least + 1,
        );
        if (after >= pairs) this.lost[1 - side]! += standing;
      }
    }
  }

  /** Spreads a hit over the foe's vigors from `top` down, and returns the chance that leaves them standing. */
  private scatter(
    side: number,
    own: number,
    top: number,
    slot: number,
    share: number,
    chances: Float64Array,
    survived: number,
  ): number {
    let standing = 0;
    let fallen = 0;
    for (let i = 0; i < chances.length; i++) {
      const chance = share * chances[i]!;
      if (i < survived) {
        this.reach[this.cell(side, own, top - 2 * i) + slot]! += chance;
        standing += chance;
      } else fallen += chance;
    }
    this.win[side]! += fallen;
    return standing;
  }
}
