import type { Roller } from '../../dice/roller.ts';
import type { Actor } from '../../rules/actor.ts';
import { canSpare } from '../../rules/harm.ts';
import type { ScriptedTactic, Targeting } from '../../rules/state.ts';
import { type Fighter, type Means, Ranks } from './fighter.ts';
import type { Move, Player } from './move.ts';

interface Preference {
  readonly means: Means;
  /** Those whom it reaches, if that is not every foe. */
  readonly reach: Ranks | null;
}

/** Follows a list: the defense, then the first attack that can be paid for and reaches a foe, then the weapon. */
export class Scripted implements Player {
  private readonly fighter: Fighter;
  private readonly raise: Move | null;
  private readonly preferences: readonly Preference[];
  private readonly targeting: Targeting;
  private readonly roller: Roller;

  constructor(fighter: Fighter, tactic: ScriptedTactic, roller: Roller) {
    const modes = tactic.attack.flatMap((name) => fighter.modes.filter(({ mode }) => mode?.name === name));
    this.fighter = fighter;
    this.raise = fighter.raises.find(({ name }) => name === tactic.defense) ?? null;
    this.preferences = [...modes, ...(fighter.weapon ? [fighter.weapon] : [])].map((means) => ({
      means,
      reach: means.reach && new Ranks(means.reach),
    }));
    this.targeting = tactic.target;
    this.roller = roller;
  }

  choose(): Move {
    const { fighter, raise, preferences } = this;
    const { actor } = fighter;
    if (raise !== null && actor.defense !== raise.defense && canSpare(actor, raise.cost)) return raise;
    for (let i = 0; i < preferences.length; i++) {
      const { means, reach } = preferences[i]!;
      if (!canSpare(actor, means.cost)) continue;
      reach?.muster();
      const foes = reach ?? fighter.side.foes;
      if (foes.count === 0) continue;
      if (means.speed === actor.speed) return means.at(foes.count === 1 ? foes.standing[0]! : this.pick(foes));
      if (fighter.canReach(means)) return fighter.wait;
    }
    return fighter.pass;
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
