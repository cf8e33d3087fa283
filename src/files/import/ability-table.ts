import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { fold, quote } from '../../base/names.ts';
import type { Ability } from '../../rules/data/ability-table.ts';
import { saveKinds } from '../../rules/data/action.ts';
import { readHouseRules } from '../scenario/house-rules.ts';
import { abilitySchema, abilityTableSchema } from '../scenario/house-rules-schema.ts';
import { validate } from '../validate.ts';
import { parseYaml } from '../yaml.ts';
import type { Importer, Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import type { Source } from './source.ts';
import { findHeader, linesAround, nameIn, readRows, soundCells } from './table.ts';
import { readCondition } from './values/conditions.ts';
import { refuseDate } from './values/spreadsheet.ts';
import { isBlank, plainFigure, plainSigns, squeezed, unreadable } from './values/text.ts';

/** The first of each is the one we write. A new field of an ability does not compile until it is here. */
export const abilityHeadings: Readonly<Record<keyof Ability, readonly [string, ...string[]]>> = {
  name: ['Ability', 'Name', 'Ability name', 'Psionic ability', 'Power', 'Psionic power', 'Discipline', 'Talent'],
  dc: ['DC', 'Difficulty', 'Difficulty class', 'Target number', 'TN'],
  range: ['Range'],
  duration: ['Duration', 'Lasts'],
  upkeep: ['Upkeep', 'Maintenance', 'Maintenance cost', 'Maintain', 'Upkeep cost', 'Cost to maintain'],
  effect: ['Effect'],
  damage: ['Damage'],
  psionicDamage: ['Psionic damage'],
  heal: ['Heals'],
  psionicHeal: ['Heals psionic damage'],
  save: ['Save', 'Saving throw'],
  onSave: ['Damage on a save'],
  inflicts: ['Inflicts'],
  on: ['Works on'],
  meanwhile: ['Meanwhile'],
  perDay: ['Per day'],
  oncePerTarget: ['Once per target'],
  mindsOnly: ['Minds only'],
  upToOwnLevel: ['Up to own level'],
  description: ['Description', 'Notes', 'Text', 'Details', 'Summary', 'Desc'],
};

type Cells = Partial<Record<keyof typeof abilityHeadings, string>>;

/** An ability table from a spreadsheet. */
export const abilitySheet: Importer = {
  format: 'an ability table',

  recognises({ text }) {
    const columns = findHeader(text, abilityHeadings)?.columns;
    return Boolean(columns?.has('dc') || columns?.has('upkeep') || columns?.has('duration'));
  },

  read({ text }, reading) {
    const header = findHeader(text, abilityHeadings)!;
    for (const needed of ['name', 'dc'] as const)
      if (!header.columns.has(needed))
        throw new InputError(
          `line ${header.line.number}: There is no column headed ${quote(abilityHeadings[needed][0])}.`,
        );
    const rows = readRows(linesAround(text, header), header, reading);
    if (rows.length > limits.abilities) throw new InputError(`It is past the limit of ${limits.abilities} abilities.`);
    const abilities = new Map<string, Ability>();
    for (const row of rows)
      reading.attempt(row.place, (remarks) => {
        const ability = abilityOf(soundCells(row), remarks);
        if (abilities.has(fold(ability.name))) throw new InputError(`An earlier row is also ${quote(ability.name)}.`);
        abilities.set(fold(ability.name), ability);
      });
    reading.abilities = [...abilities.values()];
  },
};

// A stat block may have "Name:" and "Save DC:" too, but not as the fields of a list's entries.
const LIST_START = /^ {0,20}(?:- |["']?abilities["']? ?: *\[)/im;
const DC_FIELD = /(?:^[ -]{0,40}|[{,]\s{0,40})["']?dc["']? ?:/im;
const NAME_FIELD = /(?:^|[\s{,])["']?name["']? ?:/im;

/** An ability table in YAML or JSON: a list, or house rules that have one. */
export const abilityList: Importer = {
  format: 'an ability table',

  recognises: ({ text, isJson }) => (isJson || LIST_START.test(text)) && DC_FIELD.test(text) && NAME_FIELD.test(text),

  read({ document }: Source, reading: Reading) {
    const house = Array.isArray(document)
      ? { abilities: validate(abilityTableSchema, document) }
      : readHouseRules(document ?? {});
    const { abilities, ...others } = house;
    reading.abilities = abilities;
    for (const setting of Object.keys(others))
      reading.ignore('', `The house rule ${setting} is not part of the table.`);
  },
};

function abilityOf(cells: Cells, remarks: Remarks): Ability {
  const { name, dc, range, duration, upkeep = '', description, ...rules } = cells;
  for (const [field, cell] of Object.entries(rules)) refuseDate(abilityHeadings[field as keyof Ability][0], cell);
  const described: string[] = [];
  /** A book may fill any of these with words, and many head the description "Effect". */
  const readOrDescribe = (field: keyof typeof rules, read: (cell: string) => unknown): unknown => {
    const [cell, [heading]] = [rules[field] ?? '', abilityHeadings[field]];
    const value = isBlank(cell) || (field === 'save' && /^no$/i.test(cell)) ? null : read(cell);
    if (value !== undefined) return value;
    described.push(field === 'effect' ? cell : `${heading}: ${cell}.`);
    return remarks.assume(null, `The ${heading} is kept as description, for the GM to apply.`);
  };
  return validate(abilitySchema, {
    name: nameIn(name),
    dc: dc && plainFigure(dc.replace(/^dc ?/i, '')),
    range,
    duration,
    upkeep: isBlank(upkeep) || /^(0|no)$/i.test(upkeep) ? undefined : upkeepOf(upkeep, remarks),
    ...Object.fromEntries(Object.entries(rules).filter(([field, cell]) => field === 'onSave' || !isBlank(cell))),
    effect: readOrDescribe('effect', effectOf),
    damage: readOrDescribe('damage', (cell) => (/^[\dd +-]+$/i.test(plainSigns(cell)) ? cell : undefined)),
    save: readOrDescribe('save', (cell) => saveKinds.find((kind) => cell.length > 2 && kind.startsWith(fold(cell)))),
    inflicts: readOrDescribe('inflicts', conditionOf),
    meanwhile: readOrDescribe('meanwhile', conditionOf),
    description: [...described, description].filter(Boolean).join(' ') || undefined,
  });
}

function conditionOf(cell: string): unknown {
  return cell.startsWith('{') ? parseYaml(cell) : readCondition(cell);
}

const EFFECT = /^(heal|soothe|harm)s? ([\dd +-]+?)(?:,? ?\(?(self)\)?)?$/i;

function effectOf(cell: string): object | undefined {
  const [, kind, dice, self] = EFFECT.exec(squeezed(plainSigns(cell.slice(0, 200)))) ?? [];
  return kind === undefined ? undefined : { kind, dice, self: self ? true : undefined };
}

const UPKEEP =
  /^(\d+) ?(?:hp|hit points?)? ?(?:\/|per|every|each|an?|for) ?(\d+)? ?(min|minute|m|hour|hr|h|day|turn|round|rd)s?\.?$/i;
const MINUTES_IN: Record<string, number> = { m: 1, h: 60, d: 1440, t: 10, r: 1 };

function upkeepOf(cell: string, remarks: Remarks): object {
  const [, hp, times = 1, unit] = UPKEEP.exec(squeezed(cell)) ?? [];
  if (unit === undefined) throw unreadable('The upkeep', cell, 'Write it like "1 HP per 10 minutes".');
  const initial = unit[0]!.toLowerCase();
  if (initial === 't') remarks.assume(null, 'A turn of upkeep is 10 minutes.');
  if (initial === 'r') remarks.assume(null, 'A round of upkeep is 1 minute.');
  return { hp, minutes: Number(times) * MINUTES_IN[initial]! };
}
