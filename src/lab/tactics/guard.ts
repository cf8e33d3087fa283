import type { DefenseMode } from '../../rules/data/ruleset.ts';
import { guardOf } from '../../rules/mechanics/defense.ts';
import { isWithin } from '../../rules/mechanics/geometry.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { Appraisal } from './appraisal.ts';
import type { Move } from './move.ts';
import type { Outlook } from './outlook.ts';
import type { Repertoire } from './repertoire.ts';
import type { Ranks, Side } from './sides.ts';

/** The share of attacks that one more point of Psionic AC turns aside: one face of the d20. */
const POINT_OF_AC = 1 / 20;

/** The default tactic's defense. It raises a mode when the damage that this should stop is worth more than its cost. */
export class Guard {
  private readonly appraisal: Appraisal;
  private readonly actor: Actor;
  private readonly side: Side;
  private readonly outlook: Outlook;
  private readonly raises: readonly Move[];

  constructor({ actor, side, raises }: Repertoire, appraisal: Appraisal) {
    const free = actor.freeDefense;
    const widens = ({ bonus, radius }: DefenseMode): boolean => bonus >= free!.bonus && radius > free!.radius;
    this.appraisal = appraisal;
    this.actor = actor;
    this.side = side;
    this.outlook = appraisal.outlooks[side.index]!;
    this.raises = raises.filter(
      ({ cost, defense }) => cost > 0 || (defense === free ? actor.defense !== free : widens(defense!)),
    );
  }

  choose(): Move | null {
    const { actor, raises, side, outlook } = this;
    const held = actor.defense;
    // Trading one paid mode for another could go back and forth.
    if (raises.length === 0 || (held !== null && held.cost > 0)) return null;
    this.appraisal.assess();
    if (outlook.psionicPressure <= 0) return null;
    const guard = guardOf(this.appraisal.scene, actor);
    const sheltered = guard > (held === null ? 0 : held.bonus);
    let best: Move | null = null;
    let most = 0;
    for (let i = 0; i < raises.length; i++) {
      const raise = raises[i]!;
      const mode = raise.defense!;
      if (mode === held || (sheltered && guard >= mode.bonus) || !canSpare(actor, raise.cost)) continue;
      const saved = mode.radius === 0 ? this.saved(mode, actor) : this.savedAmong(mode, side.members);
      if (saved <= 0) continue;
      const lost = mode.radius === 0 ? 0 : this.savedAmong(mode, outlook.marks);
      const gain = side.style.guard * (saved - lost) - raise.cost * this.pointWorth(actor);
      if (gain <= most) continue;
      best = raise;
      most = gain;
    }
    return best;
  }

  private savedAmong(mode: DefenseMode, { standing, count }: Ranks): number {
    const { actor } = this;
    let saved = 0;
    for (let i = 0; i < count; i++)
      if (isWithin(actor.rules, actor, standing[i]!, mode.radius)) saved += this.saved(mode, standing[i]!);
    return saved;
  }

  /** The worth to their own side of what a mode would keep from someone. */
  private saved({ bonus }: DefenseMode, covered: Actor): number {
    const { scene } = this.appraisal;
    const { rounds, pressure, psionicPressure } = this.outlook;
    const better = bonus - guardOf(scene, covered);
    if (better <= 0 || covered.mindless) return 0;
    const lasts =
      scene.rules.defenseCost === 'per-round'
        ? 1
        : Math.min(rounds, (Math.min(covered.margin, this.actor.margin) + 1) / pressure);
    return better * POINT_OF_AC * psionicPressure * lasts * this.pointWorth(covered);
  }

  /** What one point of someone's margin is worth to their side. */
  private pointWorth({ seat, margin }: Actor): number {
    return this.appraisal.threats[seat]! / (margin + 1);
  }
}
