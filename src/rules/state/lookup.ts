import { findNamed } from '../../base/names.ts';
import { refuse } from './refusal.ts';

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

/** The sides in the order given, spelt as the combatants spell them. Each must be named once. */
export function lookUpSides(all: readonly string[], given: readonly string[]): string[] {
  const sides = given.map((side) => lookUpName('side', all, side));
  const missing = all.find((side) => !sides.includes(side));
  if (missing !== undefined) refuse('invalid', { cause: `The initiative order leaves out the side ${missing}.` });
  if (sides.length > all.length) refuse('invalid', { cause: 'The initiative order names a side twice.' });
  return sides;
}
