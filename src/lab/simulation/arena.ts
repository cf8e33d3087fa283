import { InputError } from '../../base/input-error.ts';
import type { SeededRoller } from '../../dice/roller.ts';
import { lapses } from '../../rules/mechanics/defense.ts';
import { eachRoundOf, openFight, spendTurn } from '../../rules/mechanics/turns.ts';
import { type Actor, UNTIL_CLEARED } from '../../rules/state/actor.ts';
import { Scene } from '../../rules/state/scene.ts';
import { TurnOrder } from '../../rules/state/turn-order.ts';
import type { Encounter } from '../encounter.ts';
import { asItStands, drawUp, type Formation } from '../formation.ts';
import type { Lineup } from '../tactics/lineup.ts';
import type { Move } from '../tactics/move.ts';
import { type Cast, cast } from './casting.ts';

/** A trial that nobody won: nothing could change any more, or everyone is out. */
const DRAW = -1;
/** A trial that was stopped at the round limit, which is a draw too. */
export const UNFINISHED = -2;
/** Any more would share dice with other turns of earlier ones. */
export const MOST_MATCHED_TRIALS: number = 1536;
const NOT_MATCHED = -1;

export interface ArenaOptions {
  readonly maxRounds: number;
  readonly distance?: number;
  /** Best play's choices, from an arena that has solved the same duel. */
  readonly policy?: Uint8Array | null;
  /** Whether trials may find the combatants worse off than the encounter has them. */
  readonly worn?: boolean;
  /** Leaves those with no position off the map, so that each move is one that the table could take. */
  readonly asItStands?: boolean;
}

/** Plays one encounter again and again, on one Scene, with the rule functions that the table uses. */
export class Arena {
  /** As it is played: with the absent left out, and everyone in place. */
  readonly encounter: Encounter;
  readonly formation: Formation;
  readonly scene: Scene;
  readonly cast: Cast;
  readonly lineup: Lineup;
  readonly roller: SeededRoller;
  /** How many rounds the last trial took. */
  rounds: number = 0;
  /** By side: how many of its members were out at the worst point of the last trial. */
  readonly mostOut: Int32Array;
  /** Told of each move just before it is made. */
  onMove: ((move: Move) => void) | null = null;
  /** The scene as every trial finds it. */
  readonly start: Scene;
  private readonly rollsInitiative: boolean;
  readonly maxRounds: number;
  /** A fight joined in mid-round has not shown that the whole round was idle. */
  private readonly joinedLate: boolean;
  private matchedTrial: number = NOT_MATCHED;

  constructor({ rules, state, initiative }: Encounter, roller: SeededRoller, options: ArenaOptions) {
    const drawn = options.asItStands ? asItStands(state) : drawUp(rules, state, options.distance);
    this.encounter = { rules, state: drawn.state, initiative };
    this.formation = drawn.formation;
    this.roller = roller;
    this.scene = new Scene(rules, drawn.state, roller);
    this.start = new Scene(rules, drawn.state);
    if (!state.fight)
      for (const scene of [this.scene, this.start]) scene.order = new TurnOrder(scene.present, initiative);
    if (this.scene.sides.length < 2)
      throw new InputError('A fight needs at least two sides. Give each combatant a "side".');
    this.cast = cast(this.encounter, this.scene, roller, options.policy ?? null, options.worn ?? false);
    this.lineup = this.cast.lineup;
    this.mostOut = new Int32Array(this.lineup.sides.length);
    this.rollsInitiative = initiative === undefined;
    this.maxRounds = options.maxRounds;
    const { turn, order } = this.start;
    this.joinedLate = turn !== null && (turn !== order.slots[0]!.actor || turn.waits > 0);
  }

  /** Plays the trial with this number, and returns the index of the side that won, DRAW or UNFINISHED. */
  play(trial: number): number {
    this.roller.restart(trial);
    this.reset();
    return this.fight();
  }

  /**
   * The same, but each combatant has dice of their own for each round. Two styles then meet the same luck even after
   * their fights have parted, which in a large fight halves the trials that it takes to tell them apart.
   */
  playMatched(trial: number): number {
    this.matchedTrial = trial;
    const winner = this.play(trial);
    this.matchedTrial = NOT_MATCHED;
    return winner;
  }

  /** Puts everyone back as the encounter has them. */
  reset(): void {
    const { scene, start } = this;
    const { present } = scene;
    for (let seat = 0; seat < present.length; seat++) scene.restore(present[seat]!, start.present[seat]!);
    scene.clock = 0;
  }

