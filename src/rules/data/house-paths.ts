// One value in a set of house rules, read or replaced by its path.

import type { HouseRules } from './ruleset.ts';

type Tree = Readonly<Record<string, unknown>>;

/** House rules with the value at `path` replaced. Undefined takes it out, and with it any branch left empty. */
export function withValue(house: HouseRules, path: readonly string[], value: unknown): HouseRules {
  return replaced(house as Tree, path, value) ?? {};
}

function replaced(tree: Tree, [key, ...deeper]: readonly string[], value: unknown): Tree | undefined {
  const next = deeper.length === 0 ? value : replaced((tree[key!] ?? {}) as Tree, deeper, value);
  const entries = Object.entries({ ...tree, [key!]: next }).filter(([, each]) => each !== undefined);
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

export function valueAt(house: HouseRules, path: readonly string[]): unknown {
  return path.reduce<unknown>((tree, key) => (tree as Tree | undefined)?.[key], house);
}

export type Branch = 'attackModes' | 'defenseModes';

/** House rules with a mode's fields replaced. One that is renamed keeps its place, and so its key in a fight. */
export function withMode(house: HouseRules, branch: Branch, from: string, to: string, fields: Tree): HouseRules {
  const modes = Object.entries({ ...house[branch], [from]: fields })
    .map(([name, mode]) => [name === from ? to : name, mode] as const)
    .filter(([, mode]) => Object.keys(mode).length > 0);
  return withValue(house, [branch], modes.length > 0 ? Object.fromEntries(modes) : undefined);
}
