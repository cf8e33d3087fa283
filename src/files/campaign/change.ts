// What undo keeps of an action. Of a list it keeps only the stretch that differs, since a library can be vast.

import type { Campaign, Foe, PreparedEncounter } from './campaign.ts';

interface Splice<Item> {
  readonly at: number;
  readonly removes: number;
  readonly adds: readonly Item[];
}

/** Turns one version of a campaign into another. */
export interface Patch extends Partial<Omit<Campaign, 'foes' | 'encounters'>> {
  readonly foes?: Splice<Foe>;
  readonly encounters?: Splice<PreparedEncounter>;
}

export interface Change {
  readonly undo: Patch;
  readonly redo: Patch;
}

export function changeOf(campaign: Campaign, parts: Partial<Campaign>): Change {
  // A part that was missing goes back to null, which JSON keeps.
  const before = Object.fromEntries(Object.keys(parts).map((part) => [part, campaign[part as keyof Campaign] ?? null]));
  return { undo: patchOf({ ...campaign, ...parts }, before), redo: patchOf(campaign, parts) };
}

function patchOf(from: Campaign, { foes, encounters, ...others }: Partial<Campaign>): Patch {
  return {
    ...others,
    ...(foes && { foes: spliceOf(from.foes, foes) }),
    ...(encounters && { encounters: spliceOf(from.encounters, encounters) }),
  };
}

function spliceOf<Item>(from: readonly Item[], to: readonly Item[]): Splice<Item> {
  const shared = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shared && from[start] === to[start]) start++;
  while (start + end < shared && from.at(-1 - end) === to.at(-1 - end)) end++;
  return { at: start, removes: from.length - start - end, adds: to.slice(start, to.length - end) };
}

/** The parts that a patch replaces. */
export function patched(campaign: Campaign, { foes, encounters, ...others }: Patch): Partial<Campaign> {
  return {
    ...others,
    ...(foes && { foes: spliced(campaign.foes, foes) }),
    ...(encounters && { encounters: spliced(campaign.encounters, encounters) }),
  };
}

function spliced<Item>(items: readonly Item[], { at, removes, adds }: Splice<Item>): Item[] {
  return items.slice(0, at).concat(adds, items.slice(at + removes));
}

/** The campaign after a patch, less the foes and encounters that it leaves alone and that so need no checking. */
export function touchedBy(campaign: Campaign, patch: Patch): Campaign {
  return { ...campaign, ...patch, foes: patch.foes?.adds ?? [], encounters: patch.encounters?.adds ?? [] };
}
