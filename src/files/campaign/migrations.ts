// The one chain of migrations. Files, IndexedDB, undo history, unsaved actions and copies on disk all pass through it.

import { isRecord } from '../validate.ts';
import type { Json, Migration } from './migration.ts';
import { toFormat2 } from './to-format-2.ts';

/** The first turns format 1 into format 2, and so on. Adding one is all that it takes to make a new format. */
const migrations: readonly Migration[] = [toFormat2];

export const formatVersion: number = migrations.length + 1;

/** Brings what an older format stored up to date. Nothing here throws: damage is left for validation to name. */
export interface Upgrade {
  /** A campaign, or any of its parts. */
  parts(parts: Json): Json;
  /** A list of log entries. */
  log(entries: Json): Json;
  /** What undo keeps: a patch, and a change, which is a patch each way. */
  patch(patch: Json): Json;
  change(change: Json): Json;
}

export function upgradeFrom(version: number, chain: readonly Migration[] = migrations): Upgrade {
  const due = chain.slice(version - 1);
  const parts: Rewrite = (older) => due.reduce(migrateParts, older);
  const splice = (part: string): Rewrite => inFields({ adds: (items) => parts({ [part]: items })[part] });
  const state = aroundPlaces((older) => parts({ state: older }).state);
  const patch = inFields({
    rules: (rules) => parts({ rules }).rules,
    state,
    foes: splice('foes'),
    encounters: splice('encounters'),
  });
  return {
    parts,
    log: (entries) => due.reduce(migrateLog, entries),
    patch,
    change: inFields({ undo: patch, redo: patch }),
  };
}

type Rewrite = (value: Json) => Json;

/** In a patch, a number stands for a combatant who is unchanged. A migration is shown only the others. */
function aroundPlaces(rewrite: Rewrite): Rewrite {
  const isPlace = (each: unknown): boolean => typeof each === 'number';
  return (older) => {
    if (!Array.isArray(older?.combatants)) return rewrite(older);
    const newer = rewrite({ ...older, combatants: older.combatants.filter((each: Json) => !isPlace(each)) });
    const others = [...newer.combatants];
    return { ...newer, combatants: older.combatants.map((each: Json) => (isPlace(each) ? each : others.shift())) };
  };
}

function migrateParts(parts: Json, { state, rules, sheet }: Migration): Json {
  return inFields({
    state: guarded(state),
    rules: guarded(rules),
    foes: inEach(inFields({ sheet: guarded(sheet) })),
    encounters: inEach(inFields({ combatants: inEach(guarded(sheet)) })),
  })(parts);
}

function migrateLog(entries: Json, { event }: Migration): Json {
  const events: Rewrite = (list) => (Array.isArray(list) ? list.flatMap(guarded(event)) : list);
  return inEach(inFields({ events }))(entries);
}

/** A value that its migration chokes on stays as it is, so that it costs nothing but itself. */
function guarded(migrate: Rewrite | undefined): Rewrite {
  return (value) => {
    try {
      return migrate && isRecord(value) ? migrate(value) : value;
    } catch {
      return value;
    }
  };
}

export function inEach(rewrite: Rewrite): Rewrite {
  return (list) => (Array.isArray(list) ? list.map((item) => rewrite(item)) : list);
}

/** Rewrites those of the fields that are there. */
export function inFields(rewrites: Readonly<Record<string, Rewrite>>): Rewrite {
  return (record) => {
    if (!isRecord(record)) return record;
    const present = Object.entries(rewrites).filter(([field]) => field in record);
    return { ...record, ...Object.fromEntries(present.map(([field, rewrite]) => [field, rewrite(record[field])])) };
  };
}
