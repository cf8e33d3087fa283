// Backward induction: the worth of every position to its mover, as the chance of winning less the chance of losing.

import type { Board, Duelist } from './board.ts';
import { Mix } from './mix.ts';
import type { Option } from './options.ts';
import { mostSurvived } from './vigor.ts';

/** Moves this close in worth are equal, and the earlier option is taken. */
const TIE = 1e-12;
const CLOSED = -9;

/** What the sweep keeps for one mover. Offsets are within a cell, and each names a block of `duelist.slots` worths. */
interface Ledger {
  readonly side: number;
  readonly duelist: Duelist;
  /** Once the mover's turn has ended. */
  readonly ended: number;
  /** By option: once a hit has landed and the save is still to roll. */
  readonly struck: readonly number[];
  /** By option and slot, in the cell at hand: an option is worth `gain` + `stay` × the worth of ending the turn. */
  readonly gain: Float64Array;
  readonly stay: Float64Array;
}

export class BestPlay {
  /** By position: the index of the option taken. */
  readonly policy: Uint8Array;
  private readonly board: Board;
  private readonly ledgers: readonly [Ledger, Ledger];
  /** A cell starts with the worth of each slot, as the board numbers them, and the ledgers' blocks follow. */
  private readonly worth: Float64Array;
  private readonly cellSize: number;
  private readonly mix: Mix;

  /** `seeCell` may read `worthOf` for each cell as it is solved. Afterwards only the starting cell can be read. */
  constructor(board: Board, seeCell?: (first: number, second: number, solver: BestPlay) => void) {
    let size = board.slots;
    const ledger = (side: 0 | 1): Ledger => {
      const duelist = board.duelists[side];
      const block = (): number => {
        size += duelist.slots;
        return size - duelist.slots;
      };
      const ended = block();
      const struck = duelist.options.map(({ dazes }) => (dazes.some(({ turns }) => turns > 0) ? block() : ended));
      const table = (): Float64Array => new Float64Array(duelist.options.length * duelist.slots);
      return { side, duelist, ended, struck, gain: table(), stay: table() };
    };
    this.board = board;
    this.ledgers = [ledger(0), ledger(1)];
    this.cellSize = size;
    this.mix = new Mix(Math.max(...board.duelists.flatMap(({ options }) => options.map(mostOutcomes))));
    this.worth = new Float64Array(board.rows * board.columns * size);
    this.policy = new Uint8Array(board.positions);
    for (const first of board.duelists[0].vigors) {
      for (const second of board.duelists[1].vigors) {
        this.solveCell(first, second);
        seeCell?.(first, second, this);
      }
    }
  }

  worthOf(first: number, second: number, slot: number): number {
    return this.worth[this.cell(0, first, second) + slot]!;
  }

  /** In the starting cell: the worth of taking this option once and playing best after it, or null if it is closed. */
  worthOfOption(side: number, slot: number, option: number): number | null {
    const { duelist, gain, stay, ended } = this.ledgers[side]!;
    const own = slot - duelist.firstSlot;
    const at = option * duelist.slots + own;
    const cell = this.cell(0, this.board.duelists[0].start, this.board.duelists[1].start);
    return gain[at] === CLOSED ? null : gain[at]! + stay[at]! * this.worth[cell + ended + own]!;
  }

  private cell(side: number, own: number, foe: number): number {
    const { rows, columns } = this.board;
    return (side === 0 ? (own % rows) * columns + foe : (foe % rows) * columns + own) * this.cellSize;
  }

  private solveCell(first: number, second: number): void {
    const { board } = this;
    const [a, b] = this.ledgers;
    const slotsA = board.slotsAgainst(a.duelist, second);
    const slotsB = board.slotsAgainst(b.duelist, first);
    const cell = this.cell(0, first, second);
    const position = board.position(first, second, 0);
    this.weighOptions(a, first, second, slotsA);
    this.weighOptions(b, second, first, slotsB);
    for (let pair = 0; pair < board.pairs; pair++) {
      this.foldKnown(a, cell, pair);
      this.foldKnown(b, cell, pair);
      this.decide(a, cell, position, pair, b);
      this.decide(b, cell, position, pair, a);
    }
    this.solveDazed(a, cell, position, slotsA);
    this.solveDazed(b, cell, position, slotsB);
  }

  /** Fills in all that depends on lower cells. */
  private weighOptions(ledger: Ledger, own: number, foe: number, slots: number): void {
    const { side, duelist, gain, stay } = ledger;
    for (let index = 0; index < duelist.options.length; index++) {
      const option = duelist.options[index]!;
      const from = index * duelist.slots;
      if (own < option.leastVigor[own & 1]!) for (let at = from; at < from + slots; at++) gain[at] = CLOSED;
      else if (option.move.kind === 'defend') this.weighDefense(ledger, index, own, foe, slots);
      else this.weighAction(ledger, index, own, foe, slots);
    }
    if (duelist.player === null) return;
    for (let slot = 0; slot < slots; slot++) {
      const taken = this.board.ask(side, side === 0 ? own : foe, side === 0 ? foe : own, duelist.firstSlot + slot);
      for (let index = 0; index < duelist.options.length; index++) {
        if (index === taken) continue;
        gain[index * duelist.slots + slot] = CLOSED;
        stay[index * duelist.slots + slot] = 0;
      }
    }
  }

  private weighDefense({ side, duelist, gain }: Ledger, index: number, own: number, foe: number, slots: number): void {
    const { pairs } = this.board;
    const raised = this.board.raised[side]![index]!;
    const paid = this.cell(side, own - 2 * duelist.options[index]!.move.cost, foe) + duelist.firstSlot;
    for (let layer = 0; layer < slots; layer += pairs) {
      for (let pair = 0; pair < pairs; pair++) {
        const to = raised[pair]!;
        gain[index * duelist.slots + layer + pair] = to === pair ? CLOSED : this.worth[paid + layer + to]!;
      }
    }
  }

