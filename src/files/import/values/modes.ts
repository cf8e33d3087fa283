// The psionic modes that a monster is given outright.

import { fold } from '../../../base/names.ts';
import { allModes, type Ruleset } from '../../../rules/data/ruleset.ts';
import type { Remarks } from '../remarks.ts';

/** The first edition's letters A to J, each with the second edition's short form. */
const lettered = [
  ['A', 'PB', 'Psionic Blast'],
  ['B', 'MT', 'Mind Thrust'],
  ['C', 'EW', 'Ego Whip'],
  ['D', 'II', 'Id Insinuation'],
  ['E', 'PsC', 'Psychic Crush'],
  ['F', 'M-', 'Mind Blank'],
  ['G', 'TS', 'Thought Shield'],
  ['H', 'MB', 'Mental Barrier'],
  ['I', 'IF', 'Intellect Fortress'],
  ['J', 'TW', 'Tower of Iron Will'],
] as const;

/** The modes that are named in full anywhere in a text. */
export function modesNamedIn(text: string, rules: Ruleset): string[] {
  const folded = fold(text);
  return allModes(rules).flatMap(({ name }) => (folded.includes(fold(name)) ? [name] : []));
}

/** The names in a list such as `Ego Whip, Mind Blank`, `B, C/F, G`, `BC/FG` or `All/Nil`. */
export function readModes(text: string, rules: Ruleset, remarks: Remarks): string[] {
  const halves = text.split('/');
  return halves.flatMap((half, at) =>
    half.split(/[,;]| and /).flatMap((written) => {
      const item = written.trim();
      if (/^(nil|none|-*)$/i.test(item)) return [];
      const ofHalf = halves.length === 2 ? [rules.attackModes, rules.defenseModes][at]! : allModes(rules);
      if (/^all$/i.test(item)) return ofHalf.map(({ name }) => name);
      const short = lettered.filter(([, form]) => form === item);
      const coded =
        short.length > 0 || !/^[A-J ]+$/.test(item) ? short : lettered.filter(([letter]) => item.includes(letter));
      if (coded.length === 0) return [item];
      return coded.map(([, , name]) =>
        remarks.assume(name, 'Modes in letters are read as the old editions letter them.'),
      );
    }),
  );
}
