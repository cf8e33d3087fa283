import { ANY_RANGE, type BlowPlan, type Plan } from '../../rules/data/plan.ts';
import type { DefenseMode } from '../../rules/data/ruleset.ts';
import { ordinary, resolve, resolveArea } from '../../rules/mechanics/action.ts';
import { defend } from '../../rules/mechanics/defense.ts';
import {
  advance,
  approach,
  freeMoveOf,
  freeMoveTo,
  inArea,
  isBeyond,
  isWithin,
  onTheMap,
  type Spot,
} from '../../rules/mechanics/geometry.ts';
import { hitChance } from '../../rules/mechanics/outcomes.ts';
import { pass, wait } from '../../rules/mechanics/turns.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { Scene } from '../../rules/state/scene.ts';
import { stepFor } from '../../rules/steps/aiming.ts';
import { whyNotOn } from '../../rules/steps/legality.ts';
import type { Step } from '../../rules/steps/steps.ts';

type Kind = 'action' | 'area' | 'defend' | 'advance' | 'wait' | 'pass';

/**
 * One thing that one combatant can do, with its names already looked up. Each is made once and aimed afresh whenever it
 * is chosen, so a turn allocates nothing. All kinds share one shape, which keeps the trial loop's reads direct.
 */
export class Move {
  readonly kind: Kind;
  readonly name: string;
  readonly by: Actor;
  readonly plan: Plan | null;
  readonly defense: DefenseMode | null;
  readonly cost: number;
  readonly speed: number;
  readonly range: number;
  /** How far its user may advance just before it, which only a weapon allows. */
  readonly freeMove: number;
  readonly limited: boolean;
  /** Whether the round's action is still to come after it. */
  readonly keepsTurn: boolean;
  /** Whether the mindless are safe from all that it does. */
  readonly needsMind: boolean;
  /** Its plan, if it goes at one target from where its user stands, as most moves do. */
  private readonly direct: Plan | null;
  target: Actor | null = null;
  /** Where a burst is centred, if not on its target. */
  centre: Spot | null = null;
  /** How often a simulation has made it. */
  uses: number = 0;

  constructor(kind: Kind, name: string, by: Actor, plan: Plan | null = null, defense: DefenseMode | null = null) {
    this.kind = kind;
    this.name = name;
    this.by = by;
    this.plan = plan;
    this.defense = defense;
    this.cost = plan?.cost ?? defense?.cost ?? 0;
    this.speed = plan?.speed ?? 0;
    this.range = plan?.range ?? ANY_RANGE;
    this.freeMove = plan !== null && plan === by.weapon ? freeMoveOf(by) : 0;
    this.direct = kind === 'action' && this.freeMove === 0 ? plan : null;
    this.limited = plan !== null && by.usesLeft(plan) !== null;
    this.keepsTurn = kind === 'defend' || kind === 'wait';
    this.needsMind = plan !== null && (plan.mindsOnly || plan.blows.every(isPurelyPsionic));
  }

  at(target: Actor, centre: Spot | null = null): Move {
    if (this.target !== target) this.target = target;
    if (this.centre !== centre) this.centre = centre;
    return this;
  }

  /** For a burst that would catch any of these friends: the centre that just catches `target`, on the far side from them. */
  centreClearOf(friends: readonly Actor[], count: number, target: Actor): Spot | null {
    const { by, range } = this;
    const { area, radius } = this.plan!;
    let x = 0;
    let y = 0;
    for (let i = 0; i < count && area === 'burst' && target.placed; i++) {
      const friend = friends[i]!;
      if (!friend.placed || !isWithin(by.rules, target, friend, radius)) continue;
      x += target.x - friend.x;
      y += target.y - friend.y;
    }
    if (x === 0 && y === 0) return null;
    const out = (radius - 1) / Math.sqrt(x * x + y * y);
    const centre = { x: Math.round(target.x + x * out) | 0, y: Math.round(target.y + y * out) | 0, placed: true };
    return isWithin(by.rules, by, centre, range) ? centre : null;
  }

