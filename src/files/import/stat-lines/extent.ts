// Finds where each creature's name starts and its last stat ends, in the text between the labels.

import type { Label } from './labels.ts';
import type { Page, Span } from './page.ts';

export interface Block {
  readonly name: Span | undefined;
  readonly labels: readonly Label[];
  readonly end: number;
}

/** The creatures, and the lines and parts of lines that belong to none. */
export function layOut(page: Page, groups: readonly (readonly Label[])[]): { blocks: Block[]; loose: Span[] } {
  const blocks: Block[] = [];
  const loose: Span[] = [];
  const leave = (from: number, to: number): void => {
    for (const line of page.linesBetween(from, to)) loose.push(line);
  };
  let done = 0;
  let name = groups[0] && nameOf(page, groups[0][0]!, undefined);
  groups.forEach((labels, index) => {
    const first = labels[0]!;
    leave(done, name?.start ?? first.start);
    if (name) leave(name.end, first.start);
    const following = groups[index + 1]?.[0];
    const nextName = following && nameOf(page, following, labels.at(-1));
    const limit = nextName?.start ?? following?.start ?? page.text.length;
    const close = closingBracket(page, first, limit);
    const own = labels.filter(({ start }) => close === undefined || start < close);
    done = close ?? endOfValue(page, labels.at(-1)!, limit);
    blocks.push({ name, labels: own, end: done });
    name = nextName;
  });
  leave(done, page.text.length);
  return { blocks, loose };
}

const LINES_ABOVE = 12;
const SMALL_WORD = /^(of|the|and|in|on|a|an|de|von|x\d+)$/;

function nameOf(page: Page, first: Label, previous: Label | undefined): Span | undefined {
  if (previous && previous.valueLine === first.line) return nameAfterStats(page, previous.end, first.start);
  const from = previous ? page.endOf(previous.valueLine) : 0;
  const lines = page.linesBetween(from, first.start).slice(-LINES_ABOVE);
  const textOf = ({ start, end }: Span): string => page.plain.slice(start, end).trim();
  const [above, last] = [lines.at(-2), lines.at(-1)];
  if (last?.end !== first.start) return lines.findLast((line) => isTitle(textOf(line))) ?? last;
  // A sentence can be wrapped between the head count and the name.
  const isWrapped =
    above?.end === last.start - 1 && /^\p{Ll}.*\($/u.test(textOf(last)) && /[\p{L}\d]$/u.test(textOf(above));
  return isWrapped
    ? { start: above.start, end: last.end }
    : nameAfterStats(page, last.start, last.end, Boolean(previous));
}

/** The name after the end of another creature's stats on the same line, as in "…; D 1-6) and an ogre (". */
function nameAfterStats(page: Page, from: number, to: number, mayFollowStats: boolean = true): Span | undefined {
  const startsLine = from === page.startOf(page.lineOf(from));
  const lead = page.plain
    .slice(from, to)
    .trimEnd()
    .replace(/(?:\(\w{1,6}\))?[ :(-]{0,6}$/, '');
  const unopened = lead.includes(')') && !lead.includes('(') && !/^\W*\w{1,3}\)/.test(lead);
  if (startsLine && !(mayFollowStats && unopened)) return { start: from, end: to };
  const cut = Math.max(...['. ', ';', ')', '('].map((sign) => lead.lastIndexOf(sign)));
  const start = from + (cut < 0 ? lead.lastIndexOf(',') : cut) + 1;
  return start > from && /\p{L}/u.test(page.plain.slice(start, to)) ? { start, end: to } : undefined;
}

function isTitle(line: string): boolean {
  if (line.length > 80 || /[.;,!?]$/.test(line)) return false;
  const words = line.replace(/\(.*/, '').split(/[ ,]+/);
  return (
    /^(#|name ?:)/i.test(line) ||
    (/\p{Lu}/u.test(line) && words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORD.test(word)))
  );
}

/** Where the stats end, if they are all in brackets after the name. */
function closingBracket(page: Page, first: Label, limit: number): number | undefined {
  if (!page.before(first.start, 8).endsWith('(')) return undefined;
  let depth = 1;
  for (let position = first.start; position < limit; position++) {
    if (page.plain[position] === '(') depth++;
    if (page.plain[position] !== ')' || --depth > 0) continue;
    // In "Ogre (HD 4): AC 15", the stats go on.
    return /^ *:/.test(page.plain.slice(position + 1, position + 8)) ? undefined : position;
  }
  return undefined;
}

/** The end of the last label's line, or of the last line onto which its value is wrapped. */
function endOfValue(page: Page, label: Label, limit: number): number {
  // An attack with no label comes after a comma.
  const hasClauses = /, /.test(page.plain.slice(label.end, Math.min(limit, page.endOf(label.valueLine))));
  const inWords = hasClauses || ['attack', 'damage', 'prose', 'abilities'].includes(label.role);
  let line = page.lineOf(Math.min(label.end, limit));
  for (; page.startOf(line + 1) < limit; line++) {
    const ending = page.before(page.endOf(line), 80);
    const next = page.plain.slice(page.startOf(line + 1), Math.min(limit, page.endOf(line + 1))).trim();
    const isUnfinished = /([,(+/-]|\b(or|and)|\([^)]*)$/.test(ending) || /^([([]|\+ ?\d|-\d|\d*d\d)/.test(next);
    if (next === '' || !(isUnfinished || (inWords && /^\p{Ll}/u.test(next) && !ending.endsWith('.')))) break;
  }
  return Math.min(limit, page.endOf(line));
}
