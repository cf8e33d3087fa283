// What one move on one target is worth, in threat: how much of a foe's it takes away, or of a friend's it keeps.

import { mean } from '../../dice/distribution.ts';
import { healingLimit } from '../../rules/mechanics/harm.ts';
import { healingOf, workingChance } from '../../rules/mechanics/outcomes.ts';
import { type Actor, NO_DOSES } from '../../rules/state/actor.ts';
import { mostWithstood } from '../../rules/state/coma.ts';
import type { Appraisal } from './appraisal.ts';
import type { Move } from './move.ts';
import type { Outlook } from './outlook.ts';
import { type MoveProspects, type Rider, riderOf } from './prospects.ts';
import type { Side } from './sides.ts';

/** Worths are whole numbers, since a fraction that one function hands another must first be boxed. */
const SCALE = 2 ** 20;

export interface Worth {
  readonly move: Move;
  /** Whether it is for friends. */
  readonly friendly: boolean;
  on(target: Actor): number;
}

export class AttackWorth implements Worth {
  readonly move: Move;
  readonly friendly: boolean = false;
  private readonly prospects: MoveProspects;
  private readonly threats: Float64Array;
  private readonly outlook: Outlook;
  private readonly side: Side;
  private readonly scale: number;

  constructor(prospects: MoveProspects, side: Side, appraisal: Appraisal) {
    this.move = prospects.move;
    this.prospects = prospects;
    this.threats = appraisal.threats;
    this.outlook = appraisal.outlooks[side.index]!;
    this.side = side;
    this.scale = SCALE / appraisal.greatestThreat;
  }

  on(target: Actor): number {
    const { style } = this.side;
    const { outlook } = this;
    const prospect = this.prospects.against(target);
    const need = mostWithstood(target.margin, prospect.psionic || target.psionicDamage > 0) + 1;
    const threat = outlook.meanFoeThreat + style.threat * (this.threats[target.seat]! - outlook.meanFoeThreat);
    let share = prospect.share(need, style.finish);
    const { rider } = prospect;
    const hindered = rider === null ? 0 : (1 - share) * style.hinder * shareTaken(rider, target, outlook.rounds);
    if (target.losesTurns) share *= 1 - style.held * Math.min(1, target.turnsToLose / (outlook.rounds + 1));
    return Math.ceil(this.scale * outlook.weights[target.seat]! * threat * (share + hindered)) | 0;
  }
}

/** The share of the rest of the fight that a condition should take from its bearer, beyond what they have lost already. */
function shareTaken(rider: Rider, target: Actor, roundsLeft: number): number {
  const running = target.conditions === NO_DOSES ? 0 : roundsRunning(rider, target);
  return (rider.chance * rider.bite * Math.max(0, Math.min(rider.rounds, roundsLeft) - running)) / (roundsLeft + 1);
}

/** How long they are already under the same condition, or under any that holds them if this one would. */
function roundsRunning({ condition }: Rider, { conditions }: Actor): number {
  let running = 0;
  for (let i = 0; i < conditions.length; i++) {
    const { condition: borne, rounds } = conditions[i]!;
    if (condition.losesTurns ? borne.losesTurns : borne.key === condition.key) running = Math.max(running, rounds);
  }
  return running;
}

/** What a move heals on average, however little there is to heal. */
export class Cure {
  readonly works: number;
  readonly hp: number;
  readonly psionic: number;

  constructor({ by, plan }: Move) {
    this.works = workingChance(by, plan!);
    this.hp = mean(healingOf(plan!, 'heal'));
    this.psionic = mean(healingOf(plan!, 'psionicHeal'));
  }

  /** The margin that it should give back to `target`, if it works. */
  restored(target: Actor): number {
    const limit = healingLimit(target);
    return limit <= 0
      ? 0
      : Math.max(0, Math.min(this.hp, limit - target.hp)) + Math.min(this.psionic, target.psionicDamage);
  }
}

export class AidWorth implements Worth {
  readonly move: Move;
  readonly friendly: boolean = true;
  private readonly cure: Cure;
  private readonly riders: readonly Rider[];
  private readonly threats: Float64Array;
  private readonly outlook: Outlook;
  private readonly side: Side;
  private readonly scale: number;

  constructor(move: Move, side: Side, appraisal: Appraisal) {
    this.move = move;
    this.cure = new Cure(move);
    this.riders = move.plan!.blows.flatMap(({ inflicts }) => (inflicts ? riderOf(inflicts, 1) : []));
    this.threats = appraisal.threats;
    this.outlook = appraisal.outlooks[side.index]!;
    this.side = side;
    this.scale = SCALE / appraisal.greatestThreat;
  }

  on(target: Actor): number {
    if (target.coma || (this.riders.length === 0 && target.margin === target.maxHp)) return 0;
    const { cure, riders, move } = this;
    const { rounds, pressure } = this.outlook;
    const { margin } = target;
    // Paying for one's own cure is a gain only in what is left over.
    const restored = Math.max(0, cure.restored(target) - (target === move.by ? move.cost : 0));
    const inDanger = Math.min(1, (pressure * rounds) / (margin + 1));
    let share = (inDanger * restored) / (margin + restored + pressure);
    if (!target.out) for (let i = 0; i < riders.length; i++) share -= shareTaken(riders[i]!, target, rounds - 1);
    return Math.ceil(this.scale * this.side.style.aid * cure.works * share * this.threats[target.seat]!) | 0;
  }
}
