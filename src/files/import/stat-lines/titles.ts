// Picks a creature's name from the lines above its stats.

import { kindOfLine } from './lines.ts';
import type { Page, Span } from './page.ts';

export interface Title {
  readonly name: Span;
  /** Lines just above it that look as much like a name, from the top down. */
  readonly rivals?: readonly Span[];
}

/** The nearest line that looks like a name. With none, the nearest that is least unlike one. */
export function titleAmong(page: Page, lines: readonly Span[]): Title | undefined {
  const texts = lines.map((line) => page.textOf(line));
  const kinds = texts.map(kindOfLine);
  const at = kinds.lastIndexOf('title');
  if (at >= 0) {
    const prose = kinds.lastIndexOf('prose', at);
    const isPlain = !isMarked(page, lines[at]!) && texts[at]!.includes(' ');
    const rivals = lines.filter((_, index) => isPlain && prose < index && index < at && kinds[index] === 'title');
    return { name: lines[at]!, rivals };
  }
  const isShort = (text: string): boolean => text.split(' ').length <= 5 && !/[.,;]$/.test(text);
  const name = [
    kinds.findLastIndex((kind, index) => kind === 'prose' && isShort(texts[index]!)),
    kinds.indexOf('kind'),
    kinds.lastIndexOf('prose'),
    kinds.indexOf('field'),
  ].find((index) => index >= 0);
  return name === undefined ? undefined : { name: lines[name]! };
}

/** A heading, a line in bold or capitals, or one that says that it is the name. */
function isMarked(page: Page, { start, end }: Span): boolean {
  const line = page.text.slice(start, end).trim();
  return /^(#+ |\*\*[^*]+\*\*$|(name|title) ?:)/i.test(line) || !/\p{Ll}/u.test(line);
}

/**
 * Where stats have no colons, one that we have no label for looks like a name: "Haunts Old Mines". Lines that start
 * alike in several creatures are such stats. Of the rest, the name is the one that is marked or opens the paragraph.
 */
export function settled(page: Page, titles: readonly Title[]): Title[] {
  const wordsOf = (line: Span): string[] =>
    page
      .textOf(line)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [''];
  const uses = new Map<string, number>();
  for (const { name, rivals = [] } of titles)
    for (const key of new Set([...rivals, name].map((line) => wordsOf(line)[0]!)))
      uses.set(key, (uses.get(key) ?? 0) + 1);

  return titles.map(({ name, rivals = [] }) => {
    const all = [...rivals, name];
    const own = all.filter((line) => uses.get(wordsOf(line)[0]!) === 1);
    const nearest = own.at(-1) ?? name;
    const above = own.findLast((line) => isMarked(page, line) || page.startsParagraph(line)) ?? nearest;
    // Under "Bears", "Black Bear" is a name.
    const isOfItsKind = wordsOf(above).some((word) => word.startsWith(wordsOf(nearest).at(-1)!));
    const chosen = isOfItsKind ? nearest : above;
    return { name: chosen, rivals: own.filter((line) => line !== chosen) };
  });
}
