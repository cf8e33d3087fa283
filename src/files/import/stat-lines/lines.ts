// What a line with no label of ours is, going by its shape.

import { termAt, WORD } from './vocabulary.ts';

/**
 * A `title` could be a creature's name. A `field` is a stat or a trait that we have no label for, a `kind` gives size
 * and type, a `section` heads a part of an entry, and `prose` is anything else.
 */
export type LineKind = 'title' | 'field' | 'kind' | 'section' | 'prose';

const NAMED = /^(name|title|monster|creature) ?:/i;
const KEY_AND_VALUE = /^(?:[\p{L}#%][\p{L}.'’/-]* ){0,3}[\p{L}.'’/-]+(?: \([^()]{1,30}\))? ?(?::|\|) *[^\s|]/u;
const TRAIT = /^\p{Lu}[\p{L}'’-]{2,}(?: [\p{L}'’-]+){0,3}(?: \([^()]{1,30}\))? ?\. +\S/u;
const ENDS_IN_AMOUNT = /\p{L}\.? +(?:\d+ ?- ?\d+|\d*d\d+\S*|\d+%)(?: \([^()]*\))?$/u;
/** How the stats that we have no use for begin. */
const OTHER_STAT =
  /^(?:appearing|species|rarity|biome|habitat|locale|location|source|activity|lair|hoard|reaction|disposition|number|no\.|encounter(?:ed|s)?|immunities|resistances|weaknesses|wants|page|p\.|posted|updated|written|illustrated|tags) \S/i;
const SECTION =
  /^(?:(?:game |combat |monster )?(?:stats?|statistics|stat block)|combat|description|ecology|tactics|lore|(?:bonus |legendary |re)?actions|traits|abilities|special(?: abilities)?|attacks|offen[cs]e|defen[cs]e|attributes?|values?|(?:new )?monsters|bestiary|notes)(?:[ |]+values?)?$/i;
const SIZE = 'fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal';
const ALIGNMENT = 'lawful|chaotic|neutral|unaligned|good|evil|any|alignment|[lnc][gne]?';
const TYPE =
  'aberration|animal|beast|celestial|construct|dragon|elemental|fey|fairy|fiend|giant|humanoid|monster|monstrosity|ooze|outsider|plant|undead|vermin';
const KIND = new RegExp(
  `^(?:(?:${SIZE}|${ALIGNMENT}|magical|monstrous|sized|or|swarm of)[ ,/-]+)+(?:${TYPE}|${ALIGNMENT})s?(?: ?[(,;].*)?$|^(?:undead|humanoid|construct|aberration|lawful|chaotic|neutral|unaligned|(?:very |un)?common|(?:very )?rare|unique)(?: ?[(,;].*)?$`,
  'i',
);
const SMALL_WORD = /^(of|the|and|or|in|on|a|an|de|von|x\d+)$/;

export function kindOfLine(line: string): LineKind {
  const words = line.replace(/^[#=]+ | [#=]+$|[ |:]+$/g, '');
  if (NAMED.test(words)) return 'title';
  if (SECTION.test(words)) return 'section';
  if (/^[#=]+ /.test(line)) return 'title';
  if (KIND.test(words)) return 'kind';
  if (isKeyed(words) || ENDS_IN_AMOUNT.test(words.slice(-60)) || startsWithStat(words)) return 'field';
  return isTitle(words) ? 'title' : 'prose';
}

/** "Poison: save or sleep", or "Keen Nose. It tracks by scent." */
export function isKeyed(line: string): boolean {
  return KEY_AND_VALUE.test(line) || (TRAIT.test(line) && line.length > 30);
}

/** "Climate Temperate". Only the words that need a colon count, since "Attack Dog" and "Mind Eater" are names. */
function startsWithStat(line: string): boolean {
  const first = new RegExp(WORD).exec(line);
  const found = first?.index === 0 ? termAt(line, 0, first[0]) : undefined;
  const isUnused = found?.term.role === 'other' || found?.term.role === 'int';
  return (isUnused && found.end < line.length) || OTHER_STAT.test(line);
}

function isTitle(line: string): boolean {
  if (line.length > 80 || /[.,!?]$|;|\b(19|20)\d\d$/.test(line)) return false;
  const words = line.replace(/\(.*/, '').split(/[ ,]+/);
  return /\p{Lu}|~/u.test(line) && words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORD.test(word));
}
