import { limits } from '../../../base/limits.ts';
import { quote } from '../../../base/names.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import { foeSide } from '../../campaign/campaign.ts';
import type { Creature } from '../creature.ts';
import { StatReader } from '../read-stats.ts';
import type { Importer } from '../reading.ts';
import type { Remarks } from '../remarks.ts';
import { headings, plainStats, type Stat, type Stats } from '../stats.ts';
import { excerpt, remainder, squeezed, trimmed } from '../values/text.ts';
import { groupLabels } from './blocks.ts';
import { type Block, layOut } from './extent.ts';
import { findLabels, type Label } from './labels.ts';
import { readName, singular } from './name.ts';
import { Page, tooLong, unquoted } from './page.ts';

/** Old-school stat blocks, as pasted from a page or a PDF. */
export const statLines: Importer = {
  format: 'stat lines',

  recognises: ({ isJson }) => !isJson,

  read({ text }, reading) {
    const page = new Page(text);
    const groups = groupLabels(page, findLabels(page));
    reading.expect(groups.length);
    const { blocks, loose } = layOut(page, groups);
    for (const line of loose) {
      const words = remainder(squeezed(text.slice(line.start, line.end)));
      reading.ignore(page.placeOf(line), `${excerpt(words)} is not a stat line.`);
    }
    for (const block of blocks) {
      const place = page.placeOf({ start: (block.name ?? block.labels[0]!).start, end: block.end });
      reading.addCreature(place, (remarks) => creatureOf(page, block, reading.rules, remarks));
    }
  },
};

/** A label with its value. `stat` is set if the value is to be read. */
interface Clause {
  readonly stat?: Stat;
  readonly label: string;
  readonly value: string;
  /** What came after the value and before the next label. */
  readonly extra: string;
}

function creatureOf(page: Page, block: Block, rules: Ruleset, remarks: Remarks): Creature {
  if (block.end - block.labels[0]!.start > limits.statLineLength) throw tooLong('');
  const lead = block.name ? page.text.slice(block.name.start, block.name.end) : '';
  const stats: Stats = readName(lead, remarks);
  const clauses = block.labels.map((label, index) => {
    const clause = clauseOf(page, label, block.labels[index + 1]?.start ?? block.end);
    if (!(label.role in headings) || label.role in stats) return clause;
    const stat = label.role as Stat;
    stats[stat] = clause.value;
    return { ...clause, stat };
  });
  readClassLevel(
    stats,
    [lead, ...clauses.flatMap(({ stat, value, extra }) => (stat === 'notes' ? [] : [value, `; ${extra}`]))],
    remarks,
  );

  const reader = new StatReader(stats, rules, remarks);
  const creature = reader.creature();
  const unused = clauses
    .flatMap(({ stat, label, value, extra }) => {
      const left = stat ? reader.unused[stat] : value;
      return [left === value ? `${label} ${value}`.trim() : left, extra];
    })
    .filter(Boolean)
    .join('; ');
  if (unused) remarks.ignore(`${excerpt(unused)} is only kept as notes.`);
  const notes = [unused, stats.notes].filter(Boolean).join('; ') || undefined;
  const isListed = stats.count === undefined && Array.isArray(creature.hp) && creature.hp.length > 1;
  const name = isListed ? singular(stats.name!) : stats.name;
  return { ...creature, fields: { ...creature.fields, name, notes }, usualSide: foeSide };
}

const FIGURE = /^[-+−–]?\d+(?![\d/-]|\.\d)(?: ?\([+-]?\d+\))?/;

function clauseOf(page: Page, { role, start, end, value: given }: Label, limit: number): Clause {
  const label = cleaned(page.text.slice(start, end));
  const written = trimmed(page.text.slice(end, limit), ' \n', role === 'notes' ? ' \n' : ' \n;');
  const exact = unquoted(written) ?? (role === 'notes' ? written : undefined);
  if (exact !== undefined) return { label, value: exact, extra: '' };
  const text = trimmed(cleaned(written), ' ', ' ,;.|(');
  if (given !== undefined) return { label: '', value: given, extra: remainder(text.replace(/^each/i, '')) };
  const kind = Object.hasOwn(plainStats, role) ? plainStats[role as keyof typeof plainStats][0] : undefined;
  if (kind === undefined && role !== 'weapon' && role !== 'int') return { label, value: text, extra: '' };
  // These have no notation that shows where they stop, so they stop at their figure or at the next semicolon.
  const value = (kind === 'text' || role === 'weapon' ? undefined : FIGURE.exec(text)?.[0]) ?? text.split(';', 1)[0]!;
  return { label, value, extra: remainder(text.slice(value.length)) };
}

function cleaned(text: string): string {
  return squeezed(text.replace(/[*_`\\]/g, ''));
}

const CLASSES =
  'F|Ftr|Fighter|C|Clr|Cleric|T|Thf|Thief|M|MU|M-U|Mag|Magic-User|Pal|Paladin|Rgr|Ranger|Drd|Druid|Mnk|Monk|Asn';
// Just before Charisma, "C 11" is Constitution.
const CLASS_AND_LEVEL = new RegExp(`(?:\\(|[;,] )((?:${CLASSES}) ?(\\d{1,2}))(?=[);,:]|$)(?!, Ch)`);
const NTH_LEVEL = /\b((\d{1,2})(?:st|nd|rd|th)[ -]level)\b/i;

/** An NPC has a class and level, such as "(Ftr3)" or "MU 3", in place of Hit Dice. The name comes first. */
function readClassLevel(stats: Stats, texts: readonly string[], remarks: Remarks): void {
  if (stats.hd !== undefined || stats.level !== undefined) return;
  const found = NTH_LEVEL.exec(texts[0]!) ?? texts.map((text) => CLASS_AND_LEVEL.exec(text)).find(Boolean);
  const [, written, level] = found ?? [];
  if (written) stats.level = remarks.assume(level, `The level is taken from ${quote(written)}.`);
}
