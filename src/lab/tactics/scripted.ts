import type { Roller } from '../../dice/roller.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { canSpare } from '../../rules/state/coma.ts';
import type { ScriptedTactic, Targeting } from '../../rules/state/state.ts';
import { type Fighter, type Means, Ranks } from './fighter.ts';
import type { Move, Player } from './move.ts';

/** A link in the list of attacks to try. It holds what a turn needs, since following pointers is most of a turn's cost. */
interface Preference {
  readonly means: Means;
  readonly cost: number;
  readonly speed: number;
  /** Those whom it reaches, if that is not every foe. */
  readonly reach: Ranks | null;
  /** The move, if the fight has only one foe to aim it at. */
  readonly only: Move | null;
  readonly next: Preference | null;
}

/** Follows a list: the defense, then the first attack that can be paid for and reaches a foe, then the weapon. */
export class Scripted implements Player {
  private readonly fighter: Fighter;
  private readonly actor: Actor;
  private readonly raise: Move | null;
  private readonly first: Preference | null;
  private readonly targeting: Targeting;
  private readonly roller: Roller;

  constructor(fighter: Fighter, tactic: ScriptedTactic, roller: Roller) {
    const foes = fighter.side.foes.all;
    const modes = tactic.attack.flatMap((name) => fighter.modes.filter(({ mode }) => mode?.name === name));
    this.fighter = fighter;
    this.actor = fighter.actor;
    this.raise = fighter.raises.find(({ name }) => name === tactic.defense) ?? null;
    this.first = [...modes, ...(fighter.weapon ? [fighter.weapon] : [])].reduceRight<Preference | null>(
      (next, means) => ({
        means,
        cost: means.cost,
        speed: means.speed,
        reach: means.reach && new Ranks(means.reach),
        only: foes.length === 1 && !means.reach ? means.at(foes[0]!) : null,
        next,
      }),
      null,
    );
    this.targeting = tactic.target;
    this.roller = roller;
  }

  choose(): Move {
    const { actor, raise } = this;
    if (raise !== null && actor.defense !== raise.defense && canSpare(actor, raise.cost)) return raise;
    for (let choice = this.first; choice !== null; choice = choice.next) {
      if (!canSpare(actor, choice.cost)) continue;
      const move = choice.only !== null && choice.speed === actor.speed ? choice.only : this.aim(choice);
      if (move !== null) return move;
    }
    return this.fighter.pass;
  }

  private aim({ means, reach }: Preference): Move | null {
    const { fighter } = this;
    reach?.muster();
    const foes = reach ?? fighter.side.foes;
    if (foes.count === 0 || !fighter.canReach(means)) return null;
    return means.speed === this.actor.speed ? means.at(this.pick(foes)) : fighter.wait;
  }

  private pick({ standing, count }: Ranks): Actor {
    if (this.targeting === 'random') return standing[this.roller.roll(1, count, 'target', '') - 1]!;
    let picked = standing[0]!;
    if (this.targeting === 'weakest') {
      for (let i = 1; i < count; i++) if (standing[i]!.margin < picked.margin) picked = standing[i]!;
    }
    return picked;
  }
}
