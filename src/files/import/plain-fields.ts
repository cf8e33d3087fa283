import { within } from '../../base/input-error.ts';
import { findNamed, nearest, quote } from '../../base/names.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { parseYaml } from '../yaml.ts';
import type { Unchecked } from './creature.ts';
import type { Remarks } from './remarks.ts';
import { headings, type Kind, plainFields, plainStats, type Stats } from './stats.ts';
import { isBlank, plainFigure, squeezed } from './values/text.ts';

/** Whatever does not read is passed on as it is, for the validator to name. */
const readers: Record<Kind, (text: string) => unknown> = {
  text: (text) => text,
  number: (text) => plainFigure(text).replace(/^\d{1,3}([,_' ]\d{3})+$/, (figure) => figure.replace(/\D/g, '')),
  switch: (text) => (/^[xy1✓✔]$/i.test(text) ? true : /^[n0]$/i.test(text) ? false : text),
  names: (text) => {
    if (/^\d+$/.test(plainFigure(text))) return Number(plainFigure(text));
    return text.startsWith('[')
      ? parseYaml(text)
      : text
          .split(/[,;|\n]/)
          .map(squeezed)
          .filter(Boolean);
  },
  data: (text) => parseYaml(/^-?[\d.]+ ?, ?-?[\d.]+$/.test(text) ? `[${text}]` : text),
};

/** The fields that need no notation of their own. */
export function readPlainFields(stats: Stats, rules: Ruleset, remarks: Remarks): Unchecked {
  const fields: Unchecked = {};
  for (const field of plainFields) {
    const [text, [kind]] = [stats[field], plainStats[field]];
    if (text && (kind === 'text' || !isBlank(text)))
      fields[field] = within(headings[field][0], () => readers[kind](text));
  }
  readScore(fields, 'mind', 'mindBonus');
  readScore(fields, 'cha', 'chaBonus');
  if (fields.level === '0') fields.level = remarks.assume(1, 'Level 0 counts as level 1.');
  if (Array.isArray(fields.abilities) && fields.abilities.length > 0 && !fields.abilities.some(isPsionic(rules))) {
    remarks.ignore(`The abilities ${quote(stats.abilities!)} are not in the table of psionic abilities.`);
    delete fields.abilities;
  }
  return fields;
}

/** "+3" is a bonus, and in "16 (+3)" the score is enough. */
function readScore(fields: Unchecked, score: 'mind' | 'cha', bonus: 'mindBonus' | 'chaBonus'): void {
  const text = fields[score];
  if (typeof text !== 'string') return;
  fields[score] = text.replace(/^(\d+) ?\([+-]?\d+\)$/, '$1');
  if (!/^[+-]\d+$/.test(text)) return;
  fields[bonus] ??= text;
  delete fields[score];
}

/** A near miss counts, so that a misspelling is refused with the right name and not passed over. */
function isPsionic({ abilities }: Ruleset): (name: unknown) => boolean {
  return (name) =>
    findNamed(abilities, String(name)) !== undefined ||
    nearest(
      String(name),
      abilities.map((each) => each.name),
    ) !== undefined;
}
