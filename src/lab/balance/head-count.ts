// More or fewer of one kind of foe. The lab's states and the sheets of a prepared encounter both go through this.

import { fold, freeName } from '../../base/names.ts';
import type { Point } from '../../rules/state/state.ts';
import { spotsAround } from '../formation.ts';

interface Member {
  readonly name: string;
  readonly at?: Point | null;
}

/** "Ghoul", for "Ghoul 3" or "Ghoul (3)". */
export function kindOf(name: string): string {
  return name.replace(/(?<=\S) (\d+|\(\d+\))$/, '');
}

export function isOfKind(kind: string, { name }: Member): boolean {
  return fold(kindOf(name)) === fold(kind);
}

/** In list order, each once. */
export function kindsAmong(members: readonly Member[]): string[] {
  const kinds = members.map(({ name }) => kindOf(name));
  return kinds.filter((kind, index) => kinds.findIndex((other) => fold(other) === fold(kind)) === index);
}

/**
 * `all`, with `count` in place of `group`. The last are the first to go. Newcomers copy the group in turn, each on a
 * free spot near the one copied, so a larger count only ever adds to a smaller. `others` have spots and names too.
 */
export function withHeadCount<T extends Member>(
  all: readonly T[],
  group: readonly T[],
  count: number,
  others: readonly Member[] = [],
): T[] {
  const taken = [...others, ...all].flatMap(({ at }) => (at ? [at] : []));
  const names = new Set([...others, ...all].map(({ name }) => fold(name)));
  const newcomers = Array.from({ length: Math.max(0, count - group.length) }, (_, index): T => {
    const model = group[index % group.length]!;
    const name = freeName(`${kindOf(model.name)} ${group.length + index + 1}`, (each) => names.has(fold(each)));
    const [at] = model.at ? spotsAround(model.at, taken, 1) : [];
    names.add(fold(name));
    if (at) taken.push(at);
    return { ...model, name, ...(at && { at }) };
  });
  const gone = new Set(group.slice(count));
  return all.flatMap((each) => [...(gone.has(each) ? [] : [each]), ...(each === group.at(-1) ? newcomers : [])]);
}
