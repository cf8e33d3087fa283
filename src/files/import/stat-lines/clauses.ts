// Cuts a block into labels and their values.

import { remembered } from '../../../base/remembered.ts';
import { type CellKind, headings, plainFields, plainStats, type Stat } from '../stats.ts';
import { remainder, squeezed, trimmed, unquoted } from '../values/text.ts';
import { isProse } from './asides.ts';
import { type Block, endOfValue } from './extent.ts';
import type { Label } from './labels.ts';
import { DECORATION, type Page } from './page.ts';
import type { Role } from './vocabulary.ts';

export interface Clause {
  readonly role: Role;
  readonly label: string;
  readonly value: string;
  /** What came after the value and before the next label. */
  readonly extra: string;
}

const FIGURE = /^[-+−–]?\d+(?:\/\d\d(?!\d))?(?![\d/-]|\.\d)(?: ?\([+-]?\d+%?\))?/;
/** A spaced dash may part two stats, and so may a slash, though among attacks that parts two blows. */
const DASH = / [-–—](?= \p{L}|$)| \/$| \/(?<=^\S{1,20} \/)(?= \p{L})/gu;
const FIRST_CLAUSE = /^(?:\([^()]*\)|[^,;]|,(?= ?[\d+-]+(?![\d +-]*[a-z×])))*/i;
/** A stat that we have no label for, such as "EXP 200". Among the damage it would be a mighty blow. */
const UNKNOWN_STAT = /[;,] ?\p{Lu}[\p{L}. ]{0,24}[: ] ?\d{1,9}(?=[;,]|$)/u;

const kinds: Partial<Record<Role, CellKind>> = {
  ...Object.fromEntries(plainFields.map((field) => [field, plainStats[field][0]])),
  weapon: 'text',
  modes: 'names',
  manifested: 'names',
  int: 'number',
  attackBonus: 'number',
  baseAttack: 'number',
};

export function clausesOf(page: Page, { labels, end }: Pick<Block, 'labels' | 'end'>): Clause[] {
  return labels.map((label, index) => clauseOf(page, label, labels[index + 1]?.start ?? end));
}

export function isStat(role: Role): role is Stat {
  return role in headings;
}

function clauseOf(page: Page, found: Label, limit: number): Clause {
  const { role, start, end } = found;
  const label = trimmed(cleaned(page.text.slice(start, end)), ' ', ' ;');
  const written = trimmed(page.text.slice(end, limit), ' \n', role === 'notes' ? ' \n' : ' \n;');
  const exact = unquoted(written) ?? (role === 'notes' ? written : undefined);
  if (exact !== undefined) return { role, label, value: exact, extra: '' };
  // With a stat to each line, a line that we have no label for is no part of the value above it.
  const isTall = page.lineOf(limit) > found.valueLine + 1 && page.opensLine(start) && page.opensLine(limit);
  const stop = isTall && !isProse(found) ? endOfValue(page, found, limit) : limit;
  const words = cleaned(page.text.slice(end, stop));
  const text = trimmed(
    kinds[role] === 'text' || kinds[role] === 'names' ? words : words.replace(DASH, ';'),
    ' ;',
    words.includes('(') ? ' ,;.([{}' : ' ,;.()[{}',
  );
  const value = found.value === undefined ? valueIn(text, role) : '';
  let extra = remainder(found.value === undefined ? text.slice(value.length) : text.replace(/^each/i, ''));
  if (stop < limit)
    for (const line of page.linesBetween(stop, limit))
      extra += `${extra && '; '}${remainder(cleaned(page.text.slice(line.start, line.end)))}`;
  return found.value === undefined ? { role, label, value, extra } : { role, label: '', value: found.value, extra };
}

/** Most stats have a notation that shows where they stop. The others stop at their figure or at the next clause. */
function valueIn(text: string, role: Role): string {
  if (role === 'other') return FIRST_CLAUSE.exec(text)![0];
  if (role === 'damage') return text.split(UNKNOWN_STAT, 1)[0]!;
  const kind = kinds[role];
  if (kind === undefined) return text;
  return (kind === 'text' ? undefined : FIGURE.exec(text)?.[0]) ?? text.split(';', 1)[0]!;
}

/** On one line, with no emphasis. The bar between two cells parts them as a semicolon would. */
export const cleaned: (text: string) => string = remembered((text) =>
  squeezed(text.replace(DECORATION, (signs) => (signs.startsWith('<br') ? '; ' : '')).replace(/ ?\|/g, ';')),
);
