// Actions in the fifth edition's sentences, as its stat blocks and Improved Initiative give them.

import type { Remarks } from '../remarks.ts';
import { NUMBER_WORDS, plainSigns, squeezed } from '../values/text.ts';
import { mentionsSave } from './afflictions.ts';
import { hasArea, isNamedIn, type Routine, type WrittenBlow } from './blow.ts';
import { readRemark } from './grammar.ts';

export interface Sentence {
  readonly name: string;
  readonly text: string;
}

const ATTACK =
  /(?:(?:melee|ranged)(?: or ranged)? )?(?:weapon |spell )?attack(?: roll)?: ?([+-]) ?(\d{1,2})(?: to hit)?/i;
const MARK = /(?:weapon|spell) attack\W{0,4}:|attack roll\W{0,4}:|to hit\b[^\n]{0,200}\bhit\W{0,4}:/i;
const ENTRY = /^[ >*_-]{0,10}(\p{Lu}[\p{L}'’ -]{1,40}(?:\([^()\n]{1,40}\))?)[*_]{0,3}[.:][*_]{0,3} +(?=\S)/gmu;
const AVERAGED = /\b\d{1,3} ?\( ?(\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?) ?\)/gi;
const BOILERPLATE =
  /\bone (?:target|creature)\b|\bhit ?:|(?<=\dd\d[\d +-]{0,8}) (?!poison)[a-z]+ damage|(?<=\b\d+) [a-z]+(?= damage)/gi;

/** The entries of a stat block's text, such as "Bite. Melee Weapon Attack: +4 to hit…", if any is an attack. */
export function sentencesIn(text: string): Sentence[] {
  if (!MARK.test(text)) return [];
  const starts = [...text.matchAll(ENTRY)].filter(([, name]) => !/^(hit|failure|success|melee|ranged)\b/i.test(name!));
  return starts.map(({ 0: head, 1: name, index }, at) => ({
    name: name!.trim(),
    text: text.slice(index + head.length, starts[at + 1]?.index).split(/\n\s*\n/, 1)[0]!,
  }));
}

/** The routine of a Multiattack first, and then each action that it does not cover. `unused` are the rest by name. */
export function readSentences(all: readonly Sentence[], remarks: Remarks): { routines: Routine[]; unused: string[] } {
  const blows: WrittenBlow[] = [];
  const unused: string[] = [];
  const multiattack = all.find(({ name }) => /^multi-?attack/i.test(name));
  for (const sentence of all.filter((each) => each !== multiattack)) {
    const blow = blowOf(sentence, remarks);
    if (blow) blows.push(blow);
    else unused.push(sentence.name);
  }
  const routine = multiattack ? routineOf(multiattack.text, blows) : [];
  if (multiattack && routine.length === 0) unused.push(multiattack.name);
  const others = blows.filter((blow) => !routine.some(({ name }) => name === blow.name));
  return { routines: [...(routine.length > 0 ? [routine] : []), ...others.map((blow) => [blow])], unused };
}

function blowOf({ name, text }: Sentence, remarks: Remarks): WrittenBlow | undefined {
  const plain = squeezed(plainSigns(text).replace(/[*_]/g, ''));
  const [roll, sign, bonus] = ATTACK.exec(plain) ?? /([+-]) ?(\d{1,2}) to hit/i.exec(plain) ?? [];
  if (roll === undefined && !mentionsSave(plain)) return undefined;
  const [, title, limit = ''] = /^([^(]*)(\(.*)?$/.exec(squeezed(name))!;
  const told = plain
    .replace(roll ?? '', '')
    .replace(AVERAGED, (_, dice: string) => dice.replaceAll(' ', ''))
    .replace(BOILERPLATE, '');
  // A weapon that can be thrown is taken as it is used in the hand.
  const blow = readRemark(`${told.replace(/(reach \d+ ft\.?) or range [\d/]+ ft/i, '$1')} ${limit}`, remarks);
  if (roll === undefined && !(hasArea(blow) && blow.damages.length > 0)) return undefined;
  return { ...blow, name: title!.trim(), bonuses: roll ? [Number(`${sign}${bonus}`) + 0] : [], plus: undefined };
}

const COUNT = `\\b(${NUMBER_WORDS.join('|')})\\b`;
const SHARE = new RegExp(`${COUNT}((?:(?!${COUNT})[^.:])*)`, 'gi');

/** "Three attacks: one with its bite and two with its claws", "two longsword attacks" or "it bites twice". */
function routineOf(text: string, blows: readonly WrittenBlow[]): Routine {
  const attacks = blows.filter(({ bonuses }) => bonuses.length > 0);
  const sentence = text.slice(0, 500).replace(/\b([a-z]+) twice/gi, 'two $1');
  const first = sentence.split(/\. /).find((each) => new RegExp(COUNT, 'i').test(each)) ?? '';
  const shares = [...first.split(/,? or (?=\w+ (?:\w+ )?attacks?\b)/i, 1)[0]!.matchAll(SHARE)].map(
    ([, word, words]) => ({
      count: NUMBER_WORDS.indexOf(word!.toLowerCase()) + 1,
      blow: attacks.find((blow) => isNamedIn(blow, words!)),
    }),
  );
  const named = shares.flatMap(({ count, blow }) => (blow ? [{ ...blow, count }] : []));
  return named.length > 0 || !shares[0] || !attacks[0] ? named : [{ ...attacks[0], count: shares[0].count }];
}