  /** Plays one fight from wherever the combatants now stand. */
  fight(): number {
    const { scene } = this;
    const { paysEachRound } = scene;
    const { tacticians, repertoires } = this.lineup;
    let winner = this.open();
    if (winner !== UNFINISHED) return winner;
    const before = scene.round - 1;
    let round = scene.round;
    let seen = scene.fallsAndRises;
    let changed = this.joinedLate || (paysEachRound && this.lapseToCome());

    for (;;) {
      const actor = scene.turn!;
      const move = actor.losesTurns ? repertoires[actor.seat]!.loseTurn : tacticians[actor.seat]!.choose();
      changed ||= move.cost > 0 || this.mayChange(move);
      if (this.onMove !== null) this.onMove(move);
      if (this.matchedTrial !== NOT_MATCHED && move.plan !== null) this.dealDiceTo(actor);
      move.uses++;
      move.make(scene);
      if (!move.keepsTurn) spendTurn(scene, actor);
      if (scene.fallsAndRises !== seen) {
        seen = scene.fallsAndRises;
        winner = this.muster();
        if (winner !== UNFINISHED) break;
      }
      if (scene.round === round) continue;
      if (!changed) winner = DRAW;
      if (!changed || round - before === this.maxRounds) break;
      round = scene.round;
      changed = paysEachRound && this.lapseToCome();
    }
    this.rounds = round - before;
    return winner;
  }

  private dealDiceTo({ seat }: Actor): void {
    const { round, present } = this.scene;
    this.roller.restart(this.matchedTrial + MOST_MATCHED_TRIALS * (round * present.length + seat));
  }

  /** Brings the fight to its first choice, and says how it stands. */
  open(): number {
    const { scene, start, mostOut } = this;
    if (scene.rollsEachRound) scene.order.rankAs(start.order);
    if (start.round === 0) openFight(scene, this.rollsInitiative);
    else {
      scene.round = start.round;
      scene.turn = start.turn && scene.present[start.turn.seat]!;
      scene.cursor = 0;
    }
    this.lineup.appraisal?.reset(this.roller);
    this.rounds = 0;
    for (let side = 0; side < mostOut.length; side++) mostOut[side] = 0;
    return this.muster();
  }

  /** Brings the lists of who is standing up to date, and says how the fight stands. */
  private muster(): number {
    const { lineup, mostOut } = this;
    const { sides } = lineup;
    let winner = DRAW;
    for (let side = 0; side < sides.length; side++) {
      const { members } = sides[side]!;
      members.muster();
      const out = members.all.length - members.count;
      if (out > mostOut[side]!) mostOut[side] = out;
      if (members.count > 0) winner = winner === DRAW ? side : UNFINISHED;
    }
    if (winner === UNFINISHED) lineup.muster();
    return winner;
  }

  /** A defense that lapses this round may open the way for someone who passed before it did. */
  private lapseToCome(): boolean {
    return this.scene.present.some(({ defense }) => lapses(defense));
  }

  /** Whether a move that costs nothing could change anything, at this target or at any other that might be drawn. */
  private mayChange(move: Move): boolean {
    const { scene } = this;
    const { kind, by, target } = move;
    if (move.plan !== null && move.canHit(scene, target!)) return true;
    if (by.conditions.length > 0 && !move.keepsTurn && isWearingOff(by)) return true;
    if (kind === 'advance') return move.getsAnywhere();
    if (move.plan === null) return kind === 'defend';
    return move.limited || move.closesFirst() || this.mayHitAnother(move);
  }

  private mayHitAnother(move: Move): boolean {
    const { scene, lineup } = this;
    const { kind, by } = move;
    const tactic = lineup.tactics[by.seat];
    const inDanger = (actor: Actor): boolean =>
      !actor.out && move.touches(scene, actor) && move.reaches(actor) && move.canHit(scene, actor);
    if (kind === 'area') return scene.present.some((actor) => actor !== by && inDanger(actor));
    return (
      typeof tactic === 'object' &&
      tactic.target === 'random' &&
      lineup.repertoires[by.seat]!.side.foes.all.some(inDanger)
    );
  }
}

/** Whether spending an action changes anything by way of their conditions. */
function isWearingOff(actor: Actor): boolean {
  return eachRoundOf(actor) !== 0 || actor.conditions.some(({ rounds }) => rounds !== UNTIL_CLEARED);
}
