// A form stays open while other tabs act, so it must write only what was changed in it.

import { dequal } from 'dequal/lite';
import { InputError } from '../../base/input-error.ts';
import { isRecord } from '../../files/validate.ts';

/** Something as a form found it, as the form now has it, and as the campaign now has it, if it still does. */
export interface Versions<Item> {
  readonly opened: Item;
  readonly typed: Item;
  readonly current: Item | undefined;
}

/** The form's changes laid over the current version. Throws an InputError where the two cannot both be kept. */
export function revised<Item>(name: string, { opened, typed, current }: Versions<Item>): Item {
  if (current === undefined) throw new InputError(`${name} was removed or renamed while this form was open.`);
  const merged = (before: unknown, mine: unknown, theirs: unknown): unknown => {
    if (dequal(before, mine)) return theirs;
    if (dequal(before, theirs) || dequal(mine, theirs)) return mine;
    if (!isRecord(before) || !isRecord(mine) || !isRecord(theirs))
      throw new InputError(
        `${name} was changed in the same place while this form was open. Close it and open it again to see how.`,
      );
    const fields = Object.keys({ ...theirs, ...mine }).map((key) => [key, merged(before[key], mine[key], theirs[key])]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  };
  // A field that is undefined is the same as one that is missing.
  const plain = (item: Item): unknown => JSON.parse(JSON.stringify(item));
  return merged(plain(opened), plain(typed), plain(current)) as Item;
}
