// The words that label a stat in running text.

import { headings, plainFields, type Stat } from '../stats.ts';

/** `scores` is all six in a row. Of those that are not read, `prose` runs on in words, and `none` is no label at all. */
export type Role = Stat | 'scores' | 'prose' | 'other' | 'none';

/**
 * What must go with a word for it to be a label, and not part of a name or a sentence. A colon will do for all but
 * `only figure`, and so will a line of its own in a block that has a stat to each line.
 */
type Needs = 'nothing' | 'clause' | 'figure' | 'only figure' | 'colon';

export interface Term {
  readonly role: Role;
  readonly needs: Needs;
}

/** Case, spaces, full stops and slashes do not count. Of two alike, the first wins. */
const spellings: readonly (readonly [Role, Needs, string])[] = [
  ['ascendingAc', 'figure', 'aac|ascending ac|ascending armor class|ascending armour class'],
  ['descendingAc', 'figure', 'dac|descending ac'],
  ['ac', 'clause', 'ac|armor class|armour class'],
  ['ac', 'only figure', 'armor|armour'],
  ['hd', 'clause', 'hd|hit dice|hit die'],
  ['hp', 'clause', 'hp|hps|hit point|hit points|htk'],
  ['level', 'figure', 'level|lvl|lv'],
  ['thac0', 'figure', 'thac0|thaco|thacø'],
  ['attackBonus', 'figure', 'attack bonus|atk bonus|ab|bhb'],
  ['attackBonus', 'colon', 'to hit|hit bonus'],
  ['baseAttack', 'figure', 'bab|base atk|base attack|base attack bonus|base attack/grapple'],
  ['attack', 'nothing', '#a|#at|#att|#atk|#atks|#attack|#attacks|#of attacks|atk|atks|att|no of attacks'],
  ['attack', 'nothing', 'number of attacks|no attacks'],
  ['attack', 'clause', 'attack|attacks'],
  ['attack', 'colon', 'melee|ranged|missile|at'],
  ['fullAttack', 'clause', 'full attack|full atk'],
  ['weapon', 'colon', 'weapon|weapons'],
  ['damage', 'clause', 'damage/attack|damage per attack|damage|dmg|dam'],
  ['damage', 'figure', 'dg|d'],
  ['weaponSpeed', 'figure', 'strike speed'],
  ['movement', 'clause', 'mv|move|movement|movement rate|move rate'],
  ['speed', 'clause', 'speed|spd'],
  ['mind', 'figure', 'mind'],
  ['int', 'clause', 'int|intelligence'],
  ['cha', 'figure', 'cha|charisma'],
  ['str', 'figure', 'str|strength'],
  ['dex', 'figure', 'dex|dexterity'],
  ['abilities', 'figure', 'abilities|psionic abilities'],
  ['modes', 'colon', 'modes|attack/defense modes|attack/defence modes|attack modes|defense modes|defence modes'],
  ['modes', 'colon', 'att/def|att/def modes|atk/def|atk/def modes'],
  ['manifested', 'colon', 'abilities manifested'],
  ['actions', 'colon', 'actions'],
  ['conditions', 'colon', 'conditions'],
  ['special', 'clause', 'special|sa|sd|sq|sp|special attack|special attacks|special abilities|special qualities'],
  ['special', 'clause', 'special defense|special defenses|special defence|special defences'],
  ['special', 'colon', 'traits|psionics|psionic ability|specials'],
  ['prose', 'colon', 'equipment|gear|possessions|spells|description|senses|languages|skills|feats'],
  ['prose', 'nothing', 'damage resistances|damage immunities|damage vulnerabilities|damage reduction'],
  ['prose', 'nothing', 'condition immunities'],
  ['other', 'clause', 'sv|sav|save|saves|save as|saves as|saving throw|saving throws|ml|morale|al|sz|tt|mr|na|init'],
  ['other', 'figure', 'cl/xp|hde/xp|challenge level/xp|level/xp value|xp value|xp|cr|challenge|challenge level'],
  ['other', 'figure', 'con|constitution|wis|wisdom|no appearing|number appearing|no enc|no encountered|#appearing'],
  ['other', 'figure', 'number encountered|%in lair'],
  ['other', 'colon', 'frequency|climate/terrain|climate|terrain|habitat|environment|organization|organisation'],
  ['other', 'colon', 'activity cycle|diet|treasure|treasure type|alignment|size|type|magic resistance|hoard class'],
  ['other', 'colon', 'initiative|challenge rating'],
  ['none', 'nothing', 'melee weapon attack|ranged weapon attack|melee spell attack|ranged spell attack'],
  ['none', 'nothing', 'save vs|save versus|save against|save or|save for|saves vs|saving throw vs|saving throw or'],
  ['none', 'nothing', 'melee attack roll|ranged attack roll'],
  ...plainFields.map((field) => [field, 'colon', headings[field][0]] as const),
];

const terms = new Map<string, Term>();
const beginnings = new Set<string>();
for (const [role, needs, words] of spellings)
  for (const spelling of words.split('|')) {
    const gist = spelling.toLowerCase().replace(/[ /]/g, '');
    if (!terms.has(gist)) terms.set(gist, { role, needs });
    for (let length = 1; length < gist.length; length++) beginnings.add(gist.slice(0, length));
  }

/** One word, for finding where a term may start. */
export const WORD: RegExp = /[Tt][Hh][Aa][Cc]0|[#%]|\p{L}[\p{L}'’]*/gu;
const NEXT_WORD = /(\.?[\s/-]{0,3})(\p{L}[\p{L}'’]*)/uy;

/** The longest term that starts with the word at `start`, and where it ends. */
export function termAt(text: string, start: number, word: string): { term: Term; end: number } | undefined {
  let [gist, end] = [word.toLowerCase(), start + word.length];
  let found: { term: Term; end: number } | undefined;
  for (;;) {
    const term = terms.get(gist);
    if (term) found = { term, end };
    NEXT_WORD.lastIndex = end;
    const [joined, gap, next] = (beginnings.has(gist) && NEXT_WORD.exec(text)) || [];
    // "A.C." is a label, and "a c" is not.
    if (joined === undefined || (/^[a-z]$/.test(gist) && gap !== '.')) return found;
    gist += next!.toLowerCase();
    end += joined.length;
  }
}
