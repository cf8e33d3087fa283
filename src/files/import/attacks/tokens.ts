// The pieces that an attack is written in.

import { remembered } from '../../../base/remembered.ts';

const DIE = String.raw`(?:\d{1,3} ?d ?|d)\d{1,4}(?!\d)`;
const RANGE = String.raw`\d{1,3} ?(?:--?|to) ?\d{1,3}(?:\+\d{1,3})?(?![\dd])`;
const AMOUNT = String.raw`(?:${DIE}(?:\+${DIE}|[+-]\d+(?![\dd]))*|${RANGE}|\d{1,5})`;
const TIME = String.raw`(?:combat |melee )?(?:rounds?|rds?|rnds?|turns?|minutes?|mins?|hours?|hrs?|days?)\b`;
const SCORE = String.raw`(?:str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)\b`;
const SAVE = String.raw`(?:(?:fort(?:itude)?|ref(?:lex)?|will|presence|${SCORE}) )?sav(?:es?|ing throws?)\b`;
const FEET = String.raw` ?-?(?:ft\b\.?|feet\b|foot\b|['’′])`;
const QUOTED = String.raw`"(?:[^"\\]|\\.){0,600}"`;

/** "2d4 turns". */
export const DURATION: RegExp = new RegExp(String.raw`(?<![\d/])(${AMOUNT}) ?(${TIME})`, 'i');

/** Each is looked for only in a text that has its clue, and most have none. The first that fits is taken. */
// biome-ignore format: a table
const phrases = [
  ['quoted', '"', QUOTED],
  ['inflicts', 'inflicts', String.raw`inflicts: (?:${QUOTED}|[^,()"]){1,200}(?:\([^()]{0,200}\))?`],
  ['perDay', 'day', String.raw`(?:\d{1,5}|once|twice|thrice)(?: ?[x×]| times)? ?(?:/|per|a) ?day\b`],
  ['charges', 'charge', String.raw`\d{1,5} charges?\b`],
  ['cost', 'costs', String.raw`costs \d{1,4} hp\b`],
  ['speed', 'speed', String.raw`(?:strike )?speed \d{1,3}\b`],
  ['noRoll', 'roll', String.raw`no (?:attack )?roll\b`],
  ['psionicHeal', 'heals', String.raw`heals ${AMOUNT} psionic(?: damage)?\b`],
  ['heal', 'heals', `heals ${AMOUNT}`],
  ['psionicDamage', 'psionic', String.raw`${AMOUNT} psionic(?: damage)?\b`],
  ['burst', 'burst|radius', String.raw`\d{1,6}${FEET}[ -]?(?:burst|radius)\b|(?:burst|radius):? \d{1,6}(?:${FEET})?`],
  ['cone', 'cone', String.raw`cone\b`],
  ['distance', `\\d${FEET}`, String.raw`(?:(?:range|reach):? )?(?:\d{1,6}['’′]?[/-]){0,5}\d{1,6}${FEET}(?: range\b)?`],
  ['distance', String.raw`range|\d/\d\d`, String.raw`range:? \d{1,6}(?:/\d{1,6}){0,2}(?![\d"”])|[1-9]\d/\d{2,3}/\d{2,3}\b`],
  // Whatever follows "save" is about the save, up to the next stop: its "or" is no choice of attacks.
  ['remark', 'sav|dc', String.raw`(?:(?:dc ?\d+ )?${SAVE}|dc ?\d)(?:vs\.|[^,;.()]){0,200}`],
  ['remark', String.raw`\d ?(?:%|r[odn]|tu|m[ie]|h[or]|day|co|po|of|st|de|in|wi|ch|le)`, String.raw`${AMOUNT} ?(?:${TIME}|%|(?:points? )?(?:of )?${SCORE}|levels?\b)`],
  ['remark', '/ ?[a-z]', String.raw`/ ?(?:${TIME}|hd\b|level\b)[^,;()]{0,100}`],
] as const;

