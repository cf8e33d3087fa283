import { InputError } from '../../base/input-error.ts';
import { SeededRoller } from '../../dice/roller.ts';
import { lapses } from '../../rules/mechanics/defense.ts';
import { openFight, spendTurn } from '../../rules/mechanics/turns.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { Scene } from '../../rules/state/scene.ts';
import { TurnOrder } from '../../rules/state/turn-order.ts';
import type { Encounter } from '../encounter.ts';
import { type Fighter, fightersOf, type Side } from '../tactics/fighter.ts';
import type { Move } from '../tactics/move.ts';
import { type Cast, cast } from './casting.ts';

/** A trial that nobody won: nothing could change any more, or everyone is out. */
const DRAW = -1;
/** A trial that was stopped at the round limit, which is a draw too. */
export const UNFINISHED = -2;

/** Plays one encounter again and again, on one Scene, with the rule functions that the table uses. */
export class Arena {
  readonly scene: Scene;
  readonly fighters: readonly Fighter[];
  readonly sides: readonly Side[];
  readonly cast: Cast;
  readonly roller: SeededRoller;
  /** How many rounds the last trial took. */
  rounds: number = 0;
  /** Told of each move just before it is made. */
  onMove: ((move: Move) => void) | null = null;
  /** The scene as every trial finds it. */
  private readonly start: Scene;
  private readonly rollsInitiative: boolean;
  private readonly paysByTheRound: boolean;
  private readonly maxRounds: number;

  constructor({ rules, state, initiative }: Encounter, seed: number, maxRounds: number, policy?: Uint8Array | null) {
    // With the absent left out, a seat is an index into the fighters too.
    const present = { ...state, combatants: state.combatants.filter(({ absent }) => !absent) };
    this.roller = new SeededRoller(seed);
    this.scene = new Scene(rules, present, this.roller);
    this.start = new Scene(rules, present);
    if (!state.fight)
      for (const scene of [this.scene, this.start]) scene.order = new TurnOrder(scene.present, initiative ?? []);
    this.fighters = fightersOf(this.scene);
    this.sides = [...new Set(this.fighters.map(({ side }) => side))];
    if (this.sides.length < 2) throw new InputError('A fight needs at least two sides. Give each combatant a "side".');
    this.cast = cast({ rules, state, initiative }, this.scene, this.fighters, this.roller, policy);
    this.rollsInitiative = initiative === undefined;
    this.paysByTheRound = rules.defenseCost === 'per-round';
    this.maxRounds = maxRounds;
  }

  /** Plays the trial with this number, and returns the index of the side that won, DRAW or UNFINISHED. */
  play(trial: number): number {
    const { scene, fighters, paysByTheRound } = this;
    const { players } = this.cast;
    this.roller.restart(trial);
    this.reset();
    const before = scene.round - 1;
    let round = scene.round;
    let falls = scene.fallsAndRises;
    // A fight joined in mid-round has not shown that the whole round was idle.
    let stirred = this.start.round > 0 || (paysByTheRound && this.lapseToCome());
    let winner = this.muster();
    this.rounds = 0;
    if (winner !== UNFINISHED) return winner;

    for (;;) {
      const actor = scene.turn!;
      const dazed = actor.losesTurns;
      const move = dazed ? fighters[actor.seat]!.loseTurn : players[actor.seat]!.choose();
      stirred ||= move.cost > 0 || dazed || this.mayStir(move);
      this.onMove?.(move);
      move.uses++;
      move.make(scene);
      if (scene.fallsAndRises !== falls) {
        falls = scene.fallsAndRises;
        winner = this.muster();
        if (winner !== UNFINISHED) break;
      }
      if (move.endsTurn) spendTurn(scene, actor);
      if (scene.fallsAndRises !== falls) {
        falls = scene.fallsAndRises;
        winner = this.muster();
        if (winner !== UNFINISHED) break;
      }
      if (scene.round === round) continue;
      if (!stirred) winner = DRAW;
      if (!stirred || round - before === this.maxRounds) break;
      round = scene.round;
      stirred = paysByTheRound && this.lapseToCome();
    }
    this.rounds = round - before;
    return winner;
  }

  private reset(): void {
    const { scene, start } = this;
    const { present } = scene;
    for (let seat = 0; seat < present.length; seat++) scene.restore(present[seat]!, start.present[seat]!);
    scene.clock = 0;
    if (scene.rules.initiativeRoll === 'per-round') scene.order.rankAs(start.order);
    if (start.round === 0) openFight(scene, this.rollsInitiative);
    else {
      scene.round = start.round;
      scene.turn = start.turn && present[start.turn.seat]!;
      scene.cursor = 0;
    }
  }

  /** Brings the lists of who is standing up to date, and says how the fight stands. */
  private muster(): number {
    const { sides } = this;
    const { ranks } = this.cast;
    for (let i = 0; i < ranks.length; i++) ranks[i]!.muster();
    let winner = UNFINISHED;
    for (let side = 0; side < sides.length; side++) {
      if (sides[side]!.foes.count === 0) winner = winner === UNFINISHED ? side : DRAW;
    }
    return winner;
  }

  /** A defense that lapses this round may open the way for someone who passed before it did. */
  private lapseToCome(): boolean {
    return this.scene.present.some(({ defense }) => lapses(defense));
  }

  /** Whether a move that costs nothing could change anything, at this target or at any other that might be drawn. */
  private mayStir(move: Move): boolean {
    if (move.target === null) return move.kind === 'defend';
    const { weapon, modes, side } = this.fighters[move.by.seat]!;
    const means = move.mode === null ? weapon! : modes.find(({ mode }) => mode === move.mode)!;
    const inDanger = (actor: Actor): boolean => !actor.out && means.hitChance(actor) > 0 && means.touches(actor);
    return (
      inDanger(move.target) ||
      (move.kind === 'blast' ? this.scene.present : side.foes.all).some((actor) => actor !== move.by && inDanger(actor))
    );
  }
}
