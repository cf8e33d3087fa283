import type { AcKind } from '../imported.ts';
import type { Remarks } from '../remarks.ts';
import { type Part, runsOn, unreadable } from './text.ts';

export interface ArmorClass {
  /** Ascending, unless it is bare. */
  readonly value: number;
  /** It is 10 or less, and nothing says which way it runs. */
  readonly bare: boolean;
}

/** The two figures of `7 [12]` add up to this, and so do THAC0 and the attack bonus. */
export const DESCENDING_BASE: number = 19;
export const HIGHEST_DESCENDING: number = 10;

export function bothReadings(ac: number): Record<AcKind, number> {
  return { ascending: ac, descending: DESCENDING_BASE - ac };
}

const FIGURES = /^(-? ?\d{1,3})(?: ?\[ ?\+?(-?\d{1,3}) ?\]| ?\( ?(-?\d{1,3}) ?\)| ?\/ ?(-?\d{1,3})(?:\/\d{1,3})?)?/;
const KIND = /^ ?[([]?(asc|desc)(?:ending)?\b\.?[)\]]?/i;

const WORN =
  /^(?:as |like )?(?:(none|unarmou?red)|(leather)|(chain)|(plate))(?: ?mail| armou?r)?( ?(?:\+|and|&|with) ?(?:a )?shield)?/i;
const WORN_AC = [10, 12, 14, 16];

/** Reads `15`, `7 [12]`, `15 (11)`, `7 (descending)` or `as chain`. `labelled` is what its heading or label says. */
export function readArmorClass(text: string, labelled: AcKind | undefined, remarks: Remarks): Part<ArmorClass> {
  const [worn, ...kinds] = WORN.exec(text) ?? [];
  if (worn !== undefined) {
    const value = WORN_AC[kinds.findIndex(Boolean)]! + (kinds.at(-1) ? 1 : 0);
    return {
      value: remarks.assume({ value, bare: false }, `AC ${worn} is taken as ${value}.`),
      rest: text.slice(worn.length),
    };
  }
  const [figures, first, bracketed, ...others] = FIGURES.exec(text) ?? [];
  const after = text.slice(figures?.length);
  if (figures === undefined || runsOn(after) || /^ ?\[/.test(after))
    throw unreadable('The AC', text, 'Write it like 15 or 7 [12].');
  const [said = '', word] = KIND.exec(after) ?? [];
  const kind = word ? (word.toLowerCase() === 'asc' ? 'ascending' : 'descending') : labelled;
  const rest = after.slice(said.length);
  const sure = (value: number): Part<ArmorClass> => ({ value: { value, bare: false }, rest });
  const ac = Number(first!.replace(' ', '')) + 0;

  if (bracketed !== undefined) {
    const reversed = ac > HIGHEST_DESCENDING && Number(bracketed) < HIGHEST_DESCENDING;
    return sure(reversed ? remarks.assume(ac, `In AC ${figures}, the ascending one is ${ac}.`) : Number(bracketed));
  }
  const second = Number(others.find((other) => other !== undefined));
  const isPair = [DESCENDING_BASE, DESCENDING_BASE + 1].includes(ac + second) && second > HIGHEST_DESCENDING;
  if (isPair) return sure(remarks.assume(second, `In AC ${figures}, the ascending one is ${second}.`));
  if (!Number.isNaN(second)) remarks.assume(ac, `Of AC ${figures}, the first is used.`);
  if (kind === 'descending') {
    const { descending } = bothReadings(ac);
    return sure(remarks.assume(descending, `Descending AC ${ac} is ${descending} here.`));
  }
  return { value: { value: ac, bare: !kind && ac <= HIGHEST_DESCENDING }, rest };
}
