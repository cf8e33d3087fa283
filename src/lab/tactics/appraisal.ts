// What everyone on the default tactic knows of the fight as a whole: who is dangerous, and how long it should last.

import { mean } from '../../dice/distribution.ts';
import type { Roller } from '../../dice/roller.ts';
import { healingOf, hitChance } from '../../rules/mechanics/outcomes.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Move } from './move.ts';
import { Outlook, QUARRY } from './outlook.ts';
import { type MoveProspects, ProspectTables, turnsTaken, USUAL_ROUNDS } from './prospects.ts';
import type { Repertoire } from './repertoire.ts';
import type { Side } from './sides.ts';

/** Even a foe who can do nothing is worth this much harm a round, so that fights get finished. */
const LEAST_THREAT = 0.1;
/** How many foes an attack is tried against, to say how dangerous it is. */
const SAMPLE = 8;
/** How many an area is taken to catch. */
const USUAL_CATCH = 2;
const QUIET_ROUNDS = 3;
/** The uses that someone must be able to pay for to count as the full threat. */
const STAYING = 4;

/** A move, with the harm that it does a typical foe in a round. */
export interface Menace {
  readonly move: Move;
  readonly threat: number;
  /** What it would do to a mind if it could not miss. */
  readonly psionicThreat: number;
  /** The same combatant's next worst. */
  readonly next?: Menace | null;
}

export class Appraisal {
  readonly scene: Scene;
  /** These are by seat. */
  readonly prospects: readonly (readonly MoveProspects[])[];
  readonly threats: Float64Array;
  readonly greatestThreat: number;
  /** How many fights it has been started afresh for. */
  fights: number = 0;
  /** How long a view of the fight serves while nobody falls. */
  readonly quietRounds: number;
  /** By side. */
  readonly outlooks: readonly Outlook[];
  private readonly menaces: readonly (Menace | null)[];
  private readonly sides: readonly Side[];
  /** Whether anyone could bring back someone who is out. */
  private readonly anyAid: boolean;
  private assessedIn: number = -QUIET_ROUNDS;
  private fallsSeen: number = 0;

  constructor(scene: Scene, repertoires: readonly Repertoire[], sides: readonly Side[]) {
    const tables = new ProspectTables(scene);
    this.scene = scene;
    this.sides = sides;
    // The solver knows only how a duel stands, so there a choice must not hang on an older view.
    this.quietRounds = repertoires.length === 2 ? 1 : QUIET_ROUNDS;
    this.anyAid = repertoires.some(
      ({ aids, actor }) => aids.length > 0 && typeof (actor.sheet.tactic ?? 'sensible') === 'string',
    );
    this.prospects = repertoires.map(({ attacks }) => attacks.map((move) => tables.of(move)));
    // What a lost turn is worth depends on what the victim would have done with it, so harm alone comes first.
    const rank = (threatOf: (foe: Actor) => number): Menace[][] =>
      repertoires.map((each) => this.menacesOf(each, threatOf).sort((a, b) => b.threat - a.threat));
    const plain = rank(() => 0);
    const menaces = rank(({ seat }) => plain[seat]![0]?.threat ?? 0);
    this.menaces = menaces.map((all) =>
      all.reduceRight<Menace | null>(
        (next, { move, threat, psionicThreat }) => ({ move, threat, psionicThreat, next }),
        null,
      ),
    );
    this.greatestThreat = LEAST_THREAT + Math.max(...menaces.map((all) => all[0]?.threat ?? 0));
    this.threats = new Float64Array(repertoires.length);
    // Taken now, since a style may be changed when a trial has left everyone wounded.
    const priorities = scene.present.map(
      ({ seat, margin }) => (LEAST_THREAT + (menaces[seat]![0]?.threat ?? 0)) / (Math.max(0, margin) + 3),
    );
    this.outlooks = sides.map((side) => new Outlook(side, ({ seat }) => priorities[seat]!));
  }

  private menacesOf({ actor, side, aids }: Repertoire, threatOf: (foe: Actor) => number): Menace[] {
    const { scene } = this;
    const { all } = side.foes;
    const foes = all.filter((_, index) => index % Math.ceil(all.length / SAMPLE) === 0);
    const lasting = ({ plan }: Move): number =>
      Math.min(1, (actor.usesLeft(plan!) ?? USUAL_ROUNDS) / USUAL_ROUNDS) ** 0.5;
    const attacks = this.prospects[actor.seat]!.map((prospects): Menace => {
      const { move } = prospects;
      const blow = move.plan!.first;
      let [threat, psionicThreat] = [0, 0];
      for (const foe of foes.filter((each) => move.touches(scene, each))) {
        const prospect = prospects.against(foe);
        const turns = prospect.rider ? turnsTaken(prospect.rider) : 0;
        threat += prospect.usefulHarm(foe.maxHp) + Math.max(0, turns) * threatOf(foe);
        if (blow.against === 'psionicAC')
          psionicThreat += prospect.harm / Math.max(0.05, hitChance(scene, actor, blow, foe));
      }
      const scale = (lasting(move) * (move.kind === 'area' ? Math.min(USUAL_CATCH, all.length) : 1)) / foes.length;
      return { move, threat: threat * scale, psionicThreat: psionicThreat * scale };
    });
    const cures = aids.map((move) => ({
      move,
      threat: (lasting(move) * Math.max(0, mean(healingOf(move.plan!, 'heal')) - move.cost)) / 4,
      psionicThreat: 0,
    }));
    return [...attacks, ...cures];
  }

