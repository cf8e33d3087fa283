import { type BlowPlan, harms, heals, hinders, type Plan } from '../../rules/data/plan.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import { Move } from './move.ts';
import { type Side, sidesOf } from './sides.ts';

/** Every move that one combatant could ever make in the lab. */
export class Repertoire {
  readonly actor: Actor;
  readonly side: Side;
  /** Modes, actions and abilities that do a foe some harm, and the weapon. */
  readonly attacks: readonly Move[];
  readonly weapon: Move | null;
  /** Those that heal a friend or make them stronger. */
  readonly aids: readonly Move[];
  /** The names of those that do neither, in any way that the rules count. */
  readonly idle: readonly string[];
  readonly raises: readonly Move[];
  readonly advance: Move;
  readonly wait: Move;
  readonly pass: Move;
  /** The pass of someone whom a condition holds. */
  readonly loseTurn: Move;
  readonly moves: readonly Move[];

  /** `leftOut` names abilities that are not to be used. */
  constructor(actor: Actor, side: Side, leftOut: readonly string[]) {
    const plans = [
      ...actor.attackModes,
      ...actor.ownActions,
      ...actor.abilities.filter(({ name }) => !leftOut.includes(name)),
    ];
    const moves = plans.map((plan) => new Move(plan.area ? 'area' : 'action', plan.name, actor, plan));
    this.actor = actor;
    this.side = side;
    this.attacks = moves.filter(({ plan }) => hurts(plan!));
    this.weapon = this.attacks.find(({ plan }) => plan === actor.weapon) ?? null;
    this.aids = moves.filter(({ plan }) => helps(plan!));
    this.idle = plans.filter((plan) => !hurts(plan) && !helps(plan)).map(({ name }) => name);
    this.raises = actor.defenseModes.map((defense) => new Move('defend', defense.name, actor, null, defense));
    this.advance = new Move('advance', 'Advance', actor);
    this.wait = new Move('wait', 'Wait', actor);
    this.pass = new Move('pass', 'Pass', actor);
    this.loseTurn = new Move('pass', 'Lost turn', actor);
    this.moves = [...this.attacks, ...this.aids, ...this.raises, this.advance, this.wait, this.pass, this.loseTurn];
  }
}

/** By seat, for a scene with nobody absent. */
export function repertoiresOf(scene: Scene, leftOut: readonly string[] = []): Repertoire[] {
  const sides = new Map(sidesOf(scene).map((side) => [side.name, side]));
  return scene.present.map((actor) => new Repertoire(actor, sides.get(actor.sheet.side)!, leftOut));
}

function hurts({ blows, on }: Plan): boolean {
  return on !== 'self' && blows.some((blow) => harms(blow) || (blow.inflicts !== null && hinders(blow.inflicts)));
}

function helps(plan: Plan): boolean {
  const strengthens = ({ inflicts }: BlowPlan): boolean =>
    inflicts !== null && !hinders(inflicts) && (inflicts.modifies || inflicts.eachRound > 0);
  return !plan.hostile && plan.blows.some((blow) => heals(blow) || strengthens(blow));
}
