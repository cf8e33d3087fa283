// What everyone on the default tactic knows of the fight as a whole: who is dangerous, and how long it should last.

import { mean } from '../../dice/distribution.ts';
import type { Roller } from '../../dice/roller.ts';
import { healingOf, hitChance } from '../../rules/mechanics/outcomes.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Move } from './move.ts';
import { type Forecast, Prospects } from './prospects.ts';
import type { Repertoire } from './repertoire.ts';
import { Ranks, type Side } from './sides.ts';

/** Even a foe who can do nothing is worth this much harm a round, so that fights get finished. */
const LEAST_THREAT = 0.1;
/** How many foes an attack is tried against, to say how dangerous it is. */
const SAMPLE = 8;
/** The rounds over which a condition, or an attack with few uses, is taken to count. */
const USUAL_ROUNDS = 3;
/** How many an area is taken to catch. */
const USUAL_CATCH = 2;

/** A move, with the harm that it does a typical foe in a round. */
export interface Menace {
  readonly move: Move;
  readonly threat: number;
  /** What it would do to a mind if it could not miss. */
  readonly psionicThreat: number;
}

/** How the fight looks to one side at the start of a round. */
export class Outlook {
  /** Its foes, starting with those who do most harm for the effort that it takes to fell them. */
  readonly marks: Ranks;
  /** The stretches of `marks` that are equal, each as its start and end. */
  readonly ties: readonly (readonly [number, number])[];
  readonly order: readonly Actor[];
  /** The rounds that the fight has left. */
  rounds: number = 1.5;
  /** The harm that each member can expect a round, and the psionic harm that sure hits would bring. */
  pressure: number = 0.5;
  psionicPressure: number = 0.5;
  meanFoeThreat: number = 0.5;
  /** Sums over its members who are standing. */
  threat: number = 0.5;
  psionicThreat: number = 0.5;
  margin: number = 0.5;

  constructor(side: Side, priority: (foe: Actor) => number) {
    this.order = side.foes.all.toSorted((a, b) => priority(b) - priority(a));
    this.marks = new Ranks(this.order);
    const starts = [...this.order.keys()].filter(
      (place) => place === 0 || priority(this.order[place]!) !== priority(this.order[place - 1]!),
    );
    this.ties = starts
      .map((start, index) => [start, starts[index + 1] ?? this.order.length] as const)
      .filter(([start, end]) => end - start > 1);
  }
}

export class Appraisal {
  readonly scene: Scene;
  /** These are by seat. */
  readonly forecasts: readonly (readonly Forecast[])[];
  readonly threats: Float64Array;
  /** By side. */
  readonly outlooks: readonly Outlook[];
  private readonly menaces: readonly (readonly Menace[])[];
  private readonly sides: readonly Side[];
  private assessedIn: number = -1;

  constructor(scene: Scene, repertoires: readonly Repertoire[], sides: readonly Side[]) {
    const prospects = new Prospects(scene);
    this.scene = scene;
    this.sides = sides;
    this.forecasts = repertoires.map(({ attacks }) => attacks.map((move) => prospects.of(move)));
    // What a lost turn is worth depends on what the victim would have done with it, so harm alone comes first.
    const rank = (threatOf: (foe: Actor) => number): Menace[][] =>
      repertoires.map((each) => this.menacesOf(each, threatOf).sort((a, b) => b.threat - a.threat));
    const plain = rank(() => 0);
    const menaces = rank(({ seat }) => plain[seat]![0]?.threat ?? 0);
    this.menaces = menaces;
    this.threats = new Float64Array(repertoires.length);
    const priority = ({ seat, margin }: Actor): number =>
      (LEAST_THREAT + (menaces[seat]![0]?.threat ?? 0)) / (Math.max(0, margin) + 3);
    this.outlooks = sides.map((side) => new Outlook(side, priority));
  }

  private menacesOf({ actor, side, aids }: Repertoire, threatOf: (foe: Actor) => number): Menace[] {
    const { scene } = this;
    const { all } = side.foes;
    const foes = all.filter((_, index) => index % Math.ceil(all.length / SAMPLE) === 0);
    const lasting = ({ plan }: Move): number =>
      Math.min(1, (actor.usesLeft(plan!) ?? USUAL_ROUNDS) / USUAL_ROUNDS) ** 0.5;
    const attacks = this.forecasts[actor.seat]!.map((forecast): Menace => {
      const { move } = forecast;
      const blow = move.plan!.blows[0]!;
      let [threat, psionicThreat] = [0, 0];
      for (const foe of foes.filter((each) => move.touches(scene, each))) {
        const prospect = forecast.against(foe);
        const turns = prospect.riders.reduce(
          (sum, { chance, bite, rounds }) => sum + chance * bite * Math.min(rounds, USUAL_ROUNDS),
          0,
        );
        threat += prospect.usefulHarm(foe.sheet.maxHp) + Math.max(0, turns) * threatOf(foe);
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

  /** Starts a fight afresh. With dice, foes who are equally urgent are put in a random order. */
  reset(roller: Roller | null): void {
    this.assessedIn = -1;
    if (roller === null) return;
    for (const { marks, order, ties } of this.outlooks) {
      const { all } = marks;
      for (let tie = 0; tie < ties.length; tie++) {
        const start = ties[tie]![0];
        const end = ties[tie]![1];
        all[start] = order[start]!;
        for (let place = start + 1; place < end; place++) {
          const other = start + roller.roll(1, place - start + 1, 'target', '') - 1;
          all[place] = all[other]!;
          all[other] = order[place]!;
        }
      }
    }
  }

  /** Brings the threats and outlooks up to date, which is done once a round. */
  assess(): void {
    if (this.assessedIn === this.scene.round) return;
    this.assessedIn = this.scene.round;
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
  }

  private addUp({ members }: Side, outlook: Outlook): void {
    let threat = 1e-6;
    let psionicThreat = 0;
    let margin = 0;
    for (let i = 0; i < members.all.length; i++) {
      const actor = members.all[i]!;
      const menace = this.menaceOf(actor);
      const own = menace === null ? LEAST_THREAT : LEAST_THREAT + menace.threat;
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
    const menaces = this.menaces[actor.seat]!;
    for (let i = 0; i < menaces.length; i++) {
      const { move } = menaces[i]!;
      if (actor.out ? move.cost === 0 : move.isAffordable()) return menaces[i]!;
    }
    return null;
  }
}
