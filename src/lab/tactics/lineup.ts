import { listed } from '../../base/words.ts';
import type { Roller } from '../../dice/roller.ts';
import { abilityNamed } from '../../rules/data/plan.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { ScriptedTactic, Tactic } from '../../rules/state/state.ts';
import { marked } from '../../text/modes.ts';
import { Appraisal } from './appraisal.ts';
import type { Tactician } from './move.ts';
import { type Repertoire, repertoiresOf } from './repertoire.ts';
import { attacksIn, Scripted, targetWords } from './scripted.ts';
import { Sensible } from './sensible.ts';
import type { Ranks, Side } from './sides.ts';
import type { Style } from './styles.ts';

/** Everyone in a scene with nobody absent, ready to be played. Lists are by seat. */
export class Lineup {
  readonly sides: readonly Side[];
  readonly repertoires: readonly Repertoire[];
  readonly tactics: readonly Tactic[];
  readonly tacticians: Tactician[];
  readonly appraisal: Appraisal | null;
  private readonly ranks: readonly Ranks[];

  /** Whoever plays best has a plain tactic until the solver takes its place. `leftOut` names abilities to go without. */
  constructor(scene: Scene, tactics: readonly Tactic[], roller: Roller, leftOut: readonly string[] = []) {
    const repertoires = repertoiresOf(scene, leftOut);
    const sides = [...new Set(repertoires.map(({ side }) => side))];
    this.sides = sides;
    this.repertoires = repertoires;
    this.tactics = tactics;
    this.appraisal = tactics.includes('sensible') ? new Appraisal(scene, repertoires, sides) : null;
    const { appraisal } = this;
    this.tacticians = repertoires.map((repertoire, seat) => {
      const tactic = tactics[seat]!;
      if (typeof tactic === 'object') return new Scripted(scene, repertoire, tactic, roller);
      return tactic === 'sensible'
        ? new Sensible(repertoire, appraisal!, roller)
        : new Scripted(scene, repertoire, dearestFirst(repertoire), roller);
    });
    this.ranks = this.ranksInUse();
  }

  /** Apart from each side's members. */
  private ranksInUse(): Ranks[] {
    return this.sides.flatMap(({ members, foes, index }) => {
      const reasons = members.all.some(({ seat }) => this.tactics[seat] === 'sensible');
      return [...(reasons ? [this.appraisal!.outlooks[index]!.marks] : []), ...(this.sides.length > 2 ? [foes] : [])];
    });
  }

  /** Brings up to date the other lists of who is standing, once each side's members have been. */
  muster(): void {
    const { ranks } = this;
    for (let i = 0; i < ranks.length; i++) ranks[i]!.muster();
  }

  setStyle(side: Side, style: Style): void {
    if (side.style === style) return;
    side.style = style;
    this.appraisal?.outlooks[side.index]?.hunt(style);
  }

  /** How often each move of each combatant has been made since this was last called. */
  takeUses(): number[] {
    const moves = this.repertoires.flatMap((each) => each.moves);
    const uses = moves.map((move) => move.uses);
    for (const move of moves) move.uses = 0;
    return uses;
  }

  /** The tactic as it will be played: whatever is not held is left out. */
  describe(seat: number): string {
    const [repertoire, tactic] = [this.repertoires[seat]!, this.tactics[seat]!];
    const { actor, side, raises } = repertoire;
    if (tactic === 'best') return 'best play';
    if (tactic === 'sensible') return ['sensible', ...side.style.phrases].join(', ');
    const attacks = attacksIn(repertoire, tactic).map(({ name }) => marked(actor.rules, name));
    const target = targetWords[tactic.target];
    const action = attacks.length > 0 ? `${listed(attacks, 'or else')} on ${target}` : 'passes';
    const raise = raises.find(({ name }) => name === tactic.defense);
    return raise ? `${marked(actor.rules, raise.name)}, then ${action}` : action;
  }

  /** What is on their sheet that their tactic will never use, and why. */
  unused(seat: number): Unused[] {
    const [repertoire, tactic] = [this.repertoires[seat]!, this.tactics[seat]!];
    const { actor, attacks, aids, idle } = repertoire;
    const scripted = typeof tactic === 'object' ? attacksIn(repertoire, tactic) : null;
    const passedOver = scripted ? [...attacks.filter((move) => !scripted.includes(move)), ...aids] : [];
    return [
      ...idle.map((name) => ({ name, why: 'does nothing in a fight that the rules count' })),
      ...actor.sheet.abilities
        .filter((name) => !abilityNamed(actor.rules, name))
        .map((name) => ({ name, why: 'not in the ability table' })),
      ...passedOver.map(({ name }) => ({ name, why: 'not in their tactic' })),
      ...(tactic === 'best' ? aids : []).map(({ name }) => ({ name, why: 'best play does not heal' })),
    ];
  }
}

function dearestFirst({ attacks }: Repertoire): ScriptedTactic {
  return {
    attack: attacks.toSorted((a, b) => b.cost - a.cost).map(({ name }) => name),
    defense: null,
    target: 'first',
  };
}

export interface Unused {
  readonly name: string;
  readonly why: string;
}
