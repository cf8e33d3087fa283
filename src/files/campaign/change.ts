// What undo keeps of an action: only what differs, since a library or a table can be vast.

import { dequal } from 'dequal/lite';
import type { Combatant, State } from '../../rules/state/state.ts';
import type { Campaign, Foe, PreparedEncounter } from './campaign.ts';

interface Splice<Item> {
  readonly at: number;
  readonly removes: number;
  readonly adds: readonly Item[];
}

/** Anyone who stays as they are is given by their place in the state that it is laid over. */
type StatePatch = Omit<State, 'combatants'> & { readonly combatants: readonly (Combatant | number)[] };

/** Turns one version of a campaign into another. */
export interface Patch extends Partial<Omit<Campaign, 'state' | 'foes' | 'encounters'>> {
  readonly state?: StatePatch;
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

function patchOf(from: Campaign, { state, foes, encounters, ...others }: Partial<Campaign>): Patch {
  return {
    ...others,
    ...(state && { state: statePatchOf(from.state, state) }),
    ...(foes && { foes: spliceOf(from.foes, foes) }),
    ...(encounters && { encounters: spliceOf(from.encounters, encounters) }),
  };
}

function statePatchOf({ combatants }: State, to: State): StatePatch {
  const places = new Map(combatants.map(({ id }, place) => [id, place]));
  const placeIfSame = (each: Combatant): Combatant | number => {
    const place = places.get(each.id);
    return place !== undefined && dequal(combatants[place], each) ? place : each;
  };
  return { ...to, combatants: to.combatants.map(placeIfSame) };
}

function spliceOf<Item>(from: readonly Item[], to: readonly Item[]): Splice<Item> {
  const shared = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shared && from[start] === to[start]) start++;
  while (start + end < shared && from.at(-1 - end) === to.at(-1 - end)) end++;
  return { at: start, removes: from.length - start - end, adds: to.slice(start, to.length - end) };
}

/** The parts that a patch replaces. */
export function patched(campaign: Campaign, { state, foes, encounters, ...others }: Patch): Partial<Campaign> {
  return {
    ...others,
    ...(state && { state: patchedState(campaign.state, state) }),
    ...(foes && { foes: spliced(campaign.foes, foes) }),
    ...(encounters && { encounters: spliced(campaign.encounters, encounters) }),
  };
}

function patchedState({ combatants }: State, patch: StatePatch): State {
  return {
    ...patch,
    combatants: patch.combatants.map((each) => (typeof each === 'number' ? combatants[each]! : each)),
  };
}

function spliced<Item>(items: readonly Item[], { at, removes, adds }: Splice<Item>): Item[] {
  return items.slice(0, at).concat(adds, items.slice(at + removes));
}

/** The campaign after a patch, less the foes and encounters that it leaves alone and that so need no checking. */
export function touchedBy(campaign: Campaign, { foes, encounters, ...others }: Patch): Campaign {
  return { ...campaign, ...patched(campaign, others), foes: foes?.adds ?? [], encounters: encounters?.adds ?? [] };
}
