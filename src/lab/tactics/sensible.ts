import type { Roller } from '../../dice/roller.ts';
import { areaCovers, distance, isWithin, type Spot, STOPS_SHORT } from '../../rules/mechanics/geometry.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Appraisal } from './appraisal.ts';
import { Guard } from './guard.ts';
import type { Move, Tactician } from './move.ts';
import type { Outlook } from './outlook.ts';
import type { Repertoire } from './repertoire.ts';
import { Scripted } from './scripted.ts';
import type { Side } from './sides.ts';
import type { Drill } from './styles.ts';
import { AidWorth, AttackWorth, type Worth } from './worth.ts';

/** How many targets a move is weighed against. It keeps a turn in a great battle about as quick as one in a small fight. */
const ATTENTION = 6;
/** The same, for the aims of an area, and for those who are out of range. */
const AIMS = 3;
/** In a larger crowd an area is first judged by this many on each side, and worked out in full only if it looks good. */
const GLANCE = 4;

/**
 * The default where there is no best play. A fight is a race, so it makes the move that takes most of the foes' threat
 * away, or keeps most of its friends', for the margin that the round costs its user. A target out of range counts for
 * less with each advance that it would take. Friends caught in an area count against it.
 */
export class Sensible implements Tactician {
  private readonly scene: Scene;
  private readonly repertoire: Repertoire;
  private readonly actor: Actor;
  private readonly side: Side;
  private readonly appraisal: Appraisal;
  private readonly outlook: Outlook;
  private readonly roller: Roller;
  private readonly drills: Map<Drill, Scripted> = new Map();
  private readonly guard: Guard;
  private readonly attacks: readonly AttackWorth[];
  private readonly aids: readonly AidWorth[];

  private readonly singleMinded: boolean;

  // The best that has been found so far this turn, and the fight and round in which it was found.
  private fight: number = -1;
  private round: number = 0;
  private best: Move | null = null;
  private target: Actor | null = null;
  private centre: Spot | null = null;
  private inRange: boolean = false;
  private most: number = 0.5;
  /** What the cost of the move that is being weighed leaves of its worth. */
  private rate: number = 0.5;

  constructor(repertoire: Repertoire, appraisal: Appraisal, roller: Roller) {
    const { actor, side, aids } = repertoire;
    this.scene = appraisal.scene;
    this.repertoire = repertoire;
    this.actor = actor;
    this.side = side;
    this.appraisal = appraisal;
    this.roller = roller;
    this.outlook = appraisal.outlooks[side.index]!;
    this.guard = new Guard(repertoire, appraisal);
    this.attacks = appraisal.prospects[actor.seat]!.map((prospects) => new AttackWorth(prospects, side, appraisal));
    this.aids = aids.map((move) => new AidWorth(move, side, appraisal));
    this.singleMinded =
      aids.length + repertoire.raises.length === 0 &&
      repertoire.attacks.length === 1 &&
      repertoire.attacks[0]!.kind === 'action' &&
      repertoire.attacks[0]!.plan!.ability === null;
  }

  choose(): Move {
    if (this.singleMinded === true && this.keepsAtIt()) return this.best!.at(this.target!);
    const raise = this.guard.choose();
    if (raise !== null) return raise;
    const { attacks, aids, repertoire, side, actor } = this;
    if (side.style.drill !== null) return this.drilled(side.style.drill).choose();
    this.appraisal.assess();
    const { marks } = this.outlook;
    this.fight = this.appraisal.fights;
    this.round = this.scene.round;
    this.best = null;
    this.most = 0;
    for (let i = 0; i < attacks.length; i++)
      if (attacks[i]!.move.isOpen()) this.weigh(attacks[i]!, marks.standing, marks.count);
    for (let i = 0; i < aids.length; i++)
      if (aids[i]!.move.isOpen()) this.weigh(aids[i]!, side.members.all, side.members.all.length);
    const best = this.best as Move | null;
    if (best === null) return repertoire.pass;
    if (best.speed !== actor.speed) return repertoire.wait;
    return this.inRange ? best.at(this.target!, this.centre) : repertoire.advance.at(this.target!);
  }

  /** One who has just the one attack, and a foe in reach, does not think again for a few rounds. */
  private keepsAtIt(): boolean {
    const { best, target, appraisal } = this;
    if (this.fight !== appraisal.fights || this.scene.round >= this.round + appraisal.quietRounds || best === null)
      return false;
    return (
      !target!.out &&
      !target!.losesTurns &&
      best.speed === this.actor.speed &&
      best.isAffordable() &&
      best.reaches(target!)
    );
  }

