import { InputError } from '../../../base/input-error.ts';
import { limits } from '../../../base/limits.ts';
import { quote } from '../../../base/names.ts';
import { foeSide } from '../../campaign/campaign.ts';
import type { Creature } from '../creature.ts';
import { type Company, readCreature } from '../read-stats.ts';
import type { Importer } from '../reading.ts';
import type { Remarks } from '../remarks.ts';
import type { Source } from '../source.ts';
import { StatSheet } from '../stat-sheet.ts';
import type { Stat, Stats } from '../stats.ts';
import { areByTheTurn } from '../values/movement.ts';
import { readScoreRow } from '../values/scores.ts';
import { excerpt, remainder, squeezed } from '../values/text.ts';
import { groupLabels } from './blocks.ts';
import { type Clause, clausesOf, cleaned, isStat } from './clauses.ts';
import { type Block, layOut } from './extent.ts';
import { findLabels, isCore } from './labels.ts';
import { isTall } from './mentions.ts';
import { readName, singular, splitLead } from './name.ts';
import { Page, type Span, tooLong } from './page.ts';

/** Old-school stat blocks, as pasted from a page or a PDF. */
export const statLines: Importer<Pick<Source, 'text'>> = {
  format: 'stat lines',

  recognises: ({ isJson }) => !isJson,

  read({ text }, reading) {
    const page = new Page(text);
    const { groups, mentions } = groupLabels(page, findLabels(page));
    reading.expect(groups.length);
    const { blocks, loose } = layOut(page, groups);
    for (const line of loose) {
      const words = remainder(squeezed(text.slice(line.start, line.end)));
      reading.ignore(page.placeOf(line), `${excerpt(words)} is not a stat line.`);
    }
    for (const mention of mentions) {
      const stats = excerpt(text.slice(mention.start, mention.end));
      reading.ignore(page.placeOf(mention), `The creature with ${stats} is only mentioned, so it is not added.`);
    }
    const rates = groups.map((labels) => labels.find(({ role }) => role === 'movement')?.end ?? text.length);
    const movesByTheTurn = areByTheTurn(rates.map((start) => page.plain.slice(start, start + 4)));
    const company = { rules: reading.rules, usualSide: foeSide, movesByTheTurn };
    let unread: Block | undefined;
    for (const block of blocks) {
      const place = page.placeOf({ start: (block.title?.name ?? block.labels[0]!).start, end: block.traits.end });
      const isRest = unread !== undefined && isRestOf(page, unread, block);
      const isRead = reading.addCreature(place, (remarks) => {
        if (isRest) throw new InputError('This may be the rest of the block above, which cannot be read.');
        return creatureOf(page, block, company, remarks);
      });
      if (!isRest) unread = isRead ? undefined : block;
    }
  },
};

/** The sizes and parts of a monster are often listed under its stats, and look much like creatures themselves. */
function isRestOf(page: Page, above: Block, block: Block): boolean {
  if (!isWhole(page, block)) return true;
  const { name } = block.title!;
  return isTall(page, above.labels) && name.end === block.labels[0]!.start && !page.startsParagraph(name);
}

/** Whether it has all that a creature of its own would: a name, an AC, and Hit Dice or hit points. */
function isWhole(page: Page, { title, labels }: Block): boolean {
  const sizes = labels.filter(({ role }) => role === 'hd' || role === 'hp');
  const isNamed = title !== undefined && /[\p{L}~]/u.test(page.textOf(title.name).replace(/\b(HD|hit dice)\b/gi, ''));
  return isNamed && sizes.length > 0 && labels.filter(isCore).length > sizes.length;
}

