import { InputError } from '../../../base/input-error.ts';
import { limits } from '../../../base/limits.ts';
import { grouped } from '../../../base/words.ts';
import { plainSigns } from '../values/text.ts';

/** Text in quotation marks, as JSON writes it. The mark after `MV 12"` opens nothing. */
const QUOTED = /(?<=^|: )"(?:[^"\\\n]|\\.){0,50000}"(?=[:;]| *$)/gm;
/** Emphasis, a bullet or the edge of a table at the start of a line, and the tags of HTML. */
export const DECORATION: RegExp =
  /[*_`\\]+|^(?:[ \t]{0,20}(?:[|•▶►▪●◦>]|[-+–](?=[ \t]+[\p{L}*_#]))){1,3}|<\/?(?:br|[biup]|em|strong|span|div|li|ul|t[dhr]|table|tbody|h\d)(?: [^<>\n]{0,200})?\/?>/gmu;
const NOTES = /(?<=(?:^|; )Notes: )[^\n]+/gm;

/** Pasted text, with a plain copy of the same length in which to look for labels. */
export class Page {
  readonly text: string;
  /** Decoration is blanked out, and so is whatever is quoted or follows "Notes:". */
  readonly plain: string;
  private readonly starts: number[] = [0];
  private lastLine = 0;

  constructor(text: string) {
    this.text = text;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) this.starts.push(end + 1);
    const long = this.starts.findIndex((start, line) => this.endOf(line) - start > limits.statLineLength);
    if (long >= 0) throw tooLong(`line ${long + 1}: `);
    const blank = (hidden: string): string => '~'.repeat(hidden.length);
    this.plain = plainSigns(text.replace(QUOTED, blank).replace(NOTES, blank)).replace(DECORATION, (signs) =>
      ' '.repeat(signs.length),
    );
  }

  /** Counted from 0. */
  lineOf(position: number): number {
    // Most questions are about the same line as the last one.
    if (this.startOf(this.lastLine) <= position && position <= this.endOf(this.lastLine)) return this.lastLine;
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.starts[middle]! <= position) low = middle;
      else high = middle - 1;
    }
    this.lastLine = low;
    return low;
  }

  startOf(line: number): number {
    return this.starts[line] ?? this.text.length + 1;
  }

  endOf(line: number): number {
    return this.startOf(line + 1) - 1;
  }

  /** The plain text just before a position on its line. It is cut short, so that a long line is not read many times. */
  before(position: number, most: number): string {
    return this.plain.slice(Math.max(this.startOf(this.lineOf(position)), position - most), position).trim();
  }

  opensLine(position: number): boolean {
    return this.before(position, 40) === '';
  }

  startsParagraph({ start }: Span): boolean {
    const line = this.lineOf(start);
    return line === 0 || this.textOf({ start: this.startOf(line - 1), end: start }) === '';
  }

  textOf({ start, end }: Span): string {
    return this.plain.slice(start, end).trim();
  }

  /** Where the bracket at `open` is closed, if that is before `limit`. */
  closing(open: number, limit: number): number | undefined {
    const [opener, closer] = this.plain[open] === '[' ? '[]' : '()';
    let depth = 0;
    for (let position = open; position < Math.min(limit, open + limits.statLineLength); position++) {
      if (this.plain[position] === opener) depth++;
      if (this.plain[position] === closer && --depth === 0) return position;
    }
    return undefined;
  }

  /** Where the stats that begin at `start` end, if they are all in brackets after a name. */
  closingAround(start: number, limit: number): number | undefined {
    const opener = /[([]$/.exec(this.before(start, 8))?.[0];
    const close = opener === undefined ? undefined : this.closing(this.plain.lastIndexOf(opener, start), limit);
    // In "Ogre (HD 4): AC 15", the stats go on.
    return close === undefined || /^ *:/.test(this.plain.slice(close + 1, close + 8)) ? undefined : close;
  }

  /** "line 3" or "lines 3–4". */
  placeOf({ start, end }: Span): string {
    const [first, last] = [this.lineOf(start) + 1, this.lineOf(Math.max(start, end - 1)) + 1];
    return first === last ? `line ${first}` : `lines ${first}–${last}`;
  }

  /** The parts of each line between two positions that have a letter or a figure in them. */
  linesBetween(from: number, to: number): Span[] {
    const lines: Span[] = [];
    for (let line = this.lineOf(from); this.startOf(line) < to; line++) {
      const [start, end] = [Math.max(from, this.startOf(line)), Math.min(to, this.endOf(line))];
      if (/[\p{L}\p{N}~]/u.test(this.plain.slice(start, end))) lines.push({ start, end });
    }
    return lines;
  }
}

export function tooLong(place: string): InputError {
  return new InputError(
    `${place}It is past the limit of ${grouped(limits.statLineLength)} characters for a stat line.`,
  );
}

export interface Span {
  readonly start: number;
  readonly end: number;
}
