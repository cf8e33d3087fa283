import type { Place, Standing, Standings } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';

/** One line of the turn order. */
export interface Line {
  readonly combatant: Standing;
  readonly place: Place | undefined;
  /** The heading that it comes under. */
  readonly group: string;
}

/** By Strike Speed in a fight, and by side outside one. The absent come last. */
export function linesOf({ round, order, combatants }: Standings): Line[] {
  const present = combatants.filter(({ absent }) => !absent);
  const under = (group: string, members: readonly Standing[]): Line[] =>
    members.map((combatant) => ({ combatant, place: undefined, group }));
  const lines =
    round === null
      ? [...new Set(present.map(({ side }) => side))].flatMap((side) =>
          under(
            side,
            present.filter((each) => each.side === side),
          ),
        )
      : order.map((place) => ({
          combatant: present.find(({ id }) => id === place.id)!,
          place,
          group: `Strike Speed ${place.speed}`,
        }));
  return [
    ...lines,
    ...under(
      'Absent',
      combatants.filter(({ absent }) => absent),
    ),
  ];
}

/**
 * The step that takes someone past their neighbour, or null if Strike Speed parts them. Ties go by side, so passing
 * a neighbour of another side takes the whole side past.
 */
export function overtaking(lines: readonly Line[], sides: readonly string[], id: string, by: 1 | -1): Step | null {
  const index = lines.findIndex(({ combatant }) => combatant.id === id);
  const [earlier, later] = by === 1 ? [lines[index], lines[index + 1]] : [lines[index - 1], lines[index]];
  if (!earlier || !later || earlier.group !== later.group) return null;
  const [first, second] = [earlier.combatant, later.combatant];
  if (first.side === second.side || !earlier.place) return { do: 'reorder', target: second.id, before: first.id };
  const swapped = { [first.side]: second.side, [second.side]: first.side };
  return { do: 'initiative', sides: sides.map((side) => (Object.hasOwn(swapped, side) ? swapped[side]! : side)) };
}
