import { InputError } from '../../base/input-error.ts';
import { cite, quote } from '../../base/names.ts';
import { counted } from '../../base/words.ts';
import { fieldOf, isRecord } from '../validate.ts';
import { creatureOf, textAt } from './improved-initiative-block.ts';
import type { Importer, Reading } from './reading.ts';

const KEY = /^(?:ImprovedInitiative\.)?(\w+)(\..+)?$/i;
const HOLDS_CREATURES = /^(Creatures|PlayerCharacters|PersistentCharacters)$/i;
const HOLDS_ENCOUNTERS = /^(Auto)?SavedEncounters$/i;

/** One entry of an export of user data. One with no `id` is only a list of the others. */
interface Stored {
  readonly key: string;
  readonly kind: string;
  readonly id: string | undefined;
  readonly value: unknown;
}

interface Item {
  readonly place: string;
  readonly value: unknown;
}

/** Improved Initiative's export of user data or of encounters, or a stat block, a list of them or an encounter. */
export const improvedInitiative: Importer = {
  format: 'Improved Initiative stat blocks',

  recognises: (source) =>
    source.isJson &&
    (loose(source.document).some(isStatBlock) ||
      [HOLDS_CREATURES, HOLDS_ENCOUNTERS].some((kind) => holding(storedIn(source.document), kind).length > 0)),

  read({ document }, reading) {
    const items = storedItems(storedIn(document), reading) ?? numbered(loose(document), '');
    reading.expect(items.length);
    for (const { place, value } of items)
      reading.addCreature(place, (remarks) => creatureOf(unpacked(value), reading.rules, remarks));
  },
};

function loose(document: unknown): readonly unknown[] {
  const list = fieldOf(document, 'Combatants') ?? document;
  return Array.isArray(list) ? list : [document];
}

function numbered(values: readonly unknown[], within: string): Item[] {
  return values.map((value, index) => ({ place: `${within}stat block ${index + 1}`, value }));
}

function isStatBlock(item: unknown): boolean {
  return isRecord(fieldOf(item, 'StatBlock')) || isRecord(fieldOf(item, 'HP'));
}

function storedIn(document: unknown): Stored[] {
  return Object.entries(isRecord(document) ? document : {}).map(([key, value]) => {
    const [, kind = key, id] = KEY.exec(key) ?? [];
    return { key, kind, id, value };
  });
}

function holding(stored: readonly Stored[], kinds: RegExp): Stored[] {
  return stored.filter(({ kind, id }) => id !== undefined && kinds.test(kind));
}

/** Encounters are made of copies of the creatures, so they are read only from a file that has no creatures. */
function storedItems(stored: readonly Stored[], reading: Reading): Item[] | undefined {
  const creatures = holding(stored, HOLDS_CREATURES);
  const wanted = creatures.length > 0 ? HOLDS_CREATURES : HOLDS_ENCOUNTERS;
  const encounters = creatures.length > 0 ? [] : holding(stored, HOLDS_ENCOUNTERS);
  if (creatures.length + encounters.length === 0) return undefined;
  const counts = new Map<string, number>();
  for (const { kind } of stored) if (!wanted.test(kind)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  for (const [kind, count] of counts) reading.ignore('', `${counted(count, 'entry')} under ${quote(kind)}.`);

  // A character was copied to the newer list when Improved Initiative began to keep their wounds.
  const kept = new Set(holding(creatures, /^Persistent/i).map(({ id }) => id));
  const once = creatures.filter(({ key, kind, id }) => {
    const isOlderCopy = /^Player/i.test(kind) && kept.has(id);
    if (isOlderCopy) reading.ignore(cite(key), 'This is an older copy of a character who is stored twice.');
    return !isOlderCopy;
  });
  return [
    ...once.map(({ key, value }) => ({ place: cite(key), value })),
    ...encounters.flatMap(({ key, value }) => {
      let found: Item[] = [];
      reading.attempt(cite(key), () => {
        const encounter = unpacked(value);
        found = numbered(loose(encounter), `${cite(textAt(encounter, 'Name') ?? key)}, `);
      });
      return found;
    }),
  ];
}

/** Older exports hold each stat block as a string of JSON. */
function unpacked(item: unknown): unknown {
  try {
    return typeof item === 'string' ? JSON.parse(item) : item;
  } catch {
    throw new InputError('Its stat block is not valid JSON.');
  }
}
