// Sorts the labels into creatures. A stat block may share its line with others, or be wrapped over several.

import { isInProse, LONGEST_LEAD, withoutNames, withoutRemarks } from './asides.ts';
import { isCore, type Label } from './labels.ts';
import { kindOfLine } from './lines.ts';
import { mentionAt } from './mentions.ts';
import type { Page, Span } from './page.ts';

const MOST_AHEAD = 16;

export interface Grouping {
  /** Each creature's labels, in order. Labels in a name or in a sentence belong to none. */
  readonly groups: readonly (readonly Label[])[];
  /** The stats of creatures that another's notes only speak of. */
  readonly mentions: readonly Span[];
}

export function groupLabels(page: Page, found: readonly Label[]): Grouping {
  const labels = withoutRemarks(page, withoutNames(page, found));
  const blocks: Label[][] = [];
  let open: Label[] | undefined;
  let held = new Set<string>();
  let waiting: Label[] = [];
  const mentions: Span[] = [];

  labels.forEach((label, index) => {
    if (label.start < (mentions.at(-1)?.end ?? 0)) return;
    const previous = labels[index - 1];
    if (previous && startsParagraphOfProse(page, previous, label)) [open, waiting] = [undefined, []];
    if (!isCore(label)) {
      (open ?? waiting).push(label);
      return;
    }
    const pool = open ?? waiting;
    const ahead = labelsAhead(page, pool, label);
    const first = pool[pool.length - ahead] ?? label;
    const before = pool[pool.length - ahead - 1];
    const isNew = !open || held.has(label.role);
    const heading = headingBefore(page, first, before, isNew);
    if (heading === 'sure' || ((isNew || heading === 'likely') && hasPartner(page, labels, index))) {
      const own = [...pool.splice(pool.length - ahead), label];
      const mention = blocks.length > 0 && mentionAt(page, first, open && before, blocks.at(-1)!);
      if (mention) mentions.push(mention);
      else {
        [open, held, waiting] = [own, new Set([label.role]), []];
        blocks.push(own);
      }
    } else if (open && !isNew && !isInProse(page, open.at(-1)!, label)) {
      open.push(label);
      held.add(label.role);
    }
  });
  return { groups: blocks.map((block) => withoutProse(page, block)), mentions };
}

function withoutProse(page: Page, labels: readonly Label[]): Label[] {
  const kept: Label[] = [];
  for (const label of labels)
    if (kept.length === 0 || isCore(label) || !isInProse(page, kept.at(-1)!, label)) kept.push(label);
  return kept;
}

/** After an empty line, a creature goes on only with a line that starts with a label, or is a stat of some other kind. */
function startsParagraphOfProse(page: Page, previous: Label, label: Label): boolean {
  if (label.line - previous.line < 2) return false;
  const [, ...paragraphs] = page.plain.slice(previous.end, label.start).split(/\n *\n/);
  const isOther = (paragraph: string): boolean =>
    paragraph !== paragraphs.at(-1) && paragraph.length < 80 && kindOfLine(paragraph.trim()) === 'field';
  return paragraphs.some((paragraph) => /[\p{L}~]/u.test(paragraph) && !isOther(paragraph));
}

/** How many of the last labels go with a creature that has `core` as its first AC, HD or hp: all since its name. */
function labelsAhead(page: Page, labels: readonly Label[], core: Label): number {
  let onItsLine = 0;
  let next = core;
  for (let ahead = 0; ahead <= Math.min(labels.length, MOST_AHEAD); ahead++) {
    const previous = labels[labels.length - ahead - 1];
    if (!previous || isNameBetween(page, previous, next)) return ahead;
    if (previous.valueLine !== next.line && next.line === core.line) onItsLine = ahead;
    if (isCore(previous)) break;
    next = previous;
  }
  return onItsLine;
}

function isNameBetween(page: Page, previous: Label, next: Label): boolean {
  if (previous.valueLine === next.line)
    return /[.;)][^.;)]*\p{L} ?[([]$/u.test(page.plain.slice(Math.max(previous.end, next.start - 80), next.start));
  if (next.line - previous.valueLine > MOST_AHEAD) return true;
  const isWrapped = /[,;(]$/.test(page.before(page.endOf(next.line - 1), 8));
  const lead = page.before(next.start, LONGEST_LEAD);
  if (isWrapped ? headingBefore(page, next, previous, false) === 'sure' : /^[^;)]*[\p{L}~][^;]*$/u.test(lead))
    return true;
  return page.linesBetween(page.endOf(previous.valueLine), page.startOf(next.line)).some((line) => {
    const kind = kindOfLine(page.textOf(line));
    return kind === 'title' || (kind === 'prose' && page.lineOf(line.start) > previous.valueLine + 1);
  });
}

/** Whether what comes before a label on its line is a name. */
function headingBefore(
  page: Page,
  first: Label,
  previous: Label | undefined,
  isNew: boolean,
): 'sure' | 'likely' | 'no' {
  if (previous?.valueLine === first.line) return 'no';
  const lead = page.before(first.start, LONGEST_LEAD);
  if (/[\p{L}~][^;]*:$/u.test(lead.slice(-60)) || /^[^;]*[\d)]:$/.test(lead)) return 'sure';
  if (!/^[^\p{L}~(]*[\p{Lu}~]/u.test(lead) || /[;,]$/.test(lead)) return 'no';
  const isBracketed = /[([]$/.test(lead) && lead.split(' ').length <= 5;
  return isNew && isBracketed && first.value === undefined ? 'sure' : 'likely';
}

/** One stat alone is a mention, as in "Special: sleep, up to HD 4". A creature has a second close behind. */
function hasPartner(page: Page, labels: readonly Label[], index: number): boolean {
  const label = labels[index]!;
  let previous = label;
  for (const next of labels.slice(index + 1, index + 12)) {
    if (next.line > previous.valueLine) {
      const between = page.linesBetween(page.endOf(previous.valueLine), page.startOf(next.line));
      const isTall = page.opensLine(previous.start) && page.opensLine(next.start) && between.length <= 6;
      const isNextName = (line: Span): boolean =>
        page.startsParagraph(line) && kindOfLine(page.textOf(line)) === 'title';
      const isApart = between.some((line) => !isTall || isNextName(line));
      if (isApart || /[\p{L}~][^;]*[:(]$/u.test(page.before(next.start, 60))) return false;
    }
    if (isCore(next)) return next.role !== label.role;
    previous = next;
  }
  return false;
}
