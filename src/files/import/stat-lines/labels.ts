// Finds the labels in pasted text: AC, HD, #AT, Special and the rest.

import { InputError } from '../../../base/input-error.ts';
import { limits } from '../../../base/limits.ts';
import { grouped } from '../../../base/words.ts';
import { scoreRowAt } from '../values/scores.ts';
import type { Page, Span } from './page.ts';
import { type Role, type Term, termAt, WORD } from './vocabulary.ts';

/** A label. Its value starts where it ends, unless the two are read together, as in `19 hp`. */
export interface Label extends Span {
  readonly role: Role;
  readonly line: number;
  /** The next line, if the text was wrapped just after the label. */
  readonly valueLine: number;
  readonly value?: string;
}

const AFTER = /(\.?[ ]{0,8}[:=])?(\.?)[\s|]{0,40}/y;
const FIGURE = /^(?:[-+] ?)?[\d½¼]|^d\d/i;
const FIGURE_FIRST = /(?:^|[\n;,:(|] ?| [-/] )(\d{1,4}(?:[+-]\d{1,2}|\/\d)?)\s?$/;

/** The stats that make a creature. */
export function isCore({ role }: Pick<Label, 'role'>): boolean {
  return role === 'ac' || role === 'ascendingAc' || role === 'descendingAc' || role === 'hd' || role === 'hp';
}

export function findLabels(page: Page): Label[] {
  const labels: Label[] = [];
  const words = new RegExp(WORD);
  for (let word = words.exec(page.plain); word; word = words.exec(page.plain)) {
    const start = word.index;
    const row = scoreRowAt(page.plain, start);
    const found = row ? undefined : termAt(page.plain, start, word[0]);
    const label = row
      ? spanning(page, 'scores', start, start + row.length, row)
      : found && labelAt(page, { start, end: found.end }, found.term, labels.at(-1));
    if (found || label) words.lastIndex = (label ?? found)!.end;
    if (label && labels.push(label) > limits.importLabels)
      throw new InputError(`It is past the limit of ${grouped(limits.importLabels)} stats in one import.`);
  }
  return labels;
}

function spanning(page: Page, role: Role, start: number, end: number, value?: string): Label {
  return { role, start, end, line: page.lineOf(start), valueLine: page.lineOf(end), value };
}

function labelAt(page: Page, word: Span, { role, needs }: Term, previous: Label | undefined): Label | undefined {
  if (role === 'none') return undefined;
  if (/\d/.test(page.plain[word.start - 1] ?? '')) return valueFirst(page, role, word, previous);
  AFTER.lastIndex = word.end;
  const [gap, colon, stop] = AFTER.exec(page.plain)!;
  const label = spanning(page, role, word.start, word.end + gap.length);
  if (needs === 'nothing') return label;
  const [before, written] = [page.before(word.start, 40), page.plain.slice(word.start, word.end)];
  const opensClause = /[;,|]$/.test(before);
  // The figure after "…takes damage." starts something else.
  const endsSentence = written.length > 4 && !colon && (stop !== '' || (gap.includes('\n') && /[\w)]$/.test(before)));
  const hasFigure = FIGURE.test(page.plain.slice(label.end, label.end + 4)) && (!endsSentence || isCore(label));

  if (needs === 'only figure') return hasFigure && !/\p{L}$/u.test(before) ? label : undefined;
  if (colon && isQualified(page, label, before))
    return { ...label, start: page.plain.lastIndexOf(before, word.start - before.length) };
  // "Weapon:" is a label, but the end of "Living Weapon:" is not.
  if (colon) return hasFigure || !/\p{L}$/u.test(before) || previous?.valueLine === label.line ? label : undefined;
  if (written.length === 1) {
    const isInWords = previous?.role === 'attack' || /^(by|weapon)/.test(page.plain.slice(label.end, label.end + 6));
    const isClause = opensClause && (hasFigure || isInWords);
    return (isClause || (hasFigure && written === 'D')) && isDamageMark(page, word) ? label : undefined;
  }
  if (before === '' && isRowOfBlock(page, label, previous)) return label;
  if (needs === 'colon') return undefined;
  const first = (!hasFigure || gap.includes('\n')) && valueFirst(page, role, word, previous);
  if (first) return first;
  if (hasFigure) return label;
  const isBold = page.text[word.end] === '*' && previous?.valueLine === label.line;
  const isMarked = isBold || (isCore(label) ? /[:(]$/.test(before) : /^[A-Z]{2}$/.test(written));
  return needs === 'clause' && (opensClause || isMarked) ? label : undefined;
}

/** "Size/Type:", "Base Speed: 30" and "Total Hit Dice: 3" start with a word of the label, and not with a name. */
function isQualified(page: Page, label: Label, before: string): boolean {
  if (/^(?:base|total|average|avg\.?|typical|[a-z]+\/)$/i.test(before)) return true;
  if (isCore(label) || !/^[A-Z][a-z]+$/.test(before)) return false;
  const rest = page.plain.slice(label.end, Math.min(page.endOf(label.line), label.end + 200));
  return /^[\d+]/.test(rest) && !/[,;:]|\b(AC|HD|HP)\b/i.test(rest);
}

/** D is damage, but not in the dice "d6", the saves "SV D 12" or the scores "W 16, D 9". */
function isDamageMark({ plain }: Page, { start, end }: Span): boolean {
  const isDie = !/^(\s|\d+-\d)/.test(plain.slice(end, end + 5));
  return !isDie && !/(\b(sv|saves?|throws?):?|\bw\s?\d+,?)[\s|]*$/i.test(plain.slice(Math.max(0, start - 12), start));
}

/** Whether a word that starts its line has a value beside it, and a stat starts the line above as well. */
function isRowOfBlock(page: Page, label: Label, previous: Label | undefined): boolean {
  if (label.valueLine !== label.line || label.end === page.text.length) return false;
  // In lower case, it is more likely the rest of a line that was wrapped.
  if (/\p{Ll}/u.test(page.plain[label.start]!) && !/\p{Ll}/u.test(page.plain[previous?.start ?? 0]!)) return false;
  const isTableRow = page.text[page.startOf(label.line)] === '|';
  return isTableRow || (previous?.valueLine === label.line - 1 && page.opensLine(previous.start));
}

/** `19 hp` is a stat of its own, but not in `HD 4 (19 hp)`, `bite (1 hp)`, `Damage: 1 hp` or `3 hp per round`. */
function valueFirst(page: Page, role: Role, word: Span, previous: Label | undefined): Label | undefined {
  if (role !== 'hp' && role !== 'hd' && role !== 'ac') return undefined;
  const lead = page.plain.slice(Math.max(0, word.start - 40), word.start);
  const value = FIGURE_FIRST.exec(lead)?.[1];
  const [, closer] = /^ ?(?:each ?)?([;,.()|:\n]|$)/i.exec(page.plain.slice(word.end, word.end + 8)) ?? [];
  if (value === undefined || closer === undefined) return undefined;
  const label = spanning(page, role, page.plain.lastIndexOf(value, word.start), word.end, value);
  const isInBrackets = /\([\d,\s]*$/.test(lead) && (closer === ')' || previous?.valueLine === label.valueLine);
  const isOtherSize = isInBrackets && closer === ')' && role === 'hd' && previous?.role === 'hp';
  return (isInBrackets && !isOtherSize) || (previous && previous.end >= label.start) ? undefined : label;
}
