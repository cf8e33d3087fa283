import { limits } from '../../base/limits.ts';
import { distance } from '../../rules/mechanics/geometry.ts';
import type { Actor, Dose } from '../../rules/state/actor.ts';
import type { Scene } from '../../rules/state/scene.ts';
import type { Repertoire } from '../tactics/repertoire.ts';

/** The longest that the solver follows a run of lost turns. */
export const MOST_TURNS_LOST: number = 1000;
const DEFENSES = 2 * limits.modes;
const PLACES = limits.actions + 4;

/** Whether all that a condition does is cost turns, so that any two such are alike but for their counts. */
export function onlyHolds({ condition }: Dose): boolean {
  return condition.losesTurns && !condition.modifies && condition.endsWith !== 'wound';
}

/**
 * Sums up in one number all that matters of a duel but the two vigors. The solver tells moments apart by it, and the
 * simulator finds by it the moment that a trial has come to, so it must be quick.
 */
export class MomentKeys {
  /** With one place each the two simply take turns, and it makes no difference which of them a round starts with. */
  private readonly alternate: boolean;
  private readonly limited: boolean;
  /** Within this distance nobody has any reason to advance. */
  private readonly closeEnough: number;
  private readonly numbers: Map<number | string, number> = new Map();

  constructor(repertoires: readonly Repertoire[]) {
    const attacks = repertoires.flatMap((each) => each.attacks);
    this.alternate = repertoires.every(({ actor }) => actor.speeds.length === 1);
    this.limited = attacks.some(({ limited }) => limited);
    this.closeEnough = Math.min(...attacks.map(({ range }) => range));
  }

  of(scene: Scene, first: Actor, second: Actor): number {
    const foe = scene.turn === first ? second : first;
    let key = this.numberFor(scene, first, second);
    key = key * (MOST_TURNS_LOST + 1) + (foe.losesTurns ? Math.min(foe.turnsToLose, MOST_TURNS_LOST) : 0);
    key = (key * DEFENSES + defenseOf(first)) * DEFENSES + defenseOf(second);
    key = key * 2 + (foe === first ? 1 : 0);
    if (this.alternate) return key;
    const { names, ranking } = scene.order;
    const leads = ranking.indexOf(names.indexOf(first.sheet.side)) < ranking.indexOf(names.indexOf(second.sheet.side));
    return ((key * PLACES + first.waits) * PLACES + second.waits) * 2 + (leads ? 1 : 0);
  }

  /** Where they stand, any conditions that do more than hold, and the uses that they have left. */
  private numberFor(scene: Scene, first: Actor, second: Actor): number {
    const feet = distance(scene.rules, first, second);
    const apart =
      feet <= this.closeEnough ? feet : `${second.x - first.x} ${second.y - first.y} ${first.x % 1} ${first.y % 1}`;
    const plain = !this.limited && first.conditions.every(onlyHolds) && second.conditions.every(onlyHolds);
    const summary = plain ? apart : `${apart} ${particularsOf(first)} ${particularsOf(second)}`;
    return this.numbers.get(summary) ?? this.numbers.set(summary, this.numbers.size).size - 1;
  }
}

function defenseOf({ defense, defenseModes }: Actor): number {
  return defense === null ? 0 : defenseModes.indexOf(defense) + 1;
}

/** Empty for someone who has used nothing up, and is under no condition that does more than hold. */
export function particularsOf({ conditions, usedToday, chargesUsed }: Actor): string {
  const doses = conditions
    .filter((dose) => !onlyHolds(dose))
    .map(({ condition, rounds }) => `${JSON.stringify(condition.traits)}${rounds}`);
  return [...doses, ...usedToday, ...chargesUsed.map(({ name }) => name)].sort().join('\n');
}