const basics = {
  dice: DIE,
  range: RANGE,
  times: String.raw`\d{1,3} ?[x×](?![a-z])|up to \d{1,2}(?![\dd])|(?:two|three|four|five|six|seven|eight)(?= [a-z]+s\b)`,
  repeat: String.raw`[x×] ?\d{1,3}(?![\dd])`,
  bonus: String.raw`(?:[+-]|\+ (?=\d+ ?(?:[(,/]|to hit|melee|ranged|$)))\d{1,3}(?![\d%]|d\d)(?:/[+-]\d{1,3}){0,9}(?: (?:to[ -]hit|(?:melee|ranged|missile)(?: touch)?)\b)?`,
  number: String.raw`\d{1,9}`,
  or: String.raw`or\b(?![-'’])|;`,
  and: String.raw`(?:and|plus|then)\b(?![-'’])|[,&+/]`,
  open: String.raw`\(|\[(?= ?(?:${DIE}|${RANGE} ?\]))`,
  close: String.raw`[)\]]`,
};

type TokenKind = (typeof phrases)[number][0] | keyof typeof basics | 'word';

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const clued = phrases.map(([kind, clue, pattern]) => ({
  kind,
  clue: new RegExp(clue),
  pattern: new RegExp(pattern, 'y'),
}));
const basicKinds = Object.keys(basics) as TokenKind[];
const BASIC = new RegExp(`(${Object.values(basics).join(')|(')})`, 'y');
const WORD = /\p{L}[\p{L}\p{M}'’-]{0,80}/uy;

/** Signs that mean nothing here, such as a colon or a full stop, are passed over. */
export const tokenise: (text: string) => readonly Token[] = remembered(scan);

function scan(written: string): Token[] {
  // Patterns that ignore case take several times longer to compile.
  const text = written.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  const possible = clued.filter(({ clue }) => clue.test(text));
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; ) {
    const token = text[start] === ' ' ? undefined : tokenAt(text, start, possible);
    if (token) tokens.push({ kind: token.kind, text: written.slice(start, token.end), start, end: token.end });
    start = token?.end ?? start + 1;
  }
  return tokens;
}

function tokenAt(text: string, start: number, possible: typeof clued): Pick<Token, 'kind' | 'end'> | undefined {
  for (const { kind, pattern } of possible) {
    pattern.lastIndex = start;
    if (pattern.test(text)) return { kind, end: pattern.lastIndex };
  }
  BASIC.lastIndex = start;
  const basic = BASIC.exec(text);
  const kind = basic && basicKinds[basic.indexOf(basic[0], 1) - 1];
  if (kind) return { kind, end: kind === 'dice' ? endOfSum(text, BASIC.lastIndex) : BASIC.lastIndex };
  WORD.lastIndex = start;
  return WORD.test(text) ? { kind: 'word', end: WORD.lastIndex } : undefined;
}

const TERM = new RegExp(String.raw`([+-]\d+(?![\d%d]))|(?: ?\+ ?| plus )${DIE}| ?[+-] ?\d+`, 'y');
/** After "1d4 + 1", these show that the 1 is not more damage. So does the "(1d6)" of a further attack. */
const OTHERWISE = new RegExp(
  [
    String.raw`[\d%]| ?d ?\d| ?[x×] | ?/ ?[a-z]`,
    String.raw` ?(?:(?:hp|points?|pts?\.?|damage) ?)?(?:of |per |/)(?:${SCORE}|\d* ?${TIME})`,
    String.raw` (?:points?\b(?! of damage)|${SCORE}|levels?\b|to hit|${TIME}|poison|if\b|on\b)`,
    String.raw` [a-z ]{1,20}\( ?${DIE}`,
  ].join('|'),
  'y',
);
const MOST_TERMS = 12;

/** Where the terms that are added to a first handful of dice end. */
function endOfSum(text: string, from: number): number {
  let end = from;
  for (let terms = 0; terms < MOST_TERMS; terms++) {
    TERM.lastIndex = end;
    const [term, isClosedUp] = TERM.exec(text) ?? [];
    if (term === undefined) break;
    OTHERWISE.lastIndex = TERM.lastIndex;
    const isLast = /^ ?([).,]|$)/.test(text.slice(TERM.lastIndex, TERM.lastIndex + 2));
    if (!isClosedUp && !isLast && OTHERWISE.test(text)) break;
    end += term.length;
  }
  return end;
}
