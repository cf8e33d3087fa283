// Sorts the labels into creatures. A stat block may share its line with others, or be wrapped over several.

import { isCore, type Label } from './labels.ts';
import type { Page } from './page.ts';

const LONGEST_LEAD = 200;
const MOST_AHEAD = 16;

/** Each creature's labels, in order. Labels in a name or in a sentence belong to none. */
export function groupLabels(page: Page, found: readonly Label[]): Label[][] {
  const labels = withoutNames(page, found);
  const blocks: Label[][] = [];
  let open: Label[] | undefined;
  let held = new Set<string>();
  let waiting: Label[] = [];

  labels.forEach((label, index) => {
    const previous = labels[index - 1];
    if (previous && startsParagraphOfProse(page, previous, label)) [open, waiting] = [undefined, []];
    if (!isCore(label)) {
      (open ?? waiting).push(label);
      return;
    }
    const pool = open ?? waiting;
    const ahead = labelsAhead(page, pool, label);
    const first = pool[pool.length - ahead] ?? label;
    const isNew = !open || held.has(label.role);
    const heading = headingBefore(page, first, pool[pool.length - ahead - 1], isNew);
    if (heading === 'sure' || ((isNew || heading === 'likely') && hasPartner(page, labels, index))) {
      open = [...pool.splice(pool.length - ahead), label];
      held = new Set([label.role]);
      waiting = [];
      blocks.push(open);
    } else if (open && !isNew && !isInProse(page, open.at(-1)!, label)) {
      open.push(label);
      held.add(label.role);
    }
  });
  return blocks;
}

/** Drops the labels in a name such as "Level 3 Cultist:" or "Insect Swarm (2 HD):". */
function withoutNames(page: Page, labels: readonly Label[]): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    const lead = page.before(label.start, LONGEST_LEAD);
    const inLead = kept.slice(-4).filter(({ line }) => line === label.line);
    const isName =
      isCore(label) &&
      /^[^:;]+:$/.test(lead) &&
      label.start - page.startOf(label.line) < LONGEST_LEAD &&
      inLead.every((each) => each.end < label.start && (!isCore(each) || each.value !== undefined));
    if (isName) kept.length -= inLead.length;
    kept.push(label);
  }
  return kept;
}

/** After an empty line, a creature goes on only with a line that starts with a label. */
function startsParagraphOfProse(page: Page, previous: Label, label: Label): boolean {
  if (label.line - previous.line < 2) return false;
  const [, ...paragraphs] = page.plain.slice(previous.end, label.start).split(/\n *\n/);
  return paragraphs.some((paragraph) => /[\p{L}~]/u.test(paragraph));
}

/** How many of the last labels go with a creature that has `core` as its first AC, HD or hp. */
function labelsAhead(page: Page, labels: readonly Label[], core: Label): number {
  let onItsLine = 0;
  let next = core;
  for (let ahead = 0; ahead <= Math.min(labels.length, MOST_AHEAD); ahead++) {
    const previous = labels[labels.length - ahead - 1];
    if (previous?.valueLine !== next.line) {
      if (onItsLine === 0 && next.line === core.line) onItsLine = ahead;
      const isUnderTitle = previous?.valueLine !== next.line - 1 && (next === core || next.role === 'preamble');
      if (isUnderTitle || headingBefore(page, next, previous, false) === 'sure') return ahead;
    }
    if (!previous || isCore(previous) || previous.valueLine < next.line - 1) break;
    next = previous;
  }
  return onItsLine;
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
  return isNew && lead.endsWith('(') && lead.split(' ').length <= 5 && first.value === undefined ? 'sure' : 'likely';
}

/** One stat alone is a mention, as in "Special: sleep, up to HD 4". A creature has a second close behind. */
function hasPartner(page: Page, labels: readonly Label[], index: number): boolean {
  const label = labels[index]!;
  let previous = label;
  for (const next of labels.slice(index + 1, index + 12)) {
    const isNamed = next.line > previous.valueLine && /[\p{L}~][^;]*[:(]$/u.test(page.before(next.start, 60));
    if (isNamed || page.linesBetween(page.endOf(previous.valueLine), page.startOf(next.line)).length > 0) return false;
    if (isCore(next)) return next.role !== label.role;
    previous = next;
  }
  return false;
}

/** In "Special: heals hp 5 a day", the hit points are not the creature's own. */
function isInProse(page: Page, previous: Label, label: Label): boolean {
  const before = page.before(label.start, 40);
  const isProse = previous.role === 'prose' || previous.role === 'notes';
  return (
    (isProse || previous.valueLine < label.line) && before !== '' && !(isProse ? /;$/ : /[;,.()\]\d'"’”]$/).test(before)
  );
}
