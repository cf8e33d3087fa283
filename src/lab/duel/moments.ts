// A duel apart from the two vigors: who is to choose, at what speed, behind which defenses, how far apart and under
// which conditions. The moments are found by playing every move with the rule functions themselves.

import { possessive } from '../../base/words.ts';
import { ordinary, resolve } from '../../rules/mechanics/action.ts';
import { withDose } from '../../rules/mechanics/conditions.ts';
import { advance, areaCovers, distance } from '../../rules/mechanics/geometry.ts';
import { canWait, spendTurn, startFight } from '../../rules/mechanics/turns.ts';
import { Actor, doseOf } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { TurnOrder } from '../../rules/state/turn-order.ts';
import type { Lineup } from '../tactics/lineup.ts';
import type { Move } from '../tactics/move.ts';
import { attacksIn } from '../tactics/scripted.ts';
import { raisesWorthWeighing, settledDefense } from './defenses.ts';
import { MOST_TURNS_LOST, MomentKeys, onlyHolds } from './moment-keys.ts';
import type { DuelSetup } from './setup.ts';
import { type Toll, Tolls } from './tolls.ts';
import { Unsolvable } from './unsolvable.ts';
import { setVigor, vigorOf, withstoodAt } from './vigor.ts';

const MOST_MOMENTS = 5000;
/** More than any cost, so that nobody falls while the moments are being found. */
const TIRELESS = 2 ** 20;

/** Where play goes on, once any turns that are lost have been passed. */
export interface Arrival {
  readonly to: Moment;
  /** By seat: how many times their first place in a round comes up on the way. */
  readonly starts: readonly number[];
}

export interface Branch extends Arrival {
  readonly chance: number;
  /** Null if neither vigor changes. */
  readonly toll: Toll | null;
}

export interface Option {
  readonly move: Move;
  /** The vigor that its user must be able to spare. */
  readonly needs: number;
  readonly branches: readonly Branch[];
}

export interface Moment {
  readonly index: number;
  readonly mover: number;
  /** Whether it is the mover's first place in the round. */
  readonly isStart: boolean;
  /** Attacks from the cheapest up, advancing, waiting, passing and defenses: the order in which best play settles a tie. */
  options: readonly Option[];
  readonly actors: readonly Actor[];
  readonly order: TurnOrder;
  readonly cursor: number;
}

/** One way that the duel may begin. */
export interface Opening extends Arrival {
  /** Whose place is the first of each round. */
  readonly leader: number;
}

export class Moments {
  readonly all: Moment[] = [];
  /** Each is equally likely. */
  readonly openings: readonly Opening[];
  /** By seat, as the duel finds them. */
  readonly vigors: readonly [number, number];
  readonly keys: MomentKeys;
  readonly byKey: Map<number, Moment> = new Map();
  readonly tolls: Tolls;
  private readonly scene: Scene;
  private readonly lineup: Lineup;

  /** With `everyDefense`, the openings offer even those that are only a waste. */
  constructor({ scene, lineup, initiative }: DuelSetup, everyDefense: boolean = false) {
    const [first, second] = scene.everyone as [Actor, Actor];
    this.scene = scene;
    this.lineup = lineup;
    this.tolls = new Tolls(scene);
    this.vigors = [vigorOf(first), vigorOf(second)];
    this.keys = new MomentKeys(lineup.repertoires);
    // An ability's roll is the only one that is made, and how it falls is beside the point.
    scene.dice = { roll: () => 1 };
    const orders = scene.round > 0 ? [null] : initiative ? [initiative] : [scene.sides, scene.sides.toReversed()];
    const before = scene.everyone.map(copyOf);
    const openings = orders.map((order): Opening => {
      for (const actor of scene.everyone) scene.restore(actor, before[actor.seat]!);
      if (order) startFight(scene, order);
      const leader = scene.order.slots[0]!.actor.seat;
      return { leader, ...this.arrive(false) };
    });
    this.openings =
      openings[0]!.leader === openings[1]?.leader && openings[0]!.to === openings[1].to ? openings.slice(1) : openings;
    for (const moment of this.all)
      moment.options = this.optionsAt(moment, everyDefense && openings.some(({ to }) => to === moment));
  }

  /** Sets the scene as it is at this moment, for two of these vigors. */
  pose({ actors, mover, order, cursor }: Moment, first: number = TIRELESS, second: number = TIRELESS): void {
    const { scene } = this;
    for (const actor of scene.everyone) {
      scene.restore(actor, actors[actor.seat]!);
      setVigor(actor, actor.seat === 0 ? first : second);
    }
    scene.turn = scene.everyone[mover]!;
    scene.order = order;
    scene.cursor = cursor;
  }

  /** The moment that the scene has come to. `newTurn` says whether the turn has just changed hands or speed. */
  private arrive(newTurn: boolean): Arrival {
    const { scene, all, byKey } = this;
    const [first, second] = scene.everyone as [Actor, Actor];
    const starts = [0, 0];
    for (const actor of scene.everyone) refuseTheUncountable(actor);
    for (let counts = newTurn; ; counts = true) {
      const actor = scene.turn!;
      if (counts && actor.waits === 0) starts[actor.seat]!++;
      if (!actor.losesTurns) break;
      spendTurn(scene, actor);
    }
    const key = this.keys.of(scene, first, second);
    if (!byKey.has(key)) {
      if (all.length === MOST_MOMENTS) throw new Unsolvable('There are too many ways for it to stand');
      const { turn, order, cursor, everyone } = scene;
      all.push({
        index: all.length,
        mover: turn!.seat,
        isStart: turn!.waits === 0,
        options: [],
        actors: everyone.map(copyOf),
        order,
        cursor,
      });
      byKey.set(key, all.at(-1)!);
    }
    return { to: byKey.get(key)!, starts };
  }

