// The changes on the bench, which are no part of the campaign until they are adopted.

import { create } from 'zustand';
import { attackModeSettings, attackModes, defenseModeSettings, defenseModes } from '../../../rules/data/modes.ts';
import type { HouseRules } from '../../../rules/data/ruleset.ts';
import { type About, settings } from '../../../rules/data/settings.ts';
import { valueAt, withValue } from '../../rules/house.ts';
import { tableStore } from '../../store/table.ts';

/** One value that a house rule may change. */
export interface Dial {
  /** A mode, or "Settings". */
  readonly group: string;
  readonly name: string;
  readonly path: readonly string[];
  readonly about: About;
  readonly standard: unknown;
}

function modeDials(branch: string, modes: Record<string, object>, fields: Readonly<Record<string, About>>): Dial[] {
  return Object.entries(modes).flatMap(([group, mode]) =>
    Object.entries(fields).map(([field, about]) => ({
      group,
      name: `${group}: ${about.label}`,
      path: [branch, group, field],
      about,
      standard: valueAt(mode, [field]),
    })),
  );
}

export const dials: readonly Dial[] = [
  ...modeDials('attackModes', attackModes, attackModeSettings),
  ...modeDials('defenseModes', defenseModes, defenseModeSettings),
  ...Object.entries(settings).map(([key, about]) => ({
    group: 'Settings',
    name: about.label,
    path: [key],
    about,
    standard: about.default,
  })),
];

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

export function dialsIn(draft: HouseRules): Dial[] {
  return dials.filter(({ path }) => valueAt(draft, path) !== undefined);
}

export function changedBy(draft: HouseRules, house: HouseRules): Dial[] {
  return dialsIn(draft).filter((dial) => readingOf(draft, dial) !== readingOf(house, dial));
}

/** A value that is back at its default is no house rule. */
export function adopting(draft: HouseRules, house: HouseRules): HouseRules {
  return changedBy(draft, house).reduce((rules, dial) => {
    const value = readingOf(draft, dial);
    return withValue(rules, dial.path, value === dial.standard ? undefined : value);
  }, house);
}
