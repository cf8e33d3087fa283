import type { Ruleset } from '../rules/data/ruleset.ts';
import { withMarkedModes } from '../text/modes.ts';
import { methodOf, premiseOf, subjectOf } from './answers/method.ts';
import type { Block, Section } from './answers/section.ts';

export type { Block, Section };

/** The playtest report as plain data, for the page, the app and the docs to lay out. */
export interface Report {
  readonly title: string;
  /** Which rules were studied. */
  readonly subject: string;
  /** What the verdicts take as given. */
  readonly premise: string;
  /** Each section's verdict, with its range. */
  readonly headlines: readonly string[];
  readonly sections: readonly Section[];
  /** The builds assumed, how the figures were computed, and their limits. */
  readonly method: readonly Block[];
}

export function reportOf(given: Ruleset, sections: readonly Section[]): Report {
  const rules = withMarkedModes(given);
  return {
    title: 'Microlite75 psionics, playtested',
    subject: subjectOf(rules),
    premise: premiseOf(rules),
    headlines: sections.map(({ verdict, range }) => `${verdict} ${range}`),
    sections,
    method: methodOf(rules),
  };
}
