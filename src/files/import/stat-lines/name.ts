import pluralize from 'pluralize';
import { capitalised } from '../../../base/words.ts';
import type { Remarks } from '../remarks.ts';
import { excerpt, NUMBER_WORDS, squeezed, trimmed, unquoted } from '../values/text.ts';
import { DECORATION } from './page.ts';

const AMOUNT = `\\d{0,3}d\\d{1,3}(?:[+-]\\d{1,2})?|\\d{1,3}[-–]\\d{1,3}|\\d{1,9}|${NUMBER_WORDS.join('|')}`;
const COUNT_FIRST = new RegExp(`^(${AMOUNT})(?: ?[x×] | )(?=[^\\s\\d(])`, 'i');
const COUNT_LAST = new RegExp(` ?(?:[([][x×]? ?(${AMOUNT})[)\\]]|(?:(?<= )[x×] ?|, )(\\d{1,9}))$`, 'i');
const COUNT_IN_SENTENCE = new RegExp(`^.*(?:^| )\\p{Ll}+,? (?=(?:${AMOUNT}|an?)(?: [\\p{L}'’-]+){1,5}$)`, 'u');
const EARLIER_SENTENCES = /^.*(?:(?<!\b(?:St|Mr|Mrs|Dr|Lt|Sgt|Capt|\p{Lu}))[.!?]|:) (?=.)/u;
const LIST_NUMBER = /^(?:\d{1,3}[a-z]?[.)] |(?:name|title|monster|creature) ?: ?|and (?=.))/i;
const LINK = /\[\[?([^[\]]{1,100})\]\]?(?:\([^()]{0,300}\))|\[\[([^[\]]{1,100})\]\]|\{#[\w-]+\}/g;
/** Most names need none of the above. */
const JUST_A_NAME = new RegExp(
  `^(?!(?:And|${NUMBER_WORDS.map(capitalised).join('|')}) )[A-Z][a-z]+(?: [A-Z][a-z]+){0,5}(?: \\d{1,6})?$`,
);
const LONGEST = 300;

/** In "Orc: axe (1d8), HD 1" or "Cael (C3, AC 4)", what follows the colon or the bracket is not the name. */
export function splitLead(lead: string): [name: string, rest: string] {
  const [, name, rest] =
    /^([^:"]{1,80}[^:"\d]):[*_]* (.*)[,;][ *_]*$/.exec(lead) ?? /^([^("]{1,80})\(([^()]+)[,;] *$/.exec(lead) ?? [];
  return name === undefined || LIST_NUMBER.test(`${name}:`) ? [lead, ''] : [name, rest!];
}

/** A name and head count from what comes before the stats: "3 Gnaw Grubs (", "Rats (4):" or "- **Fen Bear:**". */
export function readName(lead: string, remarks: Remarks): { name: string; count?: string } {
  const bare = trimmed(lead, ' ', ' :');
  const exact = JUST_A_NAME.test(bare) ? bare : unquoted(bare);
  if (exact !== undefined) return { name: exact };
  const plain = squeezed(
    (/^\W*<\w/.test(lead) ? lead.replace(DECORATION, '') : lead)
      .replace(LINK, '$1$2')
      .replace(/[*`\\]|\b_+|_\b/g, '')
      .replace(/[ﬀ-ﬆ]/g, (joined) => joined.normalize('NFKC')),
  );
  const whole = trimmed(plain, ' -–—•·▶►▪●◦>#|,;_=', ' -–—:([{,;.|†‡_#=/').replace(LIST_NUMBER, '');
  const phrase = whole.slice(-LONGEST).replace(EARLIER_SENTENCES, '').replace(COUNT_IN_SENTENCE, '');
  if (phrase !== whole)
    remarks.ignore(`${excerpt(whole.slice(0, -phrase.length).trim())} is not taken as part of the name.`);
  if (phrase === '') return { name: remarks.assume('Unnamed foe', 'No name is given, so it is "Unnamed foe".') };
  if (/(?: \p{Ll}\S*){5}$/u.test(phrase))
    remarks.assume(null, `No line reads as a name, so ${excerpt(phrase)} is used.`);

  const [counter, amount, times] = COUNT_FIRST.exec(phrase) ?? COUNT_LAST.exec(phrase) ?? [];
  // "One Eye" is a name, but "One ghoul" and "Three Ghouls" are counts.
  const isNickname =
    /^\p{Lu}\p{Ll}+ \p{Lu}/u.test(phrase) && phrase.startsWith(counter!) && !pluralize.isPlural(phrase);
  if (counter === undefined || isNickname) return { name: capitalised(phrase.replace(/^(an?|An?(?= \p{Ll})) /u, '')) };
  const name = phrase.startsWith(counter) ? phrase.slice(counter.length) : phrase.slice(0, -counter.length);
  const count = countOf((amount ?? times)!, remarks);
  return { name: capitalised(amount === '1' ? name : singular(name)), count: String(count) };
}

function countOf(amount: string, remarks: Remarks): number {
  const spelt = NUMBER_WORDS.indexOf(amount.toLowerCase()) + 1;
  if (spelt > 0) return remarks.assume(spelt, `“${amount}” is taken as a head count.`);
  if (/^\d+$/.test(amount)) return Number(amount);
  return remarks.assume(1, `The head count ${amount} is left for you to roll, so there is one.`);
}

/** "Priests of the Eye" and "Beetles, Giant" are plural in their first part. */
export function singular(name: string): string {
  return name.replace(/^.+?(?= of |-at-|,| \(|$)/i, (noun) => pluralize.singular(noun));
}
