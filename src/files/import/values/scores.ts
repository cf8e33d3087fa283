// All six scores in a row: "S 12, I 10, W 16, D 9, C 11, Ch 13", or a line of headings above a line of figures.

const NAME = '(?:str|dex|con|int|wis|cha|chr)[a-z]{0,9}';
const FIGURE = String.raw`(?:[-+]?\d{1,2}(?:/\d\d)?(?: ?\([-+]?\d{1,2}\))?|-(?![-\d]))`;
const HEADED = new RegExp(
  String.raw`(?:${NAME}[\s|]{1,30}){6}(?:[\s|:]*-{2,}){0,6}[\s|:]{0,30}${FIGURE}(?:[\s|]{1,30}${FIGURE}){5}`,
  'iy',
);
const LETTERED = new RegExp(String.raw`S:?\s?${FIGURE}(?:[,;]?\s{1,2}(?:I|W|D|Ch|CH|Co|C):?\s?${FIGURE}){5}`, 'y');

const START = /str|s[:\s\d+-]/iy;

export function scoreRowAt(text: string, start: number): string | undefined {
  START.lastIndex = start;
  if (!START.test(text)) return undefined;
  [HEADED.lastIndex, LETTERED.lastIndex] = [start, start];
  return (HEADED.exec(text) ?? LETTERED.exec(text))?.[0];
}

const STATS = { s: 'str', d: 'dex', i: 'int', ch: 'cha' } as const;
type Score = (typeof STATS)[keyof typeof STATS];

/** The text of each score that the rules use, and the others for the notes. */
export function readScoreRow(row: string): { scores: Partial<Record<Score, string>>; rest: string } {
  const figures = row.replace(/-{2,}/g, '').match(new RegExp(FIGURE, 'g')) ?? [];
  const scores: Partial<Record<Score, string>> = {};
  const others: string[] = [];
  row.match(/[a-z]+/gi)!.forEach((name, at) => {
    const stat = STATS[/^ch|^./.exec(name.toLowerCase())![0] as keyof typeof STATS];
    if (stat) scores[stat] = figures[at];
    else others.push(`${name} ${figures[at]}`);
  });
  return { scores, rest: others.join(', ') };
}

/** The old monster books rate Intelligence in words, each a band of scores. This is the middle of it, rounded down. */
const RATINGS = {
  non: 0,
  animal: 1,
  semi: 3,
  low: 6,
  av: 9,
  very: 11,
  high: 13,
  exc: 15,
  genius: 17,
  supra: 19,
  god: 21,
};

/** The score of "Very", "Semi-" or "Genius (17-18)". Of "Low to average" it is the first. */
export function ratedIntelligence(text: string): number | undefined {
  return Object.entries(RATINGS).find(([word]) => text.toLowerCase().startsWith(word))?.[1];
}
