import type { DefenseMode } from '../../rules/data/ruleset.ts';
import { covers, guardOf } from '../../rules/mechanics/defense.ts';
import { distanceBetween } from '../../rules/mechanics/geometry.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { Appraisal, Attack } from './appraisal.ts';
import type { Fighter, Ranks } from './fighter.ts';
import type { Move, Player } from './move.ts';

/** How many foes are weighed each turn. It keeps a turn in a great battle as quick as one in a small fight. */
const ATTENTION = 6;
/** Even a foe who can do nothing is worth this much harm a round, so that fights get finished. */
const LEAST_THREAT = 0.5;
/** How much of a blow's worth lies in the chance to fell, and not in the damage. */
const FINISH = 0.4;
/** How much of a lost turn is a gain: its victim also saves what the turn would have cost. */
const DAZE = 0.25;
/** How much more it matters to harm an ally than a foe. */
const ALLY = 2;
/** The share of attacks that one more point of Psionic AC turns aside: one face of the d20. */
const POINT_OF_AC = 1 / 20;

/**
 * The default for groups. A fight is a race, so it picks the attack that removes the most enemy threat for each
 * point of margin that its user loses this round, to its cost or to the enemy. Harm to allies counts
 * against a cone. It raises a paid defense when the damage that this should stop is more than its cost.
 */
export class Sensible implements Player {
  private readonly fighter: Fighter;
  private readonly appraisal: Appraisal;
  private readonly attacks: readonly Attack[];
  private readonly marks: Ranks;
  private readonly guards: readonly { readonly raise: Move; readonly covered: readonly Actor[] }[];
  /** The harm that each ally, and each foe, can expect a round; and the psionic harm that a sure hit would bring. */
  private pressure: number = 0.5;
  private pressureOnFoes: number = 0.5;
  private psionicPressure: number = 0.5;

  constructor(fighter: Fighter, appraisal: Appraisal) {
    const { actor, side, raises } = fighter;
    const { rules, present } = appraisal.scene;
    const neighbours = present.map((other) => ({ actor: other, distance: distanceBetween(rules, actor.at, other.at) }));
    this.fighter = fighter;
    this.appraisal = appraisal;
    this.attacks = appraisal.attacks[actor.seat]!;
    this.marks = appraisal.marksOf(side);
    this.guards = raises
      .filter(({ cost, defense }) => cost > 0 || defense === actor.freeDefense || widens(defense!, actor.freeDefense!))
      .map((raise) => ({
        raise,
        covered: neighbours
          .filter((each) => each.actor === actor || covers(raise.defense, each.distance))
          .map((each) => each.actor),
      }));
  }

  choose(): Move {
    this.feelPressure();
    return this.bestGuard() ?? this.bestAttack();
  }

  private feelPressure(): void {
    const { allies, foes } = this.fighter.side;
    let harm = 0;
    let psionic = 0;
    const seen = Math.min(foes.count, ATTENTION);
    for (let i = 0; i < seen; i++) {
      const threat = this.appraisal.threat(foes.standing[i]!);
      harm += threat?.harm ?? 0;
      if (threat?.means.mode) psionic += threat.harmOnHit;
    }
    const share = foes.count / seen / allies.count;
    this.pressure = LEAST_THREAT + harm * share;
    this.psionicPressure = psionic * share;
    this.pressureOnFoes = (this.threatOf(this.fighter.actor) * allies.count) / foes.count;
  }

  private threatOf(actor: Actor): number {
    return LEAST_THREAT + (this.appraisal.threat(actor)?.harm ?? 0);
  }

  /** What one point of someone's margin is worth to their side. */
  private pointWorth(actor: Actor): number {
    return this.threatOf(actor) / (actor.margin + 1);
  }

  private bestGuard(): Move | null {
    const { actor } = this.fighter;
    const { scene } = this.appraisal;
    const held = actor.defense;
    // Trading one paid mode for another could go back and forth.
    if (this.psionicPressure === 0 || (held !== null && held.cost > 0)) return null;
    let best: Move | null = null;
    let most = 0;
    for (const { raise, covered } of this.guards) {
      if (raise.defense === held || !canSpare(actor, raise.cost)) continue;
      let saved = 0;
      for (const each of covered) {
        const better = raise.defense!.bonus - guardOf(scene, each);
        if (better <= 0 || each.out || each.mindless) continue;
        const stopped = better * POINT_OF_AC * this.psionicPressure * this.roundsGuarded(each) * this.pointWorth(each);
        saved += each.sheet.side === actor.sheet.side ? stopped : -stopped;
      }
      const gain = saved - raise.cost * this.pointWorth(actor);
      if (gain > most) [best, most] = [raise, gain];
    }
    return best;
  }

  /** How long a defense raised now would be of use to `covered`: until they, its user or the foes are spent. */
  private roundsGuarded(covered: Actor): number {
    if (this.appraisal.scene.rules.defenseCost === 'per-round') return 1;
    const foe = this.fighter.side.foes.standing[0]!;
    const own = this.fighter.actor;
    return Math.min(
      this.roundsLeft(covered, this.pressure),
      this.roundsLeft(own, this.pressure),
      this.roundsLeft(foe, this.pressureOnFoes),
    );
  }

  private roundsLeft(actor: Actor, pressure: number): number {
    return (actor.margin + 1) / (pressure + (this.appraisal.threat(actor)?.means.cost ?? 0));
  }

  private bestAttack(): Move {
    const { fighter, marks } = this;
    let best = fighter.pass;
    let most = 0;
    for (const attack of this.attacks) {
      const { means } = attack;
      if (!canSpare(fighter.actor, means.cost) || !fighter.canReach(means)) continue;
      for (let i = 0, seen = 0; i < marks.count && seen < ATTENTION; i++) {
        const target = marks.standing[i]!;
        if (!attack.prospects[target.seat]) continue;
        seen++;
        const gain = means.mode?.area ? this.coneGain(attack, target) : this.gain(attack, target);
        const rate = gain / (this.pressure + means.cost);
        if (rate <= most) continue;
        most = rate;
        best = means.speed === fighter.actor.speed ? means.at(target) : fighter.wait;
      }
    }
    return best;
  }

  private coneGain(attack: Attack, aim: Actor): number {
    const own = this.fighter.side.name;
    let gain = 0;
    for (const { actor } of attack.means.at(aim).caught) {
      if (!actor.out) gain += this.gain(attack, actor) * (actor.sheet.side === own ? -ALLY : 1);
    }
    return gain;
  }

  /** The share of `target`'s remaining fight that this attack should take away, times their threat. */
  private gain({ means, prospects }: Attack, target: Actor): number {
    const { punch, turnsLost } = prospects[target.seat]!;
    const need = target.margin + 1;
    const fells = punch.fellChance(need);
    let share = FINISH * fells + ((1 - FINISH) * punch.usefulHarm(need)) / need;
    if (turnsLost > 0) {
      const fresh = turnsLost / (1 + target.turnsToLose);
      share += DAZE * (1 - share) * Math.min(1, fresh / this.roundsLeft(target, this.pressureOnFoes));
    }
    return means.hitChance(target) * share * this.threatOf(target);
  }
}

function widens(mode: DefenseMode, other: DefenseMode): boolean {
  return mode.bonus >= other.bonus && mode.radius > other.radius;
}
