// Poison, paralysis and the like, as a save and a condition.

import { remembered } from '../../../base/remembered.ts';
import { counted } from '../../../base/words.ts';
import { average } from '../../../dice/notation.ts';
import type { Condition, ConditionTraits, SaveKind } from '../../../rules/data/action.ts';
import type { Remarks } from '../remarks.ts';
import { amountOf } from '../values/damage.ts';
import { DURATION } from './tokens.ts';

export interface Affliction {
  readonly word: RegExp;
  /** The save against it, unless the text names another. */
  readonly save?: SaveKind;
  /** Those with none are always the GM's to rule on. */
  readonly condition?: ConditionTraits;
}

const helpless = (name: string): Affliction['condition'] => ({ name, losesTurns: true });

/** Poison comes late, since a poison that paralyses is paralysis. */
const afflictions: readonly Affliction[] = [
  { word: /\bparaly/i, save: 'fortitude', condition: helpless('Paralysed') },
  { word: /\bpetrif|\bto stone\b/i, save: 'fortitude', condition: helpless('Petrified') },
  { word: /\bstun/i, save: 'fortitude', condition: helpless('Stunned') },
  { word: /\b(a?sleep|unconscious)/i, save: 'will', condition: helpless('Asleep') },
  { word: /\b(fear|frighten|afraid|flee)/i, save: 'presence', condition: helpless('Afraid') },
  { word: /\bcharm/i, save: 'will', condition: helpless('Charmed') },
  { word: /\bblind(ed|ness|s|ing)?\b/i, save: 'fortitude', condition: { name: 'Blinded', attack: -4 } },
  {
    word: /\bor (die|death)\b(?! (in|within|after))|\blethal (poison|venom)/i,
    save: 'fortitude',
    condition: helpless('Slain'),
  },
  { word: /\b(poison|venom)/i, save: 'fortitude', condition: { name: 'Poisoned' } },
  { word: /\b(diseas|fever|rot\b|lycanthrop)/i, save: 'fortitude', condition: { name: 'Diseased' } },
  { word: /\b(drain|swallow|constrict|hug\b|grab|engulf|curse|weakness|acid\b|special\b)/i },
];

/** What a save is made against is not what failing it brings: "save vs. paralysis or be knocked down". */
const AGAINST = /\b(?:vs\.?|versus|against) [a-z]+(?= .*\bor\b| or\b| for half)/gi;

export function afflictionIn(text: string): Affliction | undefined {
  return afflictions[placeOfAffliction(text)];
}

const placeOfAffliction = remembered((text) => {
  const words = text.replace(AGAINST, '');
  return afflictions.findIndex(({ word }) => word.test(words));
});

/** Every old game allows a save against paralysis, so the word alone is enough. Poisons differ too much for that. */
export function isJustParalysis(text: string): boolean {
  return /^\W*(?:plus |and )?paraly\w+(?: touch)?\W*$/i.test(text);
}

const SAVE = /\bsav(es?|ing throws?)\b|\bdc ?\d/i;
const saves: readonly (readonly [save: SaveKind, named: RegExp, against: RegExp])[] = [
  ['fortitude', /\b(fort(itude)?|con(stitution)?|str(ength)?)\b/i, /poison|death|paraly|petrif|stone/i],
  ['reflex', /\b(ref(lex)?|dex(terity)?)\b/i, /breath|wands?|blast/i],
  ['will', /\b(will(?= sav| dc)|(?<=\d )will|wis(dom)?|int(elligence)?)\b/i, /spells?|magic/i],
  ['presence', /\b(presence|cha(risma)?)\b/i, /fear/i],
];

export function mentionsSave(text: string): boolean {
  return SAVE.test(text);
}

/** The save that a text names, or the nearest to the one of the old games that it names. */
export function saveIn(text: string, otherwise: SaveKind, remarks: Remarks): SaveKind {
  const at = Math.max(0, text.search(SAVE));
  const around = text.slice(Math.max(0, at - 14), at + 40).replace(/ or .*/i, '');
  const against = /\b(?:vs\.?|versus|against) (.*)/i.exec(around)?.[1] ?? '';
  const named = saves.find(([, pattern]) => pattern.test(around))?.[0];
  if (named && around.toLowerCase().includes(named)) return named;
  const save = named ?? saves.find(([, , pattern]) => pattern.test(against))?.[0] ?? otherwise;
  return remarks.assume(save, `A save${against && ` against ${against.split(/\P{L}/u, 1)[0]}`} is taken as ${save}.`);
}

const MINUTES_IN: Record<string, number> = { t: 10, m: 1, h: 60, d: 1440 };

/** How long a text says that something lasts. Only rounds can be left as dice. */
export function lengthIn(text: string, remarks: Remarks): Pick<Condition, 'rounds' | 'minutes'> {
  const [written, amount, unit = ''] = DURATION.exec(text) ?? [];
  const dice = amount === undefined ? undefined : amountOf(amount, remarks);
  if (!dice) return {};
  const each = /round/i.test(unit) ? undefined : MINUTES_IN[unit[0]!.toLowerCase()];
  if (each === undefined) return { rounds: dice.handfuls.length > 0 ? dice.text : dice.plus };
  const minutes = Math.max(1, Math.round(average(dice) * each));
  const turn = each === MINUTES_IN.t ? ', at 10 to a turn' : '';
  return remarks.assume({ minutes }, `${written} is taken as ${counted(minutes, 'minute')}${turn}.`);
}
