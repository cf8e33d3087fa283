import { findNamed } from '../../base/names.ts';
import { refuse } from './refusal.ts';
import type { Combatant } from './state.ts';

/** The item of this name, or a refusal that offers the nearest. */
export function lookUp<Item extends { readonly name: string }>(
  kind: string,
  items: readonly Item[],
  name: string,
): Item {
  return findNamed(items, name) ?? refuse('unknown', { kind, name, names: items.map((item) => item.name) });
}

/** The same, among bare names. */
export function lookUpName(kind: string, names: readonly string[], name: string): string {
  const items = names.map((each) => ({ name: each }));
  return lookUp(kind, items, name).name;
}

/** The sides in the order given, spelt as the combatants spell them. Each side with anyone present must be named once. */
export function lookUpSides(
  combatants: readonly Pick<Combatant, 'side' | 'absent'>[],
  given: readonly string[],
): string[] {
  const all = [...new Set(combatants.map(({ side }) => side))];
  const sides = given.map((side) => lookUpName('side', all, side));
  const missing = combatants.find(({ side, absent }) => !absent && !sides.includes(side));
  if (missing) refuse('invalid', { cause: `The initiative order leaves out the side ${missing.side}.` });
  if (new Set(sides).size < sides.length) refuse('invalid', { cause: 'The initiative order names a side twice.' });
  return sides;
}
