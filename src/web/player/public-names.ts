import { kindOf } from '../../base/names.ts';
import type { Combatant } from '../../rules/state/state.ts';

/** What the players call those in sight, by id. Numbers close up over the unseen, since a gap would give them away. */
export function publicNames(inSight: readonly Combatant[], unseen: readonly Combatant[]): Map<string, string> {
  const seen = inSight.map(({ id, name }) => ({ id, name, ...kindOf(name) }));
  const gaps = unseen.map(({ name }) => kindOf(name));
  return new Map(
    seen.map(({ id, name, kind, number }) => {
      if (number === null) return [id, name];
      // One with no number is the first of their kind.
      const shown = number - gaps.filter((gap) => gap.kind === kind && (gap.number ?? 1) < number).length;
      const alone = seen.every((other) => other.id === id || other.kind !== kind);
      return [id, alone && shown === 1 ? kind : shown === number ? name : `${kind} ${shown}`];
    }),
  );
}
