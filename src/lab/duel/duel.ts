import type { Encounter } from '../encounter.ts';
import { describeTactic } from '../tactics/players.ts';
import { BestPlay } from './best-play.ts';
import { Flow } from './flow.ts';
import { boardOf, openingsOf, type Ring, ringOf } from './ring.ts';

export interface DuelistResult {
  readonly name: string;
  readonly side: string;
  readonly tactic: string;
  readonly hpSpent: number;
  /** How often each mode is used or raised, and "Pass" chosen, in the average duel. */
  readonly uses: Readonly<Record<string, number>>;
}

export interface DuelResult {
  /** The chance of each side. */
  readonly win: Readonly<Record<string, number>>;
  readonly draw: number;
  /** The expected length. A stalemate ends with the first round in which nothing could happen. */
  readonly rounds: number;
  readonly combatants: readonly DuelistResult[];
  /** What was left out. */
  readonly notes: readonly string[];
}

/**
 * Solves a one-on-one psionic duel exactly. A combatant with no tactic plays best.
 * Throws an InputError if it is not a duel, or is too large.
 */
export function duel(encounter: Encounter): DuelResult {
  const ring = ringOf(encounter);
  const [first, second] = ring.actors.map(({ out }) => out);
  if (first || second) return resultOf(ring, [Number(!first), Number(!second)], Number(first && second), 0, [[], []]);

  const openings = openingsOf(ring);
  const board = boardOf(ring);
  const policy = board.hasBestPlay ? new BestPlay(board).policy : null;
  const flows = openings.map((opening) => ({
    opening,
    flow: new Flow(board, policy, board.slotOf(opening.mover, opening.first, opening.second)),
  }));
  const mean = (of: (each: (typeof flows)[number]) => number): number =>
    flows.reduce((sum, each) => sum + of(each), 0) / flows.length;

  const rounds = mean(({ opening: { leader, roundsBefore }, flow }) => {
    const { options } = board.duelists[leader]!;
    const turns = flow.uses[leader]!.reduce(
      (sum, uses, index) => (options[index]!.move.endsTurn ? sum + uses : sum),
      0,
    );
    return roundsBefore + turns + flow.lost[leader]! + flow.draw;
  });
  const used = board.duelists.map(({ options }, side) =>
    options.map(({ move }, index) => ({
      name: move.name,
      cost: move.cost,
      uses: mean(({ flow }) => flow.uses[side]![index]!),
    })),
  );
  const win = [0, 1].map((side) => mean(({ flow }) => flow.win[side]!));
  return resultOf(
    ring,
    win,
    mean(({ flow }) => flow.draw),
    rounds,
    used,
  );
}

type Used = readonly { name: string; cost: number; uses: number }[];

function resultOf(
  { actors, tactics, notes }: Ring,
  win: number[],
  draw: number,
  rounds: number,
  used: Used[],
): DuelResult {
  const combatants = actors.map(
    (actor, side): DuelistResult => ({
      name: actor.name,
      side: actor.sheet.side,
      tactic: describeTactic(actor, tactics[side]!),
      hpSpent: used[side]!.reduce((sum, { cost, uses }) => sum + cost * uses, 0),
      uses: Object.fromEntries(used[side]!.filter(({ uses }) => uses > 0).map(({ name, uses }) => [name, uses])),
    }),
  );
  return {
    win: Object.fromEntries(combatants.map(({ side }, index) => [side, win[index]!])),
    draw,
    rounds,
    combatants,
    notes,
  };
}
