import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { quote } from '../../base/names.ts';
import { counted, listed } from '../../base/words.ts';
import { foeSide } from '../campaign/campaign.ts';
import { fieldOf, isRecord } from '../validate.ts';
import type { Creature } from './creature.ts';
import type { Importer, Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import { plainSigns, squeezed } from './values/text.ts';

const KEY = /^(?:ImprovedInitiative\.)?(\w+)(\..+)?$/i;
const HOLDS_CREATURES = /^(Creatures|PlayerCharacters|PersistentCharacters)$/i;
const USED = new Set(['name', 'hp', 'ac', 'abilities', 'player', 'actions', 'id', 'version', 'path', 'lastupdatems']);

/** Improved Initiative's export of all user data, or a stat block, a list of them or an encounter. */
export const improvedInitiative: Importer = {
  format: 'Improved Initiative stat blocks',

  recognises: (source) =>
    source.isJson && (loose(source.document).some(isStatBlock) || storedKeys(source.document).length > 0),

  read({ document }, reading) {
    const stored = storedKeys(document);
    const items = stored.length > 0 ? stored.map((key) => fieldOf(document, key)) : loose(document);
    reading.expect(items.length);
    items.forEach((item, index) => {
      const place = stored[index] ? quote(stored[index]).slice(1, -1) : `stat block ${index + 1}`;
      reading.addCreature(place, (remarks) => creatureOf(unpacked(item), remarks));
    });
    if (stored.length > 0) ignoreTheRest(Object.keys(document as object), reading);
  },
};

function loose(document: unknown): readonly unknown[] {
  const list = fieldOf(document, 'Combatants') ?? document;
  return Array.isArray(list) ? list : [document];
}

function isStatBlock(item: unknown): boolean {
  return isRecord(fieldOf(item, 'StatBlock')) || isRecord(fieldOf(item, 'HP'));
}

function storedKeys(document: unknown): string[] {
  return Object.keys(isRecord(document) ? document : {}).filter((key) => {
    const [, kind = '', id] = KEY.exec(key) ?? [];
    return id !== undefined && HOLDS_CREATURES.test(kind);
  });
}

function ignoreTheRest(keys: readonly string[], reading: Reading): void {
  const counts = new Map<string, number>();
  for (const key of keys) {
    const [, kind = key] = KEY.exec(key) ?? [];
    if (!HOLDS_CREATURES.test(kind)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  for (const [kind, count] of counts) reading.ignore('', `${counted(count, 'entry')} under ${quote(kind)}.`);
}

/** Older exports hold each stat block as a string of JSON. */
function unpacked(item: unknown): unknown {
  try {
    return typeof item === 'string' ? JSON.parse(item) : item;
  } catch {
    throw new InputError('Its stat block is not valid JSON.');
  }
}

function creatureOf(item: unknown, remarks: Remarks): Creature {
  const block = fieldOf(item, 'StatBlock') ?? item;
  if (!isRecord(block)) throw new InputError('It is not a stat block.');
  const scores = fieldOf(block, 'Abilities');
  const [mind, cha] = [textAt(scores, 'Int'), textAt(scores, 'Cha')];
  const [most, ac] = [figureAt(block, 'HP', 'Value'), figureAt(block, 'AC', 'Value')];
  const now = figureAt(item, 'CurrentHP') ?? most;
  const isWounded = now !== undefined && most !== undefined && now < most;
  const isPlayer = textAt(block, 'Player') === 'player';
  const unused = Object.keys(block).filter((key) => !USED.has(key.toLowerCase()) && isFilled(block[key]));
  if (mind) remarks.assume(mind, 'Improved Initiative has no MIND, so its Intelligence is used.');
  remarks.ignore(
    `${listed(['Str', 'Dex', 'Con', 'Wis', ...unused.map((key) => quote(key).slice(1, -1))])} are not used.`,
  );
  return {
    fields: {
      name: textAt(item, 'Alias') ?? textAt(item, 'Name') ?? textAt(block, 'Name'),
      ...levelOf(block, remarks),
      ...(isWounded && { maxHp: most }),
      mind,
      cha,
      weapon: weaponOf(fieldOf(block, 'Actions'), remarks),
    },
    hp: now === undefined ? undefined : [Math.max(0, now)],
    ac: ac === undefined ? undefined : { value: ac, bare: false },
    usualSide: isPlayer ? undefined : foeSide,
  };
}

function levelOf(block: unknown, remarks: Remarks): { level?: number } {
  // A new stat block starts with the dice 1d1+0, which say nothing.
  const [, dice] = /\b(\d{1,3})d(?!1\b)\d/i.exec(textAt(block, 'HP', 'Notes') ?? '') ?? [];
  if (dice) return { level: remarks.assume(Number(dice), 'The level is the number of Hit Dice.') };
  const [, challenge] = /^(\d{1,2})\b/.exec(textAt(block, 'Challenge') ?? '') ?? [];
  if (!challenge) return {};
  return {
    level: remarks.assume(Math.max(1, Number(challenge)), 'There are no Hit Dice, so the level is the Challenge.'),
  };
}

const ATTACK =
  /(?:([+-] ?\d{1,2}) to hit|attack roll:\W{0,4}?([+-] ?\d{1,2})).{0,200}?hit:\W{0,4}(\d{1,3}(?: ?d\d{1,3}(?: ?[+-] ?\d{1,3})?)?)(?: ?\((\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?)\))?/i;

function weaponOf(actions: unknown, remarks: Remarks): object | undefined {
  const all = Array.isArray(actions) ? actions : [];
  for (const action of all) {
    const [, toHit, roll, flat, dice] = ATTACK.exec(plainSigns(textAt(action, 'Content') ?? '')) ?? [];
    if (flat === undefined) continue;
    if (all.length > 1) remarks.ignore('Actions other than the first attack are not used.');
    const name = textAt(action, 'Name')?.slice(0, limits.nameLength);
    const weapon = { name, bonus: (toHit ?? roll)!.replace(' ', ''), damage: (dice ?? flat).replaceAll(' ', '') };
    return remarks.assume(weapon, 'The weapon is the first attack, with its first damage only.');
  }
  if (all.length > 0) remarks.ignore('No action reads as an attack, so there is no weapon.');
  return undefined;
}

function textAt(value: unknown, ...path: string[]): string | undefined {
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
