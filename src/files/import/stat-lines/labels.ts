// Finds the labels in pasted text: AC, HD, #AT, Special and the rest.

import { InputError } from '../../../base/input-error.ts';
import { limits } from '../../../base/limits.ts';
import { grouped } from '../../../base/words.ts';
import { headings, plainFields, type Stat } from '../stats.ts';
import type { Page, Span } from './page.ts';

/** `prose` runs on in words, `preamble` comes before the AC in a tall block, and neither they nor `other` are used. */
export type Role = Stat | 'prose' | 'preamble' | 'other';

/** A label. Its value starts where it ends, unless the value came first, as in `19 hp`. */
export interface Label extends Span {
  readonly role: Role;
  readonly line: number;
  /** The next line, if the text was wrapped just after the label. */
  readonly valueLine: number;
  readonly value?: string;
}

/** What must go with a word for it to be a label, and not part of a name or a sentence. A colon always does. */
type Needs = 'nothing' | 'figure' | 'clause' | 'colon';

/** A space in a spelling stands for any spacing, or none. */
const spellings: readonly (readonly [Role, Needs, string])[] = [
  ['ascendingAc', 'figure', 'aac|ascending ac|ascending armou?r class'],
  ['descendingAc', 'figure', 'dac|descending ac'],
  ['ac', 'clause', 'ac|a\\.c\\.|armou?r class'],
  ['hd', 'clause', 'hd|h\\.d\\.|hit dice|hit die'],
  ['hp', 'clause', 'hps?|h\\.p\\.|hit points?|htk'],
  ['level', 'figure', 'level|lvl|lv'],
  ['thac0', 'figure', 'thac[0oø]'],
  ['attackBonus', 'figure', 'attack bonus|ab|bab|bhb'],
  ['attack', 'nothing', '# at(?:tacks?|ks?|t)?|atks?|att|(?:no\\.?|number) of attacks'],
  ['attack', 'clause', 'attacks?'],
  ['attack', 'colon', 'melee'],
  ['weapon', 'colon', 'weapons?'],
  ['damage', 'clause', 'damage/attack|damage|dmg|dam'],
  ['damage', 'figure', 'dg|d(?=[ \\n:]|\\d+-\\d)'],
  ['weaponSpeed', 'figure', 'strike speed'],
  ['mind', 'figure', 'mind'],
  ['int', 'figure', 'int'],
  ['cha', 'figure', 'cha|charisma'],
  ['abilities', 'figure', '(?:psionic )?abilities'],
  ['prose', 'clause', 'special (?:attacks?|defen[cs]es?|abilities|qualities)|special|sa|sd|sq|sp'],
  ['prose', 'colon', 'equipment|gear|possessions|spells|traits|description|psionic ability|attack/defense modes'],
  [
    'preamble',
    'colon',
    'frequency|(?:no\\.?|number) (?:appearing|enc\\.?|encountered)|climate/terrain|organi[sz]ation',
  ],
  ['preamble', 'colon', 'activity cycle|diet|intelligence|treasure(?: type)?|alignment|size|type'],
  ['other', 'clause', 'mv|move(?:ment)?|speed|sv|saves? as|saving throws?|saves?|ml|morale|al|sz|tt|mr|na|init'],
  ['other', 'figure', 'cl/xp|hde/xp|challenge level/xp|level/x\\.?p\\.? value|xp value|xp|cr|str|dex|con|wis'],
  ['other', 'colon', 'magic resistance|% in lair|hoard class'],
  ...plainFields.map((field) => [field, 'colon', headings[field][0]] as const),
];

// Longest first, so that "MIND bonus" is not taken for "MIND".
const kinds = spellings
  .flatMap(([role, needs, words]) => words.split(/\|(?![^(]*\))/).map((word) => ({ role, needs, word })))
  .map((kind) => ({ ...kind, word: kind.word.replace(/ (?![^[]*\])/g, '\\s{0,3}') }))
  .sort((a, b) => Number(b.word.includes('\\s')) - Number(a.word.includes('\\s')));