  /** From the most harmful down. */
  attacksOf({ seat }: Actor): Move[] {
    const attacks: Move[] = [];
    for (let menace = this.menaces[seat]; menace; menace = menace.next)
      if (menace.move.plan!.hostile) attacks.push(menace.move);
    return attacks;
  }

  /** Starts a fight afresh. With dice, foes who are equally urgent are put in a random order. */
  reset(roller: Roller | null): void {
    this.fights++;
    this.assessedIn = -QUIET_ROUNDS;
    if (roller === null) return;
    for (let side = 0; side < this.outlooks.length; side++) this.outlooks[side]!.shuffle(roller);
  }

  /** Brings the threats and outlooks up to date, at most once a round, and less often while nobody falls. */
  assess(): void {
    const { round, fallsAndRises } = this.scene;
    if (round < this.assessedIn + (fallsAndRises === this.fallsSeen ? this.quietRounds : 1)) return;
    this.assessedIn = round;
    this.fallsSeen = fallsAndRises;
    this.sumUp();
  }

  private sumUp(): void {
    const { sides, outlooks } = this;
    let threat = 0;
    let psionicThreat = 0;
    let margin = 0;
    for (let side = 0; side < sides.length; side++) {
      const outlook = outlooks[side]!;
      this.addUp(sides[side]!, outlook);
      threat += outlook.threat;
      psionicThreat += outlook.psionicThreat;
      margin += outlook.margin;
    }
    for (let side = 0; side < sides.length; side++) {
      const outlook = outlooks[side]!;
      const members = Math.max(1, sides[side]!.members.count);
      const foeThreat = threat - outlook.threat;
      outlook.rounds = Math.max(1, Math.min((margin - outlook.margin) / outlook.threat, outlook.margin / foeThreat));
      outlook.pressure = foeThreat / members;
      outlook.psionicPressure = (psionicThreat - outlook.psionicThreat) / members;
      outlook.meanFoeThreat = foeThreat / Math.max(1, outlook.marks.count);
    }
    if (sides.length > 2) for (const side of sides) if (side.style.quarry.length === 0) this.weighRivals(side);
  }

  /** To finish off the weaker of two rivals is to face the stronger alone, so it is the stronger that counts for more. */
  private weighRivals({ index, style }: Side): void {
    const { sides, outlooks } = this;
    const strengths = outlooks.map(({ threat, margin }, side) => (side === index ? 0 : threat * margin));
    const strongest = Math.max(...strengths);
    for (const rival of sides) {
      const weights =
        rival.index === index ? 1 : Math.min(QUARRY, (strengths[rival.index]! / strongest) ** style.level);
      for (const { seat } of rival.members.all) outlooks[index]!.weights[seat] = Math.max(1 / 100, weights || 0);
    }
  }

  private addUp({ members }: Side, outlook: Outlook): void {
    let threat = 1e-6;
    let psionicThreat = 0;
    let margin = 0;
    for (let i = 0; i < members.all.length; i++) {
      const actor = members.all[i]!;
      if (actor.out === true && !this.anyAid) continue;
      const menace = this.menaceOf(actor);
      const own = menace === null ? LEAST_THREAT : LEAST_THREAT + menace.threat * staying(actor, menace.move);
      this.threats[actor.seat] = own;
      if (actor.out) continue;
      threat += own;
      if (menace !== null) psionicThreat += menace.psionicThreat;
      margin += actor.margin + 1;
    }
    outlook.threat = threat;
    outlook.psionicThreat = psionicThreat;
    outlook.margin = margin;
  }

  /** The worst that they can pay for now, or could if they were brought back. */
  private menaceOf(actor: Actor): Menace | null {
    let menace = this.menaces[actor.seat]!;
    while (menace !== null && !(actor.out ? menace.move.cost === 0 : menace.move.isAffordable()))
      menace = menace.next as Menace;
    return menace;
  }
}

/** One who is about to run out of HP to pay with will soon be no threat, and may as well be left alone. */
function staying({ margin }: Actor, { cost }: Move): number {
  return cost * STAYING > margin && cost > 0 ? margin / (cost * STAYING) : 1;
}
