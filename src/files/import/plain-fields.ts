import { within } from '../../base/input-error.ts';
import { findNamed, nearest, quote } from '../../base/names.ts';
import { allModes, type Ruleset } from '../../rules/data/ruleset.ts';
import { type Stat as Score, stats as scores } from '../../rules/state/stats.ts';
import { parseYaml } from '../yaml.ts';
import type { Unchecked } from './checked-sheet.ts';
import type { Remarks } from './remarks.ts';
import { type CellKind, headings, plainStats, type Stats } from './stats.ts';
import { isBlank, plainFigure, squeezed } from './values/text.ts';

/** Whatever does not read is passed on as it is, for the validator to name. */
const readers: Record<CellKind, (text: string) => unknown> = {
  text: (text) => text,
  number: (text) => plainFigure(text).replace(/^\d{1,3}([,._' ]\d{3})+$/, (figure) => figure.replace(/\D/g, '')),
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
  const fields: Unchecked = { name: stats.name };
  for (const stat in stats) {
    const field = stat as keyof typeof plainStats;
    const text = stats[field];
    if (!text || !(field in plainStats)) continue;
    const [kind] = plainStats[field];
    if (kind === 'text' || !isBlank(text)) fields[field] = within(headings[field][0], () => readers[kind](text));
  }
  for (const score of scores) if (score in fields) readScore(fields, score, `${score}Bonus`);
  if (fields.level === '0') fields.level = remarks.assume(1, 'Level 0 counts as level 1.');
  readAbilities(stats, fields, rules, remarks);
  return fields;
}

/** "+3" is a bonus, and in "16 (+3)" or "18/76" the score is enough. */
function readScore(fields: Unchecked, score: Score, bonus: `${Score}Bonus`): void {
  const text = fields[score];
  if (typeof text !== 'string') return;
  fields[score] = text.replace(/^(\d+)(?:\/\d\d)?(?: ?\([+-]?\d+%?\))?$/, '$1');
  if (!/^[+-]\d+$/.test(text)) return;
  fields[bonus] ??= text;
  delete fields[score];
}

/** "Abilities" may be of any kind, such as darkvision. Those of someone known to be psionic are all kept. */
function readAbilities(stats: Stats, fields: Unchecked, rules: Ruleset, remarks: Remarks): void {
  if (stats.manifested && !isBlank(stats.manifested))
    fields.abilities = within(headings.manifested[0], () => readers.names(stats.manifested!));
  const names = fields.abilities;
  if (!Array.isArray(names) || names.length === 0) return;
  const lacking = names.filter((name) => !findNamed(rules.abilities, String(name)));
  if (lacking.length === 0) return;
  const isSure = stats.manifested ?? stats.maxAbilities ?? stats.maintaining;
  const others = fields.otherAbilities ?? [];
  if (isSure && Array.isArray(others)) {
    remarks.assume(null, `The ability table lacks ${quote(lacking.join(', '))}, so it only counts toward modes.`);
    fields.abilities = names.filter((name) => !lacking.includes(name));
    fields.otherAbilities = [...lacking, ...others];
    return;
  }
  const modes = names.filter((name) => findNamed(allModes(rules), String(name)));
  const rest = names.filter((name) => !modes.includes(name));
  if (modes.length > 0) fields.modes = modes;
  if (rest.some(isPsionic(rules))) fields.abilities = rest;
  else {
    if (rest.length > 0)
      remarks.ignore(`The abilities ${quote(rest.join(', '))} are not in the table of psionic abilities.`);
    delete fields.abilities;
  }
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
