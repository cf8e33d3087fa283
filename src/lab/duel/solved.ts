import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Move, Tactician } from '../tactics/move.ts';
import type { Repertoire } from '../tactics/repertoire.ts';
import type { Board } from './board.ts';
import { vigorOf } from './vigor.ts';

/** Plays best in a simulation, by looking each move up in the solved duel. */
export class Solved implements Tactician {
  private readonly scene: Scene;
  private readonly board: Board;
  private readonly policy: Uint8Array;
  private readonly first: Actor;
  private readonly second: Actor;
  private readonly foe: Actor;
  /** By moment and option. The board has a scene of its own, so its moves are matched with this one's. */
  private readonly moves: readonly (readonly Move[])[];
  /** For a moment that was not foreseen, such as one that an earlier fight has left its mark on. */
  private readonly otherwise: Tactician;

  /** `pair` is the board's two, as they are in `scene`. */
  constructor(
    scene: Scene,
    board: Board,
    policy: Uint8Array,
    pair: readonly Actor[],
    repertoire: Repertoire,
    otherwise: Tactician,
  ) {
    const own = repertoire.moves;
    this.scene = scene;
    this.board = board;
    this.policy = policy;
    this.first = pair[0]!;
    this.second = pair[1]!;
    this.foe = pair.find((actor) => actor !== repertoire.actor)!;
    this.moves = board.moments.all.map(({ options }) =>
      options.map(
        ({ move }) =>
          own.find(
            ({ kind, name, plan }) => kind === move.kind && name === move.name && plan?.step === move.plan?.step,
          )!,
      ),
    );
    this.otherwise = otherwise;
  }

  choose(): Move {
    const { board, first, second } = this;
    const moment = board.moments.byKey.get(board.moments.keys.of(this.scene, first, second));
    const taken =
      moment === undefined ? 0 : this.policy[board.position(vigorOf(first), vigorOf(second)) + moment.index]!;
    return taken > 0 ? this.moves[moment!.index]![taken - 1]!.atLoneFoe(this.foe) : this.otherwise.choose();
  }
}
