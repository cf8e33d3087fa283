import type { Encounter } from '../encounter.ts';
import { BestPlay } from './best-play.ts';
import { Board } from './board.ts';
import { Flow } from './flow.ts';
import { type DuelOptions, type DuelSetup, pairIn, setUpDuel } from './setup.ts';
import { Unsolvable } from './unsolvable.ts';

export interface DuelistResult {
  readonly name: string;
  readonly side: string;
  readonly tactic: string;
  readonly hpSpent: number;
  /** How often each mode or action is used or raised, and "Advance" or "Pass" chosen, in the average duel. */
  readonly uses: Readonly<Record<string, number>>;
}

export interface DuelResult {
  /** The chance of each side. */
  readonly win: Readonly<Record<string, number>>;
  readonly draw: number;
  /** The expected length. A stalemate ends with the first round in which nothing could happen. */
  readonly rounds: number;
  readonly combatants: readonly DuelistResult[];
  /** What was assumed or left out. */
  readonly notes: readonly string[];
}

/**
 * Solves a one-on-one fight exactly, with its weapons and its distance. A combatant with no tactic plays best.
 * Throws an InputError if it is not a duel, or has something that the solver cannot count.
 */
export function duel(encounter: Encounter, options: DuelOptions = {}): DuelResult {
  const setup = setUpDuel(encounter, options);
  const [first, second] = setup.scene.everyone.map(({ out }) => out);
  if (first || second) return resultOf(setup, [Number(!first), Number(!second)], Number(first && second), 0, []);

  const board = new Board(setup);
  const { openings, all } = board.moments;
  const policy = board.hasBestPlay ? new BestPlay(board).policy : null;
  const flows = openings.map((opening) => new Flow(board, policy, opening));
  const mean = (of: (flow: Flow) => number): number => flows.reduce((sum, flow) => sum + of(flow), 0) / flows.length;
  const used = all.flatMap((moment) =>
    moment.options.flatMap(({ move: { kind, name, cost } }, option) =>
      kind === 'wait' ? [] : { mover: moment.mover, name, cost, uses: mean((flow) => flow.usesOf(moment, option)) },
    ),
  );
  const win = [0, 1].map((seat) => mean((flow) => flow.wins(seat)));
  return resultOf(
    setup,
    win,
    mean(({ draw }) => draw),
    mean(({ rounds }) => rounds),
    used,
  );
}

/** The exact answer, if there is one that leaves out no upkeep. */
export function solvedIfPossible(encounter: Encounter, options: DuelOptions = {}): DuelResult | null {
  if (pairIn(encounter.state)?.some(({ maintaining }) => maintaining.length > 0) ?? true) return null;
  try {
    return duel(encounter, options);
  } catch (error) {
    if (error instanceof Unsolvable) return null;
    throw error;
  }
}

type Used = readonly { mover: number; name: string; cost: number; uses: number }[];

function resultOf(
  { scene, lineup, notes }: DuelSetup,
  win: number[],
  draw: number,
  rounds: number,
  used: Used,
): DuelResult {
  const combatants = scene.everyone.map(({ name, seat, sheet }): DuelistResult => {
    const own = used.filter(({ mover, uses }) => mover === seat && uses > 0);
    const uses = new Map<string, number>();
    for (const each of own) uses.set(each.name, (uses.get(each.name) ?? 0) + each.uses);
    const hpSpent = own.reduce((sum, each) => sum + each.cost * each.uses, 0);
    return { name, side: sheet.side, tactic: lineup.describe(seat), hpSpent, uses: Object.fromEntries(uses) };
  });
  return {
    win: Object.fromEntries(combatants.map(({ side }, seat) => [side, win[seat]!])),
    draw,
    rounds,
    combatants,
    notes,
  };
}
