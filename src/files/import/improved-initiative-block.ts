// One of Improved Initiative's stat blocks, alone or inside a character or a combatant.

import { InputError } from '../../base/input-error.ts';
import { cite, quote } from '../../base/names.ts';
import { listed } from '../../base/words.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { foeSide } from '../campaign/campaign.ts';
import { fieldOf, isRecord } from '../validate.ts';
import { armsFrom } from './attacks/actions.ts';
import { readSentences, type Sentence } from './attacks/fifth-edition.ts';
import type { Unchecked } from './checked-sheet.ts';
import type { Creature } from './creature.ts';
import { Lore } from './lore.ts';
import type { Remarks } from './remarks.ts';
import { StatSheet } from './stat-sheet.ts';
import { readMovement } from './values/movement.ts';
import { squeezed } from './values/text.ts';

/** What is read, and what only Improved Initiative's own bookkeeping needs. */
const ACCOUNTED_FOR = new Set(
  `name alias hp currenthp maxhp ac abilities player actions speed hidden statblock
  id version path lastupdatems interfaceversion indexlabel persistentcharacterid`.split(/\s+/),
);

export function creatureOf(item: unknown, rules: Ruleset, remarks: Remarks): Creature {
  const block = fieldOf(item, 'StatBlock') ?? item;
  if (!isRecord(block)) throw new InputError('It is not a stat block.');
  const [str, dex, mind, cha] = ['Str', 'Dex', 'Int', 'Cha'].map((score) => textAt(block, 'Abilities', score));
  const [most, ac] = [figureAt(item, 'MaxHP') ?? figureAt(block, 'HP', 'Value'), figureAt(block, 'AC', 'Value')];
  const now = figureAt(item, 'CurrentHP') ?? most;
  const isWounded = now !== undefined && most !== undefined && now < most;
  const isPlayer = textAt(block, 'Player') === 'player';
  // A new stat block starts with the dice 1d1+0, which say nothing.
  const [dice] =
    /\b\d{1,3}d(?!1\b)\d{1,3}(?: ?\+ ?\d{1,3}d\d{1,3}){0,4}(?: ?[+-] ?\d{1,4})?/i.exec(
      textAt(block, 'HP', 'Notes') ?? '',
    ) ?? [];
  const hitDice = dice === undefined ? undefined : parseDice(dice);
  const level = levelOf(
    textAt(block, 'Challenge'),
    hitDice?.handfuls.reduce((sum, { count }) => sum + count, 0),
    isPlayer,
    remarks,
  );
  const speed = [fieldOf(block, 'Speed') ?? []].flat().join(', ');
  if (mind) remarks.assume(mind, 'Improved Initiative has no MIND, so its Intelligence is used.');
  tellWhatIsDropped(item, block, remarks);
  return {
    fields: {
      name: textAt(item, 'Alias') ?? textAt(item, 'Name') ?? textAt(block, 'Name'),
      ...(level && { level }),
      ...(isWounded && { maxHp: most }),
      ...{ str, dex, mind, cha },
      move: readMovement(speed, { isSpeed: true, isOldStyle: false }, remarks).value,
      ...armsAndTraits(block, rules, remarks),
      hidden: fieldOf(item, 'Hidden') === true || undefined,
    },
    hp: now === undefined ? undefined : [Math.max(0, now)],
    hitDice: isPlayer ? undefined : hitDice,
    ac: ac === undefined ? undefined : { value: ac, bare: false },
    usualSide: isPlayer ? undefined : foeSide,
  };
}

/** For a character, the Challenge holds their levels: "5", or "Fighter 3, Thief 2". */
function levelOf(
  challenge: string = '',
  hitDice: number | undefined,
  isPlayer: boolean,
  remarks: Remarks,
): number | undefined {
  const levels = (challenge.match(isPlayer ? /\d{1,2}/g : /^\d{1,2}\b/) ?? []).map(Number);
  const sum = Math.max(
    1,
    levels.reduce((total, level) => total + level, 0),
  );
  if (isPlayer && levels.length > 0)
    return levels.length > 1 ? remarks.assume(sum, 'Levels in several classes are added up.') : sum;
  if (hitDice) return remarks.assume(hitDice, 'The level is the number of Hit Dice.');
  return levels.length > 0 ? remarks.assume(sum, 'There are no Hit Dice, so the level is the Challenge.') : undefined;
}

function armsAndTraits(block: object, rules: Ruleset, remarks: Remarks): Unchecked {
  const traits = sentencesAt(block, 'Traits').map(({ name, text }) => `${name}: ${text}`);
  const lore = new Lore(new StatSheet({}, { asides: [], traits, description: '' }));
  const conditions = lore.conditions(remarks);
  lore.leaveTheRest(remarks);
  const { routines, unused } = readSentences(sentencesAt(block, 'Actions'), remarks);
  for (const name of unused) remarks.leave(`The action ${quote(name)} is not applied.`);
  const context = { rules, remarks, lore: new Lore(new StatSheet({})) };
  const { weapon, actions } = armsFrom(routines, [], { stated: () => undefined, assumed: () => 0 }, context);
  return {
    weapon,
    actions: actions.length > 0 ? actions : undefined,
    conditions,
  };
}

function sentencesAt(block: object, list: string): Sentence[] {
  const all = fieldOf(block, list);
  return (Array.isArray(all) ? all : []).map((each) => ({
    name: textAt(each, 'Name') ?? '',
    text: textAt(each, 'Content') ?? '',
  }));
}

function tellWhatIsDropped(item: unknown, block: Record<string, unknown>, remarks: Remarks): void {
  const {
    TemporaryHP: temporary,
    Tags: tags,
    ...others
  } = { ...block, ...(item as object) } as Record<string, unknown>;
  if (isFilled(temporary)) remarks.leave(`Its ${cite(String(temporary))} temporary HP are dropped.`);
  for (const tag of Array.isArray(tags) ? tags : [])
    remarks.leave(`The tag ${quote(textAt(tag, 'Text') ?? String(tag))} is dropped.`);
  const unused = Object.keys(others).filter((key) => !ACCOUNTED_FOR.has(key.toLowerCase()) && isFilled(others[key]));
  remarks.ignore(`${listed(['Con', 'Wis', ...unused.map(cite)])} are not kept.`);
}

export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = path.reduce(fieldOf, value);
  return (typeof found === 'string' || typeof found === 'number' ? squeezed(String(found)) : '') || undefined;
}

function figureAt(value: unknown, ...path: string[]): number | undefined {
  const text = textAt(value, ...path);
  if (text === undefined) return undefined;
  if (/^-?\d+$/.test(text)) return Number(text);
  throw new InputError(`${path.join(', ')}: It must be a whole number, not ${quote(text)}.`);
}

function isFilled(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}
