// The changes on the bench, which are no part of the campaign until they are adopted.

import { create } from 'zustand';
import { valueAt, withValue } from '../../../rules/data/house-paths.ts';
import {
  attackModeSettings,
  attackModes,
  defenseModeSettings,
  defenseModes,
  plainAttack,
  plainDefense,
} from '../../../rules/data/modes.ts';
import type { HouseRules } from '../../../rules/data/ruleset.ts';
import { type About, settings } from '../../../rules/data/settings.ts';
import { tableStore } from '../../store/table.ts';

/** One value that a house rule may change. */
export interface Dial {
  /** A mode, or "Settings". */
  readonly group: string;
  readonly name: string;
  readonly path: readonly string[];
  readonly about: About;
  /** Undefined for what an added mode must give. */
  readonly standard: unknown;
}

const kinds = [
  ['attackModes', attackModes, plainAttack, attackModeSettings],
  ['defenseModes', defenseModes, plainDefense, defenseModeSettings],
] as const;

/** Those of the modes that `house` adds are among them. */
export function dialsUnder(house: HouseRules): Dial[] {
  const ofModes = kinds.flatMap(([branch, posted, plain, fields]) =>
    Object.keys({ ...posted, ...house[branch] }).flatMap((group) =>
      Object.entries<About>(fields).map(([field, about]) => ({
        group,
        name: `${group}: ${about.label}`,
        path: [branch, group, field],
        about,
        standard: (Object.hasOwn(posted, group) ? posted[group]! : plain)[field as never],
      })),
    ),
  );
  const ofSettings = Object.entries(settings).map(([key, about]) => ({
    group: 'Settings',
    name: about.label,
    path: [key],
    about,
    standard: about.default,
  }));
  return [...ofModes, ...ofSettings];
}

export const useDraft = create<HouseRules>(() => ({}));

// What is tried in one campaign is not to be adopted by another.
tableStore.subscribe((now, before) => now?.head.id !== before?.head.id && useDraft.setState({}, true));

/** Undefined takes the dial off the bench. */
export function turn({ path }: Dial, value: unknown): void {
  useDraft.setState((draft) => withValue(draft, path, value), true);
}

export function readingOf(house: HouseRules, { path, standard }: Dial): unknown {
  return valueAt(house, path) ?? standard;
}

/** A mode that has since been taken out of `house` leaves the bench with it. */
export function dialsIn(draft: HouseRules, house: HouseRules): Dial[] {
  return dialsUnder(house).filter(({ path }) => valueAt(draft, path) !== undefined);
}

export function changedBy(draft: HouseRules, house: HouseRules): Dial[] {
  return dialsIn(draft, house).filter((dial) => readingOf(draft, dial) !== readingOf(house, dial));
}

/** A value that is back at its default is no house rule. */
export function adopting(draft: HouseRules, house: HouseRules): HouseRules {
  return changedBy(draft, house).reduce((rules, dial) => {
    const value = readingOf(draft, dial);
    return withValue(rules, dial.path, value === dial.standard ? undefined : value);
  }, house);
}