  /** An attack, or a pass, which is an attack that costs nothing and always misses. */
  private weighAction(ledger: Ledger, index: number, own: number, foe: number, slots: number): void {
    const { side, duelist, gain, stay } = ledger;
    const { worth } = this;
    const { pairs } = this.board;
    const option = duelist.options[index]!;
    const { cost } = option.move;
    const hits = this.board.hit[side]![index]!;
    const from = index * duelist.slots;
    const missed = this.cell(side, own - 2 * cost, foe) + ledger.ended;
    this.weighHit(ledger, index, own - 2 * cost, foe, slots);
    for (let layer = 0; layer < slots; layer += pairs) {
      for (let pair = 0; pair < pairs; pair++) {
        const slot = layer + pair;
        const hit = hits[pair]!;
        if (hit * option.bites === 0 && option.means !== null && duelist.player === null) gain[from + slot] = CLOSED;
        else if (cost > 0) gain[from + slot] = hit * gain[from + slot]! + (1 - hit) * worth[missed + slot]!;
        else {
          gain[from + slot]! *= hit;
          stay[from + slot] = 1 - hit * option.bites;
        }
      }
    }
  }

  /** Leaves in `gain` the worth of a hit. */
  private weighHit(ledger: Ledger, index: number, own: number, foe: number, slots: number): void {
    const { side, duelist, gain } = ledger;
    const { mix } = this;
    const { spreads, bites } = duelist.options[index]!;
    const block = ledger.struck[index]!;
    const stride = 2 * (side === 0 ? 1 : this.board.columns) * this.cellSize;
    let fells = bites;
    mix.count = 0;
    for (const { hurts, least, chances } of spreads) {
      const vigor = hurts ? foe & ~1 : foe;
      const survived = Math.min(chances.length, mostSurvived(vigor) - least + 1);
      for (let i = 0, to = this.cell(side, own, vigor - 2 * least) + block; i < survived; i++, to -= stride) {
        if (to < 0) to += this.worth.length;
        mix.add(to, chances[i]!);
        fells -= chances[i]!;
      }
    }
    mix.blend(this.worth, fells, gain, index * duelist.slots, slots);
  }

  /** Fills in all that depends on earlier slots of this cell, which leaves at most the loop. */
  private foldKnown({ side, duelist, gain, stay }: Ledger, cell: number, slot: number): void {
    const { pairs, next, raised } = this.board;
    const { options, firstSlot, slots } = duelist;
    const to = next[firstSlot + slot]!;
    const loops = slot < pairs && to % pairs === slot;
    for (let index = 0; index < options.length; index++) {
      const { cost, kind } = options[index]!.move;
      const at = index * slots + slot;
      if (cost > 0 || gain[at] === CLOSED) continue;
      if (kind === 'defend') {
        const pair = slot % pairs;
        gain[at] = this.worth[cell + firstSlot + slot - pair + raised[side]![index]![pair]!]!;
      } else if (!loops) {
        gain[at]! += stay[at]! * (slot < pairs ? -1 : 1) * this.worth[cell + to]!;
        stay[at] = 0;
      }
    }
  }

  /** Takes the option whose worst case is best. */
  private decide({ duelist, gain, stay }: Ledger, cell: number, position: number, slot: number, foe: Ledger): void {
    let best = CLOSED;
    let taken = 0;
    for (let index = 0, at = slot; index < duelist.options.length; index++, at += duelist.slots) {
      let worth = gain[at]!;
      if (worth !== CLOSED && stay[at]! > 0) worth = loopWorth(worth, stay[at]!, foe, slot);
      if (worth > best + TIE) {
        best = worth;
        taken = index;
      }
    }
    this.worth[cell + duelist.firstSlot + slot] = best;
    this.policy[position + duelist.firstSlot + slot] = taken;
  }

  /** The slots in which the foe has turns to lose, and then the blocks that higher cells will read. */
  private solveDazed(ledger: Ledger, cell: number, position: number, slots: number): void {
    const { worth, mix } = this;
    const { pairs, next } = this.board;
    const { duelist, ended, struck } = ledger;
    for (let slot = pairs; slot < slots; slot++) {
      this.foldKnown(ledger, cell, slot);
      this.decide(ledger, cell, position, slot, ledger);
    }
    for (let slot = 0; slot < slots; slot++)
      worth[cell + ended + slot] = (slot < pairs ? -1 : 1) * worth[cell + next[duelist.firstSlot + slot]!]!;
    if (slots < duelist.slots) return;
    for (let index = 0; index < struck.length; index++) {
      const block = cell + struck[index]!;
      if (block === cell + ended) continue;
      for (let layer = 0; layer < slots; layer += pairs) {
        mix.count = 0;
        for (const { turns, chance } of duelist.options[index]!.dazes)
          mix.add(cell + ended + Math.max(layer, turns * pairs), chance);
        mix.blend(worth, 0, worth, block + layer, pairs);
      }
    }
  }
}

/** The worth of repeating a move that may hand the same position to the foe, against their best steady reply. */
function loopWorth(gain: number, stay: number, foe: Ledger, slot: number): number {
  let worst = 1;
  for (let at = slot; at < foe.gain.length; at += foe.duelist.slots) {
    if (foe.gain[at] === CLOSED) continue;
    const again = stay * foe.stay[at]!;
    worst = Math.min(worst, again === 1 ? 0 : (gain - stay * foe.gain[at]!) / (1 - again));
  }
  return worst;
}

function mostOutcomes({ spreads, dazes }: Option): number {
  return spreads.reduce((sum, { chances }) => sum + chances.length, dazes.length);
}
