import type { Plan } from '../../rules/data/plan.ts';
import type { DefenseMode } from '../../rules/data/ruleset.ts';
import { ordinary, resolve, resolveArea } from '../../rules/mechanics/action.ts';
import { defend } from '../../rules/mechanics/defense.ts';
import type { Caught } from '../../rules/mechanics/geometry.ts';
import { pass, wait } from '../../rules/mechanics/turns.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Step } from '../../rules/steps/steps.ts';

type Kind = 'attack' | 'blast' | 'strike' | 'defend' | 'wait' | 'pass';

interface Particulars {
  readonly mode?: Plan;
  readonly defense?: DefenseMode;
  readonly target?: Actor;
  readonly caught?: readonly Caught[];
}

/**
 * A step with its names already looked up. Each is made once and chosen many times, so a turn allocates nothing.
 * All kinds share one shape, which keeps the trial loop's property reads direct.
 */
export class Move {
  readonly kind: Kind;
  readonly name: string;
  readonly cost: number;
  readonly by: Actor;
  readonly mode: Plan | null;
  readonly defense: DefenseMode | null;
  readonly target: Actor | null;
  readonly caught: readonly Caught[];
  /** Whether it uses up the round's action. */
  readonly endsTurn: boolean;
  /** How often a simulation has made it. */
  uses: number = 0;

  constructor(kind: Kind, name: string, by: Actor, { mode, defense, target, caught = [] }: Particulars = {}) {
    this.kind = kind;
    this.name = name;
    this.cost = mode?.cost ?? defense?.cost ?? 0;
    this.by = by;
    this.mode = mode ?? null;
    this.defense = defense ?? null;
    this.target = target ?? null;
    this.caught = caught;
    this.endsTurn = kind !== 'defend' && kind !== 'wait';
  }

  /** Runs the rule function that `play` would run for the same step. The caller spends the turn. */
  make(scene: Scene): void {
    if (this.kind === 'attack') resolve(scene, this.by, this.mode!, this.target!, ordinary);
    else this.makeOther(scene);
  }

  private makeOther(scene: Scene): void {
    const { kind, by } = this;
    if (kind === 'strike') resolve(scene, by, by.weapon!, this.target!, ordinary);
    else if (kind === 'pass') pass(scene, by);
    else if (kind === 'blast') resolveArea(scene, by, this.mode!, this.caught, this.target, ordinary);
    else if (kind === 'defend') defend(scene, by, this.defense!);
    else wait(scene, by);
  }

  toStep(nameOf: (actor: Actor) => string): Step {
    const { kind, name } = this;
    const by = nameOf(this.by);
    if (kind === 'pass' || kind === 'wait') return { do: kind, by };
    if (kind === 'defend') return { do: kind, by, mode: name };
    const target = nameOf(this.target!);
    return kind === 'strike' ? { do: kind, by, target } : { do: 'attack', by, mode: name, target };
  }
}

/** Chooses for one combatant, who has the turn and is neither stunned nor afraid. */
export interface Player {
  choose(): Move;
}