const WORD = new RegExp(
  `(?<![\\p{L}\\p{N}'’#])(?:${kinds.map(({ word }) => `(${word})`).join('|')})(?![\\p{L}'’])`,
  'giu',
);
const AFTER = /(\.?[ ]{0,8}[:=])?\.?\s{0,40}/y;
const FIGURE = /^(?:[-+] ?)?[\d½¼]|^d\d/i;
const FIGURE_FIRST = /(?:^|[\n;,:(] ?)(\d{1,4}(?:[+-]\d{1,2}|\/\d)?)\s?$/;

/** The stats that make a creature. */
export function isCore({ role }: Label): boolean {
  return role === 'ac' || role === 'ascendingAc' || role === 'descendingAc' || role === 'hd' || role === 'hp';
}

export function findLabels(page: Page): Label[] {
  const labels: Label[] = [];
  for (const match of page.plain.matchAll(WORD)) {
    const { role, needs } = kinds[match.findIndex((group, index) => index > 0 && group !== undefined) - 1]!;
    const label = labelAt(page, { start: match.index, end: match.index + match[0].length }, role, needs, labels.at(-1));
    if (label && labels.push(label) > limits.importLabels)
      throw new InputError(`It is past the limit of ${grouped(limits.importLabels)} stats in one import.`);
  }
  return labels;
}

function labelAt(page: Page, word: Span, role: Role, needs: Needs, previous: Label | undefined): Label | undefined {
  if (previous && word.start < previous.end) return undefined;
  AFTER.lastIndex = word.end;
  const [gap, colon] = AFTER.exec(page.plain)!;
  const end = word.end + gap.length;
  const label = { role, start: word.start, end, line: page.lineOf(word.start), valueLine: page.lineOf(end) };
  const [before, written] = [page.before(word.start, 40), page.plain.slice(word.start, word.end)];
  const hasFigure = FIGURE.test(page.plain.slice(end, end + 4));
  const opensClause = /[;,]$/.test(before);

  if (needs === 'nothing') return label;
  // "Weapon:" is a label, but the end of "Living Weapon:" is not.
  if (colon) return hasFigure || !/\p{L}$/u.test(before) || previous?.valueLine === label.line ? label : undefined;
  // D is death in the saves "SV D 12", and Dexterity in the scores "W 16, D 9".
  const isOtherD =
    written === 'D' && /\b(sv:?|w\s?\d+,?)\s*$/i.test(page.plain.slice(Math.max(0, word.start - 12), word.start));
  // Under a row of headings that ends "WIS CHA", the first figure is Strength.
  const endsHeadings = role === 'cha' && /\bwis$/i.test(before);
  if (needs === 'colon' || isOtherD || endsHeadings) return undefined;
  const first = (!hasFigure || gap.includes('\n')) && valueFirst(page, label, word, previous);
  if (first) return first;
  if (hasFigure) return label;
  const isMarked = isCore(label) ? /[:(]$/.test(before) : /^[A-Z]{2}$/.test(written);
  return needs === 'clause' && (opensClause || isMarked) ? label : undefined;
}

/** `19 hp` is a stat of its own, but not in `HD 4 (19 hp)`, `bite (1 hp)`, `Damage: 1 hp` or `3 hp per round`. */
function valueFirst(page: Page, label: Label, word: Span, previous: Label | undefined): Label | undefined {
  if (label.role !== 'hp' && label.role !== 'hd') return undefined;
  const lead = page.plain.slice(Math.max(0, word.start - 40), word.start);
  const value = FIGURE_FIRST.exec(lead)?.[1];
  const [, closer] = /^ ?(?:each ?)?([;,.):\n]|$)/i.exec(page.plain.slice(word.end, word.end + 8)) ?? [];
  if (value === undefined || closer === undefined) return undefined;
  const start = page.plain.lastIndexOf(value, word.start);
  const isInBrackets = /\([\d,\s]*$/.test(lead) && (closer === ')' || previous?.valueLine === label.line);
  if (isInBrackets || (previous && previous.end >= start)) return undefined;
  const line = page.lineOf(start);
  return { role: label.role, start, end: word.end, line, valueLine: label.line, value };
}