  private drilled(drill: Drill): Scripted {
    const known = this.drills.get(drill);
    if (known) return known;
    const { first, thenTheRest, target } = drill;
    const rest = this.appraisal.attacksOf(this.actor).flatMap(({ kind, name }) => (kind === 'area' ? [] : name));
    const attack = [first ?? [], thenTheRest || !this.actor.weapon ? rest : []].flat();
    const { marks } = this.outlook;
    const scripted = new Scripted(this.scene, this.repertoire, { attack, defense: null, target }, this.roller, marks);
    this.drills.set(drill, scripted);
    return scripted;
  }

  private weigh(worth: Worth, targets: readonly Actor[], count: number): void {
    const { scene, actor } = this;
    const { move, friendly } = worth;
    const { thrift, spare } = this.side.style;
    const { pressure, rounds } = this.outlook;
    const drain = pressure + (spare * actor.margin) / rounds;
    this.rate = move.cost === 0 ? 1 : drain / (drain + thrift * move.cost);
    let near = move.kind === 'area' ? AIMS : ATTENTION;
    let far = actor.placed && actor.move > 0 ? AIMS : 0;
    let nearest: Actor | null = null;
    for (let i = 0; i < count && near > 0; i++) {
      const target = targets[i]!;
      if ((friendly && worth.on(target) <= 0) || !move.touches(scene, target)) continue;
      if (move.reaches(target)) {
        near--;
        // They are in order of urgency, so those who come after one in range are not worth a walk.
        if (!friendly && this.appraisal.outlooks.length === 2) far = 0;
        if (move.kind === 'area') this.weighArea(worth, target);
        else this.offer(move, target, null, true, worth.on(target));
      } else if (far === 0 || !target.placed) continue;
      else if (far > 1) {
        far--;
        this.weighAdvance(worth, target);
      } else if (nearest === null || isWithin(scene.rules, actor, target, distance(scene.rules, actor, nearest) - 1))
        nearest = target;
    }
    if (nearest !== null) this.weighAdvance(worth, nearest);
  }

  private weighAdvance(worth: Worth, target: Actor): void {
    const { actor } = this;
    const { move } = worth;
    if (move.range < STOPS_SHORT) return;
    const advances = Math.ceil((distance(actor.rules, actor, target) - move.range - move.freeMove) / actor.move);
    this.offer(
      move,
      target,
      null,
      false,
      Math.ceil(worth.on(target) / (1 + this.side.style.stride * Math.max(1, advances))) | 0,
    );
  }

  private weighArea(worth: Worth, target: Actor): void {
    const { move } = worth;
    const { plan } = move;
    if (plan!.area === 'cone' && target === this.actor) return;
    const crowded = this.side.members.count + this.outlook.marks.count > 4 * GLANCE;
    if (crowded && this.rate * (worth.on(target) + this.areaWorth(worth, target, GLANCE)) <= this.most) return;
    this.offer(move, target, null, true, this.areaWorth(worth, target, 0));
    const { standing, count } = this.side.members;
    const centre = worth.friendly ? null : move.centreClearOf(standing, count, target);
    if (centre !== null) this.offer(move, target, centre, true, this.areaWorth(worth, centre, 0));
  }

  /** With a `sample`, it is judged by about that many on each side. */
  private areaWorth(worth: Worth, aim: Spot, sample: number): number {
    const { members } = this.side;
    const { marks } = this.outlook;
    const foes = this.caughtWorth(worth, aim, marks.standing, marks.count, sample);
    if (worth.friendly) return this.caughtWorth(worth, aim, members.all, members.all.length, sample) - foes;
    // Friends can only take from it.
    return this.rate * foes > (sample === 0 ? this.most : 0)
      ? foes - Math.ceil(this.side.style.friend * this.caughtWorth(worth, aim, members.standing, members.count, sample))
      : 0;
  }

  private caughtWorth(worth: Worth, aim: Spot, among: readonly Actor[], count: number, sample: number): number {
    const { scene, actor } = this;
    const { move } = worth;
    const stride = sample === 0 ? 1 : Math.ceil(count / sample);
    let sum = 0;
    for (let i = 0; i < count; i += stride) {
      const each = among[i]!;
      if (areaCovers(scene.rules, actor, move.plan!, aim, each) && move.touches(scene, each)) sum += worth.on(each);
    }
    return sum * stride;
  }

  private offer(move: Move, target: Actor, centre: Spot | null, inRange: boolean, worth: number): void {
    if (this.rate * worth <= this.most) return;
    this.best = move;
    this.target = target;
    this.centre = centre;
    this.inRange = inRange;
    this.most = this.rate * worth;
  }
}
