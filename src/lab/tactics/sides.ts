import type { Actor } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import { balanced, type Style } from './styles.ts';

/** Some combatants in a set order, of whom the first `count` in `standing` are not out. */
export class Ranks {
  readonly all: Actor[];
  readonly standing: Actor[];
  count: number = 0;

  constructor(all: readonly Actor[]) {
    this.all = [...all];
    this.standing = [...all];
    this.muster();
  }

  /** Call whenever anyone has fallen or been restored. */
  muster(): void {
    const { all, standing } = this;
    let count = 0;
    for (let i = 0; i < all.length; i++) {
      const actor = all[i]!;
      if (actor.out === true) continue;
      if (standing[count] !== actor) standing[count] = actor;
      count++;
    }
    this.count = count;
  }
}

export interface Side {
  readonly name: string;
  /** Its place among the sides. */
  readonly index: number;
  /** Both are in list order. */
  readonly members: Ranks;
  readonly foes: Ranks;
  /** How those on the default tactic play. Change it through the lineup. */
  style: Style;
}

export function sidesOf({ sides, present }: Scene): Side[] {
  const members = sides.map((name) => new Ranks(present.filter(({ sheet }) => sheet.side === name)));
  return sides.map((name, index) => ({
    name,
    index,
    members: members[index]!,
    // With two sides one list serves both, and is mustered once.
    foes: sides.length === 2 ? members[1 - index]! : new Ranks(present.filter(({ sheet }) => sheet.side !== name)),
    style: balanced,
  }));
}
