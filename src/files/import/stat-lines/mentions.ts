// Stats that are of a creature which another's notes speak of, such as one that it summons.

import { LONGEST_ASIDE, LONGEST_LEAD } from './asides.ts';
import type { Label } from './labels.ts';
import type { Page, Span } from './page.ts';

/** "Their chief has HD 3", "a leader with AC 15". */
const IN_SENTENCE =
  /\p{L} (?:(?:has|have|having|gains?|gets?|becomes?)\b[^.:([]*|(?:with|is|are|as|of|at|and)(?: an?)? ?)$/u;
const SHORT_NAME = /^\s*(?:\d\S* |[\p{Lu}~])\S*(?: +\S+){0,5}\s*$/u;

/** Where the stats that begin at `first` lie, if they are a mention. `previous` is the last label of an open block. */
export function mentionAt(
  page: Page,
  first: Label,
  previous: Label | undefined,
  last: readonly Label[],
): Span | undefined {
  const close = page.closingAround(first.start, first.start + LONGEST_ASIDE);
  const lead = page.before(first.start, LONGEST_LEAD);
  const goesOn = close !== undefined && /^\W{0,3}\p{Ll}/u.test(page.plain.slice(close + 1, close + 6));
  const isMention =
    IN_SENTENCE.test(lead.slice(-60)) ||
    (goesOn && isTall(page, last)) ||
    (previous !== undefined && isInNotes(page, previous, first, lead));
  return isMention ? { start: first.start, end: close ?? page.endOf(first.valueLine) } : undefined;
}

/** A stat to each line, as in a bestiary. */
export function isTall(page: Page, labels: readonly Label[]): boolean {
  return labels.filter(({ start }) => page.opensLine(start)).length >= Math.max(3, labels.length / 2);
}

/** Whether nothing between two labels ends the one creature's notes and gives another's name. */
function isInNotes(page: Page, previous: Label, first: Label, lead: string): boolean {
  if (first.line > previous.valueLine)
    return first.line === previous.valueLine + 1 && /^\p{Ll}(?:[^ ;)]* ){4}.*:$/u.test(lead);
  const between = page.plain.slice(Math.max(previous.end, first.start - LONGEST_LEAD), first.start);
  const closesOther = between.split(/[)\]]/).length > between.replace(/[([]\s*$/, '').split(/[([]/).length;
  const [, afterBreak] = /^.*(?:\. |[;|)]|, (?=\p{Lu}))(.*)$/u.exec(between) ?? [];
  const isNamed = afterBreak !== undefined && SHORT_NAME.test(afterBreak.replace(/^\s*(and|with) |\($/g, ''));
  return !closesOther && !isNamed && !/\. .*\($/.test(between);
}
