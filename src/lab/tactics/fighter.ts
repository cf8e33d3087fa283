import type { Plan } from '../../rules/data/plan.ts';
import type { DefenseMode } from '../../rules/data/ruleset.ts';
import { distance, inArea } from '../../rules/mechanics/geometry.ts';
import { hitChance } from '../../rules/mechanics/outcomes.ts';
import { canWait } from '../../rules/mechanics/turns.ts';
import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import { Move } from './move.ts';

/** Some combatants in a fixed order, of whom the first `count` in `standing` are not out. */
export class Ranks {
  readonly all: readonly Actor[];
  readonly standing: Actor[];
  count: number = 0;

  constructor(all: readonly Actor[]) {
    this.all = all;
    this.standing = [...all];
    this.muster();
  }

  /** Call whenever anyone has fallen or been restored. */
  muster(): void {
    const { all, standing } = this;
    let count = 0;
    for (let i = 0; i < all.length; i++) if (!all[i]!.out) standing[count++] = all[i]!;
    this.count = count;
  }
}

export interface Side {
  readonly name: string;
  readonly allies: Ranks;
  readonly foes: Ranks;
}

/** One way that a combatant can attack: a mode, or with no mode their weapon. */
export class Means {
  readonly mode: Plan | null;
  readonly cost: number;
  readonly speed: number;
  /** Those foes whom it can touch. Null if that is all of them. */
  readonly reach: readonly Actor[] | null;
  /** Those made so far, since each is made on first use. */
  readonly moves: Move[] = [];
  private readonly bySeat: (Move | null)[];
  private readonly scene: Scene;
  private readonly by: Actor;

  constructor(scene: Scene, by: Actor, foes: readonly Actor[], mode: Plan | null) {
    this.scene = scene;
    this.by = by;
    this.mode = mode;
    this.cost = mode?.cost ?? 0;
    this.speed = mode ? scene.rules.psionicSpeed : by.weapon!.speed;
    this.bySeat = scene.everyone.map(() => null);
    const reach = foes.filter((foe) => this.touches(foe));
    this.reach = reach.length === foes.length ? null : reach;
  }

  touches(target: Actor): boolean {
    const { mode, scene, by } = this;
    return !mode || (!target.mindless && distance(scene.rules, by, target) <= mode.range);
  }

  /** The chance to hit `target` behind the defenses that are up now. */
  hitChance(target: Actor): number {
    const { mode, scene, by } = this;
    return hitChance(scene, by, (mode ?? by.weapon!).blows[0]!, target);
  }

  at(target: Actor): Move {
    return this.bySeat[target.seat] ?? this.aim(target);
  }

  private aim(target: Actor): Move {
    const { mode, scene, by } = this;
    const move = !mode
      ? new Move('strike', by.weapon!.name, by, { target })
      : new Move(mode.area ? 'blast' : 'attack', mode.name, by, {
          mode,
          target,
          caught: mode.area ? inArea(scene, by, mode, target) : undefined,
        });
    this.bySeat[target.seat] = move;
    this.moves.push(move);
    return move;
  }
}

/** A combatant as tactics see them: their side, and every move that they could ever make. */
export class Fighter {
  readonly actor: Actor;
  readonly side: Side;
  readonly modes: readonly Means[];
  readonly weapon: Means | null;
  readonly raises: readonly Move[];
  readonly wait: Move;
  readonly pass: Move;
  /** The pass of someone stunned or afraid. */
  readonly loseTurn: Move;

  constructor(scene: Scene, actor: Actor, side: Side) {
    this.actor = actor;
    this.side = side;
    this.modes = actor.attackModes.map((mode) => new Means(scene, actor, side.foes.all, mode));
    this.weapon = actor.weapon && new Means(scene, actor, side.foes.all, null);
    this.raises = actor.defenseModes.map((defense) => new Move('defend', defense.name, actor, { defense }));
    this.wait = new Move('wait', 'Wait', actor);
    this.pass = new Move('pass', 'Pass', actor);
    this.loseTurn = new Move('pass', 'Lost turn', actor);
  }

  raise(defense: DefenseMode | null): Move | null {
    return this.raises.find((move) => move.defense === defense) ?? null;
  }

  /** Whether its place in the round is now or still to come. */
  canReach(means: Means): boolean {
    return means.speed === this.actor.speed || (canWait(this.actor) && means.speed < this.actor.speed);
  }

  /** Every move made so far, or that may be. */
  get moves(): Move[] {
    const aimed = this.modes.map(({ moves }) => moves);
    return [this.wait, this.pass, this.loseTurn].concat(this.raises, this.weapon?.moves ?? [], ...aimed);
  }
}

/** Everyone present, in list order. */
export function fightersOf(scene: Scene): Fighter[] {
  const sides = new Map<string, Side>();
  return scene.present.map((actor) => {
    const name = actor.sheet.side;
    const side = sides.get(name) ?? {
      name,
      allies: new Ranks(scene.present.filter(({ sheet }) => sheet.side === name)),
      foes: new Ranks(scene.present.filter(({ sheet }) => sheet.side !== name)),
    };
    sides.set(name, side);
    return new Fighter(scene, actor, side);
  });
}