  /** Aims at a foe who is the only other one there, keeping a burst off its own user if that can be done. */
  atLoneFoe(foe: Actor): Move {
    return this.at(foe, this.kind === 'area' ? this.centreClearOf([this.by], 1, foe) : null);
  }

  /** Whether an action's Strike Speed is now or still to come, it has a use left, and paying leaves its user standing. */
  isOpen(): boolean {
    return this.speed <= this.by.speed && this.isAffordable();
  }

  isAffordable(): boolean {
    return canSpare(this.by, this.cost) && (!this.limited || this.by.usesLeft(this.plan!) !== 0);
  }

  /** Whether an action could do anything to `target`, range apart. */
  touches(scene: Scene, target: Actor): boolean {
    if (target.mindless && this.needsMind) return false;
    return this.plan!.ability === null || whyNotOn(scene, this.by, this.plan!, target) === null;
  }

  /** Off the map only modes and cones are measured, as at the table. */
  reaches(target: Actor): boolean {
    const { by, range, freeMove } = this;
    if (range === ANY_RANGE || isWithin(by.rules, by, target, range)) return true;
    if (!onTheMap(by, target)) return this.plan!.step !== 'attack' && this.plan!.area !== 'cone';
    return freeMove > 0 && freeMoveTo(by, target) !== null;
  }

  /** Whether any blow of an action could land on `target`. */
  canHit(scene: Scene, target: Actor): boolean {
    const { blows } = this.plan!;
    for (let i = 0; i < blows.length; i++) if (hitChance(scene, this.by, blows[i]!, target) > 0) return true;
    return false;
  }

  /** Whether, as it is now aimed, it starts with a free move. */
  closesFirst(): boolean {
    const { by } = this;
    return this.freeMove > 0 && isBeyond(by.rules, by, this.target!, this.range);
  }

  /** Whether an advance, as it is now aimed, moves its user at all. */
  getsAnywhere(): boolean {
    const { by } = this;
    const end = approach(by.rules, by, this.target!, by.move);
    return end.x !== by.x || end.y !== by.y;
  }

  /** Runs the rule function that `play` would run for the same step. The caller spends the turn. */
  make(scene: Scene): void {
    if (this.direct !== null) resolve(scene, this.by, this.direct, this.target, ordinary);
    else this.makeOther(scene);
  }

  private makeOther(scene: Scene): void {
    const { kind, by, plan, target } = this;
    if (plan !== null && this.closesFirst()) advance(scene, by, target!, this.freeMove);
    if (kind === 'pass') pass(scene, by);
    else if (kind === 'wait') wait(scene, by);
    else if (kind === 'advance') advance(scene, by, target!);
    else if (kind === 'defend') defend(scene, by, this.defense!);
    else if (kind === 'action') resolve(scene, by, plan!, target, ordinary);
    else resolveArea(scene, by, plan!, inArea(scene, by, plan!, this.centre ?? target!), target, ordinary);
  }

  /** The same as steps of a script: two, if it starts with a free move. */
  toSteps(nameOf: (actor: Actor) => string): Step[] {
    const { kind, name, plan, centre } = this;
    const by = nameOf(this.by);
    if (kind === 'pass' || kind === 'wait') return [{ do: kind, by }];
    if (kind === 'defend') return [{ do: kind, by, mode: name }];
    const target = nameOf(this.target!);
    if (plan === null) return [{ do: 'advance', by, target }];
    const action: Step = { ...stepFor(plan, by), ...(centre ? { aim: [centre.x, centre.y] } : { target }) };
    if (!this.closesFirst()) return [action];
    const { x, y } = approach(this.by.rules, this.by, this.target!, this.freeMove);
    return [{ do: 'move', by, to: [x, y] }, action];
  }
}

function isPurelyPsionic({ psionicDamage, damage, inflicts }: BlowPlan): boolean {
  return psionicDamage !== null && damage === null && inflicts === null;
}

/** Chooses for one combatant, who has the turn and is free to act. */
export interface Tactician {
  choose(): Move;
}
