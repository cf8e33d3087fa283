// Finds an attack that has no label, in what is left over from the other stats.

import type { Remarks } from '../remarks.ts';
import type { StatSheet } from '../stat-sheet.ts';
import { plainSigns, remainder } from '../values/text.ts';
import type { Routine } from './blow.ts';
import { readRoutines } from './grammar.ts';

const DICE = String.raw`\d{0,3}d\d{1,3}(?:[+-]\d{1,3})?`;
const NAME = String.raw`(?:\d{1,2} ?[x×]? ?)?(?:\+\d )?[a-zà-ÿ][a-zà-ÿ'’-]{0,30}(?:(?: |/(?:\d )?)[a-zà-ÿ'’-]{1,30}){0,3}(?: ?[x×] ?\d)?`;
const BONUS = String.raw`[+-] ?\d{1,2}(?:/[+-]\d{1,2}){0,4}(?: to hit| melee| ranged| touch){0,2}`;
const OF_NO_BLOW = String.raw`(?![^(,;]{0,40}\b(?:appearing|number|lair|wild|treasure|gold|gp|group|pack|summons?|calls?|has|carr\w+|heals?|regen\w+)\b)`;
const ways = [
  String.raw`${NAME}[: ]*(?:${BONUS}[, ]*)?\((?:${BONUS}, ?)?(?:${DICE}|\d+-\d+)`,
  String.raw`${NAME}[: ]*${BONUS} ?\(\w`,
  String.raw`(?:${NAME}[:, ]*)?${BONUS}[,: ]*(?:${NAME} ?)?\(?${DICE}`,
  `${NAME}:? ${DICE}(?= ?(?:$|[,;.+/(]|or |and |plus |damage|dmg))`,
  String.raw`${DICE} (?:damage|dmg|bite|claws?|slam|sting|gore|touch|weapon)\b`,
];
const IN_WORDS = new RegExp(`(?<=^|[,;] ?)${OF_NO_BLOW}(?:${ways.join('|')})[^;]*`, 'i');
/** Dice alone are damage only just after the AC, Hit Dice or hit points. */
const BARE = new RegExp(String.raw`^${DICE}(?:(?: ?/ ?| or )${DICE}| ?[x×]\d){0,20}(?!\S*\w| damage| dmg)`, 'i');
const LONGEST = 2000;

export interface Found {
  readonly text: string;
  readonly routines: Routine[];
  /** Takes it out of what is left over. */
  forget(): void;
}

export function findAttack(sheet: StatSheet, remarks: Remarks): Found | undefined {
  const { unused, unlabelled } = sheet;
  const { asides, traits } = unlabelled;
  const search = (written: string | undefined, pattern: RegExp, put: (rest: string) => void): Found | undefined => {
    const match = written && written.length < LONGEST ? pattern.exec(plainSigns(written)) : null;
    if (!match) return undefined;
    const around = [written!.slice(0, match.index), written!.slice(match.index + match[0].length)];
    return {
      text: match[0],
      routines: readRoutines(match[0], pattern === BARE ? 'damage' : 'attacks', remarks),
      forget: () => put(around.map(remainder).filter(Boolean).join('; ')),
    };
  };
  const after = (stat: keyof typeof unused, pattern: RegExp): Found | undefined =>
    search(unused[stat], pattern, (rest) => Object.assign(unused, { [stat]: rest }));
  const core = ['ac', 'ascendingAc', 'descendingAc', 'hp', 'hd'] as const;

  for (const stat of core) {
    const found = after(stat, BARE) ?? after(stat, IN_WORDS);
    if (found) return found;
  }
  for (const [at, aside] of asides.entries()) {
    const found = search(aside, IN_WORDS, (rest) => asides.splice(at, 1, rest));
    if (found) return found;
  }
  const lines = traits.filter((line) => line.length < LONGEST).map(plainSigns);
  const text = lines.filter((line) => IN_WORDS.exec(line)?.index === 0).join('; ');
  const below = text ? { text, routines: readRoutines(text, 'attacks', remarks), forget(): void {} } : undefined;
  return after('movement', IN_WORDS) ?? after('speed', IN_WORDS) ?? below;
}
