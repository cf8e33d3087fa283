import { InputError } from '../../base/input-error.ts';
import type { Roller } from '../../dice/roller.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Tactic } from '../../rules/state/state.ts';
import { BestPlay } from '../duel/best-play.ts';
import type { Board } from '../duel/board.ts';
import { boardOf, ringOf } from '../duel/ring.ts';
import { Unsolvable } from '../duel/unsolvable.ts';
import { vigorOf } from '../duel/vigor.ts';
import type { Encounter } from '../encounter.ts';
import type { Fighter, Ranks } from '../tactics/fighter.ts';
import type { Move, Player } from '../tactics/move.ts';
import { lineupOf } from '../tactics/players.ts';

export interface Cast {
  /** These two are in the order of the fighters. */
  readonly tactics: readonly Tactic[];
  readonly players: readonly Player[];
  readonly ranks: readonly Ranks[];
  /** Best play's choices, if anyone plays best. Passing them to another thread saves it the solving. */
  readonly policy: Uint8Array | null;
}

/** Gives everyone a player. With no tactic of their own it is best play where that can be solved, or else sensible. */
export function cast(
  encounter: Encounter,
  scene: Scene,
  fighters: readonly Fighter[],
  roller: Roller,
  solved?: Uint8Array | null,
): Cast {
  const given = fighters.map(({ actor }) => actor.sheet.tactic);
  const board = given.some((tactic) => (tactic ?? 'best') === 'best') ? duelBoard(encounter, fighters) : null;
  const tactics = given.map((tactic) => tactic ?? (board ? 'best' : 'sensible'));
  const policy = board && (solved ?? new BestPlay(board).policy);
  const { players, ranks } = lineupOf(scene, fighters, tactics, roller);
  const played = players.map(
    (player, side) => player ?? (board ? new Solved(board, policy!, fighters, side) : idle(fighters[side]!)),
  );
  return { tactics, players: played, ranks, policy };
}

function duelBoard(encounter: Encounter, fighters: readonly Fighter[]): Board | null {
  const insistent = fighters.find(({ actor }) => actor.sheet.tactic === 'best');
  if (fighters.length !== 2 || fighters.some(({ weapon }) => weapon)) {
    if (!insistent) return null;
    throw new InputError(
      `${insistent.actor.name}'s tactic is "best", which needs exactly two combatants and no weapons. Try "sensible".`,
    );
  }
  try {
    return fighters.some(({ actor }) => actor.out) ? null : boardOf(ringOf(encounter));
  } catch (error) {
    if (error instanceof Unsolvable && !insistent) return null;
    throw error;
  }
}

/** For a duel that is over before it starts. */
function idle(fighter: Fighter): Player {
  return { choose: () => fighter.pass };
}

/** Looks each move up in the solved duel. */
class Solved implements Player {
  private readonly board: Board;
  private readonly policy: Uint8Array;
  private readonly side: number;
  private readonly first: Actor;
  private readonly second: Actor;
  private readonly moves: readonly Move[];

  constructor(board: Board, policy: Uint8Array, fighters: readonly Fighter[], side: number) {
    const fighter = fighters[side]!;
    const foe = fighters[1 - side]!.actor;
    this.board = board;
    this.policy = policy;
    this.side = side;
    this.first = fighters[0]!.actor;
    this.second = fighters[1]!.actor;
    // The board has a scene of its own, so its moves are matched with this fighter's.
    this.moves = board.duelists[side]!.options.map(
      ({ move }) =>
        fighter.modes.find(({ mode }) => mode === move.mode)?.at(foe) ?? fighter.raise(move.defense) ?? fighter.pass,
    );
  }

  choose(): Move {
    const { board, first, second } = this;
    const slot = board.slotOf(this.side, first, second);
    return this.moves[this.policy[board.position(vigorOf(first), vigorOf(second), slot)]!]!;
  }
}