  private optionsAt(moment: Moment, everyDefense: boolean): Option[] {
    const { scene } = this;
    const repertoire = this.lineup.repertoires[moment.mover]!;
    const tactic = this.lineup.tactics[moment.mover]!;
    const { actor, weapon } = repertoire;
    const foe = scene.everyone[1 - moment.mover]!;
    this.pose(moment);
    const feet = distance(scene.rules, actor, foe);
    const known = typeof tactic === 'object' ? attacksIn(repertoire, tactic) : repertoire.attacks;
    const held = known.filter(({ cost }) => cost <= withstoodAt(this.vigors[moment.mover]!));
    const open = held.filter((move) => move.isOpen() && move.touches(scene, foe));
    const inRange = open.filter((move) => move.reaches(foe));
    const attacks = inRange.filter(
      (move) => move.speed === actor.speed && (tactic !== 'best' || move.canHit(scene, foe)),
    );
    const closes =
      actor.placed &&
      foe.placed &&
      held.some((move) => !move.reaches(foe)) &&
      repertoire.advance.at(foe).getsAnywhere();
    const mustClose = tactic === 'best' && closes && weapon !== null && !weapon.reaches(foe);
    const raises = raisesWorthWeighing(repertoire, tactic, feet);
    const wastes = everyDefense
      ? repertoire.raises.filter((move) => move.cost > 0 && move.defense !== actor.defense && !raises.includes(move))
      : [];
    const settled = settledDefense(repertoire, tactic, feet);
    const waits = canWait(actor);

    const certain = (move: Move, make: () => void = () => move.at(foe).make(scene)): Option => {
      this.pose(moment);
      make();
      if (!move.keepsTurn) spendTurn(scene, actor);
      const branch = {
        chance: 1,
        toll: this.tolls.of(move, false, { least: 0, chances: [1] }),
        ...this.arrive(move.kind !== 'defend'),
      };
      return { move, needs: 2 * move.cost, branches: [branch] };
    };
    const pass = certain(repertoire.pass);
    // Every attack that leaves the foe under the same conditions leads to the same moment, unless it changes its user.
    const arrivals = new Map<string, Arrival>();
    return [
      ...attacks.sort((a, b) => a.cost - b.cost).map((move) => this.attack(moment, move, arrivals)),
      ...(closes ? [certain(repertoire.advance)] : []),
      ...(waits ? [certain(repertoire.wait)] : []),
      mustClose ? { ...pass, needs: 2 * Math.min(TIRELESS, ...inRange.map(({ cost }) => cost)) } : pass,
      ...raises.map((move) => certain(move)),
      ...wastes.map((move) => certain(move, () => scene.setDefense(actor, settled))),
    ];
  }

  private attack(moment: Moment, move: Move, arrivals: Map<string, Arrival>): Option {
    const { scene } = this;
    const { by, plan } = move;
    const foe = scene.everyone[1 - by.seat]!;
    const approached = (): void => {
      this.pose(moment);
      if (move.at(foe).closesFirst()) advance(scene, by, foe, move.freeMove);
    };
    approached();
    const centre = this.lineup.tactics[by.seat] === 'best' ? move.atLoneFoe(foe).centre : null;
    if (plan!.area === 'burst' && areaCovers(scene.rules, by, plan!, centre ?? foe, by))
      throw new Unsolvable(`${possessive(by.name)} ${move.name} would catch its own user`);
    const own = move.limited || move.freeMove > 0 || by.conditions.length > 0 ? move.name : '';
    const branches: Branch[] = [];
    for (const { chance, toll, conditions } of this.tolls.resultsOf(move, foe)) {
      const key = `${own} ${conditions.map((dose) => (onlyHolds(dose) ? dose.rounds : `${move.name} ${dose.condition.key} ${dose.rounds}`))}`;
      if (!arrivals.has(key)) {
        approached();
        resolve(scene, by, plan!, null, ordinary);
        foe.bear(
          conditions
            .map(({ condition, rounds }) => doseOf(condition, rounds))
            .reduce(withDose, foe.conditions.filter(onlyHolds)),
        );
        spendTurn(scene, by);
        arrivals.set(key, this.arrive(true));
      }
      const arrival = arrivals.get(key)!;
      const twin = branches.findIndex(
        (each) => each.toll === toll && each.to === arrival.to && `${each.starts}` === `${arrival.starts}`,
      );
      if (twin < 0) branches.push({ chance, toll, ...arrival });
      else branches[twin] = { chance: chance + branches[twin]!.chance, toll, ...arrival };
    }
    return { move, needs: 2 * move.cost, branches };
  }
}

function copyOf(actor: Actor): Actor {
  const copy = new Actor(actor.rules, actor.sheet);
  copy.restore(actor);
  return copy;
}

function refuseTheUncountable({ name, conditions, turnsToLose }: Actor): void {
  const lingering = conditions.find(({ condition }) => condition.eachRound !== 0);
  if (lingering) throw new Unsolvable(`${lingering.condition.name} heals or harms ${name} each round`);
  if (turnsToLose >= MOST_TURNS_LOST) throw new Unsolvable(`${name} could lose ${MOST_TURNS_LOST} turns or more`);
}