function creatureOf(page: Page, block: Block, company: Company, remarks: Remarks): Creature {
  const { title, labels, end, description } = block;
  if (end - labels[0]!.start > limits.statLineLength) throw tooLong('');
  const textOf = (span: Span): string => page.text.slice(span.start, span.end);
  const [lead, afterName] = splitLead(title ? textOf(title.name) : '');
  const stats: Stats = readName(lead, remarks);
  for (const rival of title?.rivals ?? [])
    remarks.assume(null, `The name is taken to be ${quote(stats.name!)}, and not ${excerpt(page.textOf(rival))}.`);
  const clauses = clausesOf(page, block);
  const read = clauses.map((clause) => enter(clause, stats));
  if (stats.hd === undefined && stats.level === undefined) readClassLevel(stats, lead, afterName, clauses, remarks);

  const asides = [cleaned(afterName), ...clauses.map(({ extra }) => extra)];
  const traits = traitsIn(textOf(block.traits));
  const whole = textOf({ start: labels.at(-1)!.role === 'notes' ? end : labels[0]!.start, end: description.end });
  const sheet = new StatSheet(stats, { asides, traits, description: textOf(description), whole });
  const creature = readCreature(sheet, company, remarks);

  const left = [asides[0]];
  for (const [at, { label }] of clauses.entries()) {
    const stat = read[at]!;
    const rest = typeof stat === 'object' ? stat.left : sheet.unused[stat];
    const isWhole = typeof stat === 'object' || rest === stats[stat];
    left.push(rest && isWhole && label ? `${label} ${rest}` : rest, asides[at + 1]);
  }
  const unused = left.concat(traits).filter(Boolean).join('; ');
  if (unused) remarks.ignore(`${excerpt(unused)} goes into its notes.`);
  const notes = [unused, stats.notes].filter(Boolean).join('; ') || undefined;
  const isListed = stats.count === undefined && Array.isArray(creature.hp) && creature.hp.length > 1;
  const name = isListed ? singular(stats.name!) : stats.name;
  creature.fields.name = name;
  creature.fields.notes = notes;
  return creature;
}

/** Those that a block may have several of, such as "Melee:" and "Ranged:". */
const LISTS: readonly Stat[] = ['attack', 'special', 'modes'];

/** Puts a clause among the stats to be read. It gives the stat, or else what is left for the notes. */
function enter({ role, value }: Clause, stats: Stats): Stat | { left: string } {
  if (role === 'scores') {
    const { scores, rest } = readScoreRow(value);
    Object.assign(stats, { ...scores, ...stats });
    return { left: rest };
  }
  const isNoScore = (role === 'str' || role === 'dex') && !/^\W?\d/.test(value);
  if (!isStat(role) || isNoScore || (role in stats && !LISTS.includes(role))) return { left: value };
  const isFurther = role in stats;
  stats[role] = isFurther ? `${stats[role]}; ${value}` : value;
  return role === 'special' ? { left: value } : isFurther ? { left: '' } : role;
}

/** A line that starts in lower case or with a figure goes on from the one above. */
function traitsIn(text: string): string[] {
  return text === ''
    ? []
    : text
        .split(/\n(?! *[\p{Ll}\d])/u)
        .map(cleaned)
        .filter(remainder);
}

const CLASSES =
  'F|Ftr|Fighter|C|Clr|Cleric|T|Thf|Thief|M|MU|M-U|Mag|Magic-User|Pal|Paladin|Rgr|Ranger|Drd|Druid|Mnk|Monk|Asn|E|Elf|H|Halfling|Dwarf';
// Just before Charisma, "C 11" is Constitution.
const CLASS_AND_LEVEL = new RegExp(`(?:\\(|[;,] )((?:${CLASSES}) ?(\\d{1,2}))(?=[);,:]|$)(?!, Ch)`);
const NTH_LEVEL = /\b((\d{1,2})(?:st|nd|rd|th)[ -]level)\b/i;
const NAME_AND_CALLING = /^([^,(]+?)(?:, | \()(?:an? )?\d{1,2}(?:st|nd|rd|th)[ -]level ([^(),]+)\)?$/i;

/** An NPC has a class and level, such as "(Ftr3)" or "MU 3", in place of Hit Dice. The name comes first. */
function readClassLevel(
  stats: Stats,
  name: string,
  afterName: string,
  clauses: readonly Clause[],
  remarks: Remarks,
): void {
  const [dwarf, damage] = clauses.filter(({ role }) => role === 'damage');
  if (damage && /^\d{1,2}$/.test(dwarf!.value)) {
    stats.level = remarks.assume(dwarf!.value, `The first of two figures for D is taken as a dwarf's level.`);
    stats.damage = damage.value;
  }
  const others = clauses.filter(({ role }) => role !== 'notes' && role !== 'scores');
  const texts = [name, `; ${afterName}`, ...others.flatMap(({ value, extra }) => [value, `; ${extra}`])];
  const found = NTH_LEVEL.exec(name) ?? texts.map((text) => CLASS_AND_LEVEL.exec(text)).find(Boolean);
  const [, written, level] = found ?? [];
  if (written) stats.level = remarks.assume(level, `The level is taken from ${quote(written)}.`);
  // The players see a foe's name, so its level must not be part of it.
  const [, bare, calling] = NAME_AND_CALLING.exec(stats.name!) ?? [];
  if (bare) Object.assign(stats, { name: bare, class: stats.class ?? calling });
}
