// Finds where each creature's name starts and its last stat ends, in the text between the labels.

import { isProse } from './asides.ts';
import type { Label } from './labels.ts';
import { isKeyed, kindOfLine } from './lines.ts';
import type { Page, Span } from './page.ts';
import { settled, type Title, titleAmong } from './titles.ts';

export interface Block {
  readonly title: Title | undefined;
  readonly labels: readonly Label[];
  /** Where the stats end. */
  readonly end: number;
  /** The lines such as "Poison: save or sleep" that follow them. */
  readonly traits: Span;
  /** All else, up to the next creature. */
  readonly description: Span;
}

const LINES_ABOVE = 60;
const LONGEST_TRAITS = 10_000;

/** The creatures, and the lines and parts of lines that belong to none. */
export function layOut(page: Page, groups: readonly (readonly Label[])[]): { blocks: Block[]; loose: Span[] } {
  const titles = titlesOf(page, groups);
  const loose: Span[] = [];
  const leave = (from: number, to: number): void => {
    for (const line of page.linesBetween(from, to)) loose.push(line);
  };
  let done = 0;
  const blocks = groups.map((labels, index) => {
    const [title, first] = [titles[index], labels[0]!];
    leave(done, title?.name.start ?? first.start);
    if (title) leave(title.name.end, first.start);
    const limit = titles[index + 1]?.name.start ?? groups[index + 1]?.[0]?.start ?? page.text.length;
    const close = page.closingAround(first.start, limit);
    const own = close === undefined ? labels : labels.filter(({ start }) => start < close);
    const end = close ?? endOfValue(page, labels.at(-1)!, limit);
    done = close ?? endOfTraits(page, end, limit);
    return { title, labels: own, end, traits: { start: end, end: done }, description: { start: done, end: limit } };
  });
  leave(done, page.text.length);
  return { blocks, loose };
}

function titlesOf(page: Page, groups: readonly (readonly Label[])[]): (Title | undefined)[] {
  const titles = groups.map((labels, index) => titleOf(page, labels[0]!, groups[index - 1]?.at(-1)));
  const doubtful = [...groups.keys()].filter(
    (index) => titles[index]?.rivals?.length && isBareColumn(page, groups[index]!),
  );
  const chosen = settled(
    page,
    doubtful.map((index) => titles[index]!),
  );
  // Elsewhere the nearest is the name, and only a title just above it is worth a word.
  const sure = titles.map(
    (title): Title | undefined =>
      title && { name: title.name, rivals: title.rivals?.filter(({ end }) => end + 1 === title.name.start) },
  );
  for (const [place, index] of doubtful.entries()) sure[index] = chosen[place];
  return sure;
}

/** A stat to each line, and no colons. */
function isBareColumn(page: Page, labels: readonly Label[]): boolean {
  return labels.every(({ start, end }) => page.opensLine(start) && !page.plain.slice(start, end).includes(':'));
}

function titleOf(page: Page, first: Label, previous: Label | undefined): Title | undefined {
  if (previous && previous.valueLine === first.line) return nameAfterStats(page, previous.end, first.start);
  const from = previous ? page.endOf(previous.valueLine) : 0;
  const lines = page.linesBetween(from, first.start).slice(-LINES_ABOVE);
  const [above, last] = [lines.at(-2), lines.at(-1)];
  if (last?.end !== first.start) return titleAmong(page, lines);
  const lead = page.textOf(last);
  // In "Stats: AC 12" or "Large beast; AC 12", the name is further up.
  const isOpening = above && kindOfLine(lead.replace(/[;,]$/, '')) === (/[;,]$/.test(lead) ? 'kind' : 'section');
  const title = isOpening ? titleAmong(page, lines.slice(0, -1)) : undefined;
  if (title) return title;
  // A sentence can be wrapped between the head count and the name.
  const isWrapped =
    above?.end === last.start - 1 && /^\p{Ll}.*[([]$/u.test(lead) && /[\p{L}\d]$/u.test(page.textOf(above));
  return isWrapped
    ? { name: { start: above.start, end: last.end } }
    : nameAfterStats(page, last.start, last.end, Boolean(previous));
}

/** The name after the end of another creature's stats on the same line, as in "…; D 1-6) and an ogre (". */
function nameAfterStats(page: Page, from: number, to: number, mayFollowStats: boolean = true): Title | undefined {
  const startsLine = from === page.startOf(page.lineOf(from));
  const lead = page.plain
    .slice(from, to)
    .trimEnd()
    .replace(/(?:\(\w{1,6}\))?[ :([-]{0,6}$/, '');
  const unopened = lead.includes(')') && !lead.includes('(') && !/^\W*\w{1,3}\)/.test(lead);
  if (startsLine && !(mayFollowStats && unopened)) return { name: { start: from, end: to } };
  const cut = Math.max(...['. ', ';', '|', ')', ']', '('].map((sign) => lead.lastIndexOf(sign)));
  const start = from + (cut < 0 ? lead.lastIndexOf(',') : cut) + 1;
  return start > from && /\p{L}/u.test(page.plain.slice(start, to)) ? { name: { start, end: to } } : undefined;
}

/** The end of a label's line, or of the last line onto which its value is wrapped. */
export function endOfValue(page: Page, label: Label, limit: number): number {
  // An attack with no label comes after a comma.
  const hasClauses = /, /.test(page.plain.slice(label.end, Math.min(limit, page.endOf(label.valueLine))));
  const inWords = hasClauses || isProse(label) || ['attack', 'damage', 'abilities', 'modes'].includes(label.role);
  let line = page.lineOf(Math.min(label.end, limit));
  for (; page.startOf(line + 1) < limit; line++) {
    const ending = page.before(page.endOf(line), 80);
    const next = page.textOf({ start: page.startOf(line + 1), end: Math.min(limit, page.endOf(line + 1)) });
    const isUnfinished = /([,(+/×-]|\b(or|and)|\([^)]*)$/.test(ending) || /^([([×]|\+ ?\d|-\d|\d*d\d)/.test(next);
    if (next === '' || !(isUnfinished || (inWords && /^\p{Ll}/u.test(next) && !ending.endsWith('.')))) break;
  }
  return Math.min(limit, page.endOf(line));
}

const HAS_RULE = /^[^.]{1,60}\( ?(?:\d*d\d|dc \d|save)[^.]*\.?$/i;

function endOfTraits(page: Page, from: number, limit: number): number {
  let end = from;
  for (const line of page.linesBetween(from, Math.min(limit, from + LONGEST_TRAITS))) {
    const text = page.textOf(line);
    const isWrapped = end > from && line.start === end + 1 && /^\p{Ll}|^\d/u.test(text);
    if (isWrapped || isKeyed(text) || HAS_RULE.test(text)) end = line.end;
    else if (kindOfLine(text) !== 'section') break;
  }
  return end;
}
