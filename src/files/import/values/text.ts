import { InputError } from '../../../base/input-error.ts';
import { quote } from '../../../base/names.ts';

/** A value from the start of some text, and the text that is left. */
export interface Part<Value> {
  readonly value: Value;
  readonly rest: string;
}

/** Typeset signs as their plain forms, one for one, so that positions stay the same. */
export function plainSigns(text: string): string {
  return text
    .replace(/[‐-―−]/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/[^\S\n ]|[\u200b\u2060]/g, ' ');
}

/** On one line, with single spaces and no control characters. */
export function squeezed(text: string): string {
  return text.replace(/[\s\p{Cc}\u200b\u2060]+/gu, ' ').trim();
}

/** Without any of `signs` at either end. A pattern anchored at the end would take quadratic time. */
export function trimmed(text: string, leading: string, trailing: string = leading): string {
  let [start, end] = [0, text.length];
  while (start < end && leading.includes(text[start]!)) start++;
  while (end > start && trailing.includes(text[end - 1]!)) end--;
  return text.slice(start, end);
}

/** What is left of a clause, or nothing if it is only punctuation. */
export function remainder(text: string): string {
  return /[\p{L}\p{N}]/u.test(text) ? trimmed(text, ' ,;.:)]|*', ' ,;.:([|') : '';
}

const LONGEST_EXCERPT = 240;

/** A passage that was not used, at enough length for the user to see whether it mattered. */
export function excerpt(text: string): string {
  return `“${squeezed(text.slice(0, LONGEST_EXCERPT))}${text.length > LONGEST_EXCERPT ? '…' : ''}”`;
}

/** A spreadsheet may write 34 as 34.0, 34,00 or 3.4E+01. */
export function plainFigure(text: string): string {
  return plainSigns(text)
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/^([+-]?\d+)[.,]0{1,2}$/, '$1')
    .replace(/^-?\d(\.\d+)?E\+\d\d$/, (figure) => String(Number(figure)));
}

/** Empty, or one of the ways in which a table says "nothing". */
export function isBlank(text: string): boolean {
  return /^([-–—]*|n\/a|none|nil)$/i.test(text);
}

export function unreadable(stat: string, text: string, advice: string): InputError {
  return new InputError(`${stat} ${quote(text)} cannot be read. ${advice}`);
}

/** Whether the number before `rest` goes on, as in "12.5" or a spreadsheet's "2-Jan", and so was not all read. */
export function runsOn(rest: string): boolean {
  return /^(\d|[.,:]\d|[-+/][a-z\d]|%|[de]\+?\d|[½¼]| ?[x×] ?\d)/i.test(rest);
}

export function readFigure(stat: string, text: string): Part<number> {
  const [digits] = /^[+-]?\d{1,9}/.exec(text) ?? [];
  const rest = text.slice(digits?.length);
  if (digits === undefined || runsOn(rest)) throw unreadable(stat, text, 'It must be a whole number.');
  return { value: Number(digits) + 0, rest };
}

/** The text inside quotation marks, or undefined if it is not all in them. */
export function unquoted(text: string): string | undefined {
  if (!text.startsWith('"') || !text.endsWith('"')) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const NUMBER_WORDS: readonly string[] = 'one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);
