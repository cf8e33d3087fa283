// More or fewer of one kind of foe. The lab's states and the sheets of a prepared encounter both go through this.

import { fold, freeName, kindOf } from '../../base/names.ts';
import type { Point } from '../../rules/state/state.ts';
import { spotsAround } from '../formation.ts';

interface Member {
  readonly name: string;
  readonly hp: number;
  readonly at?: Point | null;
}

export function isOfKind(kind: string, { name }: Member): boolean {
  return fold(kindOf(name).kind) === fold(kind);
}

/** In list order, each once. */
export function kindsAmong(members: readonly Member[]): string[] {
  const kinds = members.map(({ name }) => kindOf(name).kind);
  return kinds.filter((kind, index) => kinds.findIndex((other) => fold(other) === fold(kind)) === index);
}

/**
 * `all`, with `count` in place of `group`. The last are the first to go. Each newcomer depends only on those before,
 * so an encounter that takes up an answer has the same curve as it had. `others` have spots and names too.
 */
export function withHeadCount<T extends Member>(
  all: readonly T[],
  group: readonly T[],
  count: number,
  others: readonly Member[] = [],
): T[] {
  const taken = [...others, ...all].flatMap(({ at }) => (at ? [at] : []));
  const names = new Set([...others, ...all].map(({ name }) => fold(name)));
  const grown = [...group];
  while (grown.length < count) {
    const model = rarestIn(grown);
    const name = freeName(`${kindOf(model.name).kind} ${grown.length + 1}`, (each) => names.has(fold(each)));
    const [at] = model.at ? spotsAround(model.at, taken, 1) : [];
    names.add(fold(name));
    if (at) taken.push(at);
    grown.push({ ...model, name, ...(at && { at }) });
  }
  const newcomers = grown.slice(group.length);
  const gone = new Set(group.slice(count));
  return all.flatMap((each) => [...(gone.has(each) ? [] : [each]), ...(each === group.at(-1) ? newcomers : [])]);
}

/** The first of those whose hit points are least common, which keeps a pack as varied as it was rolled. */
function rarestIn<T extends Member>(group: readonly T[]): T {
  const counts = new Map<number, number>();
  for (const { hp } of group) counts.set(hp, (counts.get(hp) ?? 0) + 1);
  const fewest = Math.min(...counts.values());
  return group.find(({ hp }) => counts.get(hp) === fewest)!;
}
