import { InputError } from '../../base/input-error.ts';
import { fold } from '../../base/names.ts';

/** The list with `item` in place of the one that has its id, or else in front. */
export function withItem<Item extends { readonly id: string }>(items: readonly Item[], item: Item): Item[] {
  const index = items.findIndex(({ id }) => id === item.id);
  return index < 0 ? [item, ...items] : items.with(index, item);
}

/** Two of one name could not be told apart in a list. One that was imported beside its namesake may keep its name. */
export function refuseNamesake(kind: string, name: string, before: string | undefined, names: readonly string[]): void {
  if (fold(name) !== fold(before ?? '') && names.some((each) => fold(each) === fold(name)))
    throw new InputError(`There is already ${kind} called ${name}. Give this one another name.`);
}
