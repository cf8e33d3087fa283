import { InputError } from '../../base/input-error.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { Encounter } from '../encounter.ts';
import { describeTactic } from '../tactics/players.ts';
import { BestPlay } from './best-play.ts';
import { boardOf, openingsOf, type Ring, ringOf } from './ring.ts';
import { isUnhurt } from './vigor.ts';

export interface AdvisedMove {
  readonly do: 'attack' | 'defend' | 'pass';
  /** The mode, or "Pass". */
  readonly name: string;
  readonly cost: number;
  /** The chance of winning less the chance of losing, with best play from then on. */
  readonly worth: number;
  /** How far that falls short of the best move's worth. */
  readonly givesAway: number;
}

export interface Advice {
  readonly id: string;
  readonly name: string;
  /** The best comes first. A defense is raised before the action, and takes no turn. */
  readonly moves: readonly AdvisedMove[];
  /** How the other is taken to play. */
  readonly foeTactic: string;
  readonly notes: readonly string[];
}

export interface BestMoveMap {
  readonly name: string;
  readonly foe: string;
  /** With the mover to act, both on their settled defense and nobody stunned or afraid. */
  readonly cells: readonly {
    readonly margin: number;
    readonly foeMargin: number;
    readonly move: string;
    readonly worth: number;
  }[];
}

/**
 * Best play's move for whoever is next to choose, and what each other move gives away. Before a fight whose
 * initiative is still to roll, it advises the first combatant as if they had won it.
 */
export function advise(encounter: Encounter): Advice {
  const ring = standingRing(encounter);
  const opening = openingsOf(ring)[0]!;
  const { mover } = opening;
  const actor = mover === 0 ? opening.first : opening.second;
  const board = boardOf({ ...ring, tactics: ring.tactics.with(mover, 'best') });
  const { fighter, options, start: vigor } = board.duelists[mover]!;
  const slot = board.slotOf(mover, opening.first, opening.second);
  const affordable = fighter.raises.filter(
    ({ cost, defense }) => cost > 0 && defense !== actor.defense && canSpare(actor, cost),
  );
  const solver = new BestPlay(board);

  const [first, second] = board.duelists.map((duelist) => duelist.start) as [number, number];
  const weighed = options.flatMap(({ move }, index) => {
    const worth = solver.worthOfOption(mover, slot, index);
    return worth === null ? [] : { move, worth };
  });
  // A paid mode that a free one outdoes is not on the board. Raising it only loses its cost.
  const wasted = affordable
    .filter((move) => !options.some((option) => option.move === move))
    .map((move) => {
      const paid = vigor - 2 * move.cost;
      const settled = board.withStance(slot, mover, 0);
      return {
        move,
        worth: mover === 0 ? solver.worthOf(paid, second, settled) : solver.worthOf(first, paid, settled),
      };
    });
  const taken = options[solver.policy[board.position(first, second, slot)]!]!.move;
  const best = solver.worthOf(first, second, slot);
  const moves = [...weighed, ...wasted]
    .sort((a, b) => Number(b.move === taken) - Number(a.move === taken) || b.worth - a.worth)
    .map(
      ({ move: { kind, name, cost }, worth }): AdvisedMove => ({
        do: kind === 'defend' || kind === 'pass' ? kind : 'attack',
        name,
        cost,
        worth,
        givesAway: Math.max(0, best - worth),
      }),
    );
  const foeTactic = describeTactic(ring.actors[1 - mover]!, ring.tactics[1 - mover]!);
  return { id: actor.sheet.id, name: actor.name, moves, foeTactic, notes: ring.notes };
}

/** Best play's move for one duelist (0 or 1, in list order) at every pair of margins up to the present ones. */
export function bestMoveMap(encounter: Encounter, mover: number = 0): BestMoveMap {
  const ring = standingRing(encounter);
  const board = boardOf({ ...ring, tactics: ring.tactics.with(mover, 'best') });
  const { fighter, options, firstSlot } = board.duelists[mover]!;
  const cells: BestMoveMap['cells'][number][] = [];
  new BestPlay(board, (first, second, solver) => {
    if (isUnhurt(first) || isUnhurt(second)) return;
    const [margin, foeMargin] = mover === 0 ? [first / 2, second / 2] : [second / 2, first / 2];
    const { move } = options[solver.policy[board.position(first, second, firstSlot)]!]!;
    cells.push({ margin, foeMargin, move: move.name, worth: solver.worthOf(first, second, firstSlot) });
  });
  return { name: fighter.actor.name, foe: ring.actors[1 - mover]!.name, cells };
}

function standingRing(encounter: Encounter): Ring {
  const ring = ringOf(encounter);
  const fallen = ring.actors.find(({ out }) => out);
  if (fallen) throw new InputError(`The duel is over: ${fallen.name} is out.`);
  return ring;
}
