// In a duel, all that matters of HP and psionic damage is the margin between them, and whether there is any psionic
// damage at all: the hurt can stand at a margin of 0, and the unhurt cannot. A vigor packs both into one number,
// twice the margin, plus 1 if unhurt. It never rises, so positions can be solved in order of it.

import type { Actor } from '../../rules/state/actor.ts';
import { mostWithstood } from '../../rules/state/coma.ts';

export function vigorOf({ hp, psionicDamage }: Actor): number {
  return 2 * (hp - psionicDamage) + (psionicDamage === 0 ? 1 : 0);
}

function isUnhurt(vigor: number): boolean {
  return (vigor & 1) === 1;
}

/** Gives `actor` numbers that have this vigor. */
export function setVigor(actor: Actor, vigor: number): void {
  actor.psionicDamage = isUnhurt(vigor) ? 0 : 1;
  actor.hp = (vigor >> 1) + actor.psionicDamage;
}

/** The most harm that someone of this vigor can take and stay standing. Below 0, they are out already. */
export function withstoodAt(vigor: number): number {
  return mostWithstood(vigor >> 1, !isUnhurt(vigor));
}

/** Which of the two are unhurt, from 0 to 3. Far fewer moments can come about against a mind that is. */
export function soundnessOf(first: number, second: number): number {
  return (first & 1) | ((second & 1) << 1);
}
