import type { Board } from './board.ts';

/** One way that a hit can land: `chances[i]` is the chance that the move deals `least + i` harm and leads to `slot`. */
export interface Landing {
  readonly slot: number;
  /** Whether the foe then loses a turn. */
  readonly dazes: boolean;
  readonly hurts: boolean;
  readonly least: number;
  readonly chances: Float64Array;
  /** `beyond[i]` is the sum of the chances from `i` on. */
  readonly beyond: Float64Array;
}

/** Where one option leads from one slot, in any cell. */
export interface Route {
  readonly side: number;
  readonly option: number;
  /** The vigor that it costs. */
  readonly toll: number;
  /** The chance that it does nothing to the foe, and the slot that follows if so. */
  readonly miss: number;
  readonly missSlot: number;
  /** Whether the foe then loses a turn. */
  readonly missDazed: boolean;
  /** `miss` if that hands the very same position to the foe, or else 0. */
  readonly loop: number;
  readonly landings: readonly Landing[];
}

/** `slot` counts from the mover's first. */
export function routeOf(board: Board, side: number, slot: number, option: number): Route {
  const { pairs, next } = board;
  const { options, firstSlot } = board.duelists[side]!;
  const { move, spreads, dazes, bites } = options[option]!;
  const pair = slot % pairs;
  const hit = board.hit[side]![option]![pair]!;
  const landings = dazes.flatMap(({ turns, chance }) =>
    spreads.map(({ hurts, least, chances: onHit }): Landing => {
      const after = Math.max(slot, turns * pairs + pair);
      const chances = onHit.map((each) => each * hit * chance);
      const beyond = new Float64Array(chances.length + 1);
      for (let i = chances.length - 1; i >= 0; i--) beyond[i] = beyond[i + 1]! + chances[i]!;
      return { slot: next[firstSlot + after]!, dazes: after >= pairs, hurts, least, chances, beyond };
    }),
  );
  const miss = 1 - hit * bites;
  const missSlot = move.endsTurn
    ? next[firstSlot + slot]!
    : firstSlot + slot - pair + board.raised[side]![option]![pair]!;
  const loops = move.endsTurn && move.cost === 0 && slot < pairs && missSlot % pairs === pair;
  return {
    side,
    option,
    toll: 2 * move.cost,
    miss,
    missSlot,
    missDazed: move.endsTurn && slot >= pairs,
    loop: loops ? miss : 0,
    landings,
  };
}
