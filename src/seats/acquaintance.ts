// What the players call those whom they have seen. The GM's own numbers count hidden copies, so none of them is used.

import { limits } from '../base/limits.ts';
import { freeName, kindOf, numberedName } from '../base/names.ts';
import { isCharacter } from '../files/campaign/campaign.ts';
import type { Acquaintance, Known } from '../files/campaign/known.ts';
import type { Combatant, State } from '../rules/state/state.ts';

export const nothingKnown: Known = { met: [], count: 0, settled: 0, namesUsed: [], round: 0, ahead: [], log: [] };

export function inSight({ hidden, absent }: Combatant): boolean {
  return !hidden && !absent;
}

/** A character who sits out is out of sight, but no stranger. */
export function hasPublicName(each: Combatant): boolean {
  return !each.hidden && (!each.absent || isCharacter(each));
}

export function publicId({ number }: Acquaintance): string {
  return `@${number}`;
}

/** What the players call someone in sight, if the GM might not know whom they meant. */
export function aliasOf({ met }: Known, { id, name }: Pick<Combatant, 'id' | 'name'>): string | null {
  const alias = met.find((each) => each.id === id && !each.away)?.calledBy ?? name;
  return copyOf(alias).number === copyOf(name).number ? null : alias;
}

/** `known`, with a name and a number for everyone whom the players can now see. */
export function acquainted(before: Known, { combatants, fight }: State): Known {
  const known = withoutGlimpses(before, combatants);
  const earlier = new Map(known.met.map((each) => [each.id, each]));
  const shown = combatants.filter(hasPublicName);
  const met = recognised(shown, earlier);
  const strangers = shown.filter(({ id }) => !met.has(id));
  const remembered = fight ? known.namesUsed : [];
  const names = namesFor(strangers, calledBy(met), remembered);
  let { count, settled } = known;
  for (const each of strangers) {
    const { id, name } = each;
    const was = earlier.get(id);
    // A foe who takes another name out of sight is in disguise, and an id must not give that away.
    const kept = was && (!was.away || isCharacter(each)) ? was : { number: ++count, conditions: [] };
    met.set(id, { id, name, number: kept.number, calledBy: names.get(id)!, conditions: kept.conditions, away: false });
    if (isCharacter(each)) settled = count;
  }
  const away = (id: string): Acquaintance[] => (earlier.has(id) ? [{ ...earlier.get(id)!, away: true }] : []);
  return {
    ...known,
    met: combatants.flatMap(({ id }) => met.get(id) ?? away(id)),
    count,
    settled: fight ? count : settled,
    namesUsed: fight ? [...new Set([...remembered, ...calledBy(met)])] : [],
  };
}

function calledBy(met: ReadonlyMap<string, Acquaintance>): string[] {
  return [...met.values()].map((each) => each.calledBy);
}

/** To hide foes before any play is to prepare a scene. Those set out since are then met afresh, and leave no gap. */
function withoutGlimpses(known: Known, combatants: readonly Combatant[]): Known {
  const { met, settled } = known;
  const glimpsed = new Set(met.flatMap(({ id, number }) => (number > settled ? id : [])));
  if (combatants.every((each) => !glimpsed.has(each.id) || hasPublicName(each))) return known;
  return { ...known, met: met.filter(({ id }) => !glimpsed.has(id)), count: settled };
}

/** Those who keep the name that they had. Whoever has stayed in sight has first claim on one. */
function recognised(
  shown: readonly Combatant[],
  earlier: ReadonlyMap<string, Acquaintance>,
): Map<string, Acquaintance> {
  const met = new Map<string, Acquaintance>();
  const taken = new Set<string>();
  const claims = shown.flatMap((each) => (earlier.has(each.id) ? { each, was: earlier.get(each.id)! } : []));
  for (const { each, was } of claims.sort((a, b) => Number(a.was.away) - Number(b.was.away))) {
    const same = isCharacter(each) ? each.name === was.name : copyOf(each.name).kind === copyOf(was.name).kind;
    if (!same || taken.has(was.calledBy)) continue;
    const conditions = was.conditions.filter((name) => each.conditions.some((borne) => borne.name === name));
    met.set(each.id, { ...was, name: each.name, conditions, away: false });
    taken.add(was.calledBy);
  }
  return met;
}

/** A foe is numbered on from the highest of its kind that the players have in mind, unless it is the only one. */
function namesFor(
  strangers: readonly Combatant[],
  inUse: readonly string[],
  remembered: readonly string[],
): Map<string, string> {
  const names = new Map<string, string>();
  const taken = new Set(inUse);
  const give = (id: string, name: string): void => {
    const free = freeName(name, (each) => taken.has(each));
    names.set(id, free);
    taken.add(free);
  };
  for (const { id, name } of strangers.filter(isCharacter)) give(id, name);

  const highest = new Map<string, number>();
  for (const { kind, number } of [...taken, ...remembered].map(copyOf))
    highest.set(kind, Math.max(highest.get(kind) ?? 0, number));
  const foes = strangers.flatMap((each) => (isCharacter(each) ? [] : { id: each.id, ...copyOf(each.name) }));
  // In the GM's order, so that the two sets of numbers agree wherever nothing has been hidden.
  for (const { id, kind } of foes.toSorted((a, b) => a.number - b.number)) {
    const number = (highest.get(kind) ?? 0) + 1;
    const alone = number === 1 && foes.every((other) => other.id === id || other.kind !== kind);
    highest.set(kind, number);
    give(id, alone ? kind : numberedName(kind, number));
  }
  return names;
}

/** One with no number is the first of its kind. "Prisoner 24601" counts no copies, and is a name like any other. */
export function copyOf(name: string): { kind: string; number: number } {
  const { kind, number } = kindOf(name);
  return number === null || number > limits.combatants ? { kind: name, number: 1 } : { kind, number };
}
