// Rows of stats, from a table or a list in JSON. What one cell leaves in doubt, its column may settle.

import { quote } from '../../base/names.ts';
import { foeSide } from '../campaign/campaign.ts';
import { readCreature } from './read-stats.ts';
import type { Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import { StatSheet } from './stat-sheet.ts';
import { headings, plainStats, type Stat, type Stats } from './stats.ts';
import { nameIn, type Row, soundCells } from './table.ts';
import { HIGHEST_DESCENDING } from './values/armor-class.ts';
import { areByTheTurn } from './values/movement.ts';
import { refuseDate } from './values/spreadsheet.ts';
import { excerpt, plainFigure } from './values/text.ts';

/** How the user headed a stat's column, if there is one. */
type HeadingOf = (stat: Stat) => string | undefined;
type Mend = (stats: Stats, remarks: Remarks) => void;

const SCORES = ['str', 'dex', 'mind', 'int', 'cha'] as const;
const HIGHEST_BONUS = 9;
const LOWEST_USUAL_SCORE = 6;

export function addRows(rows: readonly Row<Stat>[], headingOf: HeadingOf, reading: Reading): void {
  reading.expect(rows.length);
  const column = (stat: Stat): string[] =>
    headingOf(stat) ? rows.flatMap(({ cells }) => (cells[stat] ? plainFigure(cells[stat]) : [])) : [];
  // A column keeps to one kind of AC, and no descending one is above 10.
  const ascends = !reading.options.ac && column('ac').some((cell) => Number(cell) > HIGHEST_DESCENDING);
  const isOfMonsters =
    /monster|creature|foe|enemy/i.test(headingOf('name') ?? '') || !(['level', 'hp', 'maxHp'] as const).some(headingOf);
  const company = {
    rules: reading.rules,
    usualSide: isOfMonsters ? foeSide : undefined,
    movesByTheTurn: areByTheTurn(column('movement')),
  };
  const mends = [
    ...scoresOrBonuses(column, headingOf),
    ...countsOrBonuses(rows, headingOf),
    ...rowNumbers(column('count'), headingOf),
  ];
  const figured = (Object.keys(headings) as Stat[]).filter((stat) => headingOf(stat) && !isText(stat));

  for (const row of rows)
    reading.addCreature(row.place, (remarks) => {
      const stats = soundCells(row);
      stats.name = nameIn(stats.name);
      for (const stat of figured)
        if (stats[stat] && !isOneForEach(stat, stats)) refuseDate(headingOf(stat)!, stats[stat]);
      if (isOfMonsters && stats.xp && headingOf('xp') !== headings.xp[0]) {
        remarks.ignore('What a monster is worth in XP is not used.');
        delete stats.xp;
      }
      for (const mend of mends) mend(stats, remarks);
      const sheet = new StatSheet(stats);
      const creature = readCreature(sheet, company, remarks);
      if (stats.special) creature.fields.notes = [stats.special, stats.notes].filter(Boolean).join('; ');
      for (const [stat, rest] of Object.entries(sheet.unused))
        if (rest) remarks.ignore(`${excerpt(rest)}, under ${headings[stat as Stat][0]}, is not all used.`);
      if (!creature.ac?.bare || !ascends) return creature;
      const why = 'An AC of 10 or less is taken as ascending, as others in its column are.';
      return { ...creature, ac: remarks.assume({ ...creature.ac, bare: false }, why) };
    });
}

function isText(stat: Stat): boolean {
  const [kind] = plainStats[stat as keyof typeof plainStats] ?? [];
  return kind === 'text' || kind === 'names' || ['name', 'weapon', 'special', 'manifested'].includes(stat);
}

/** 12/20/27 is no date if it gives the hit points of three. */
function isOneForEach(stat: Stat, { count }: Stats): boolean {
  return stat === 'hp' && count === '3';
}

/** A spreadsheet drops the plus from "+3", but not the minus from "-1". */
function scoresOrBonuses(column: (stat: Stat) => string[], headingOf: HeadingOf): Mend[] {
  const hasSign = SCORES.some((stat) => column(stat).some((cell) => /^[+-]\d/.test(cell)));
  return SCORES.flatMap((stat): Mend[] => {
    const highest = column(stat).reduce((most, cell) => Math.max(most, Number.parseInt(cell, 10) || 0), -1);
    if (highest < 0 || highest > (hasSign ? HIGHEST_BONUS : LOWEST_USUAL_SCORE - 1)) return [];
    const heading = quote(headingOf(stat)!);
    return [
      (stats, remarks) => {
        const cell = plainFigure(stats[stat] ?? '');
        if (!/^\d+$/.test(cell)) return;
        if (hasSign)
          stats[stat] = remarks.assume(`+${cell}`, `The figures under ${heading} are bonuses, as some have a sign.`);
        else
          remarks.assume(
            null,
            `The figures under ${heading} are taken as scores. If they are bonuses, add "bonus" to the heading.`,
          );
      },
    ];
  });
}

/** A bare figure under "Attacks" is how many. Under "Atk" it is a bonus, unless the damage shows otherwise. */
function countsOrBonuses(rows: readonly Row<Stat>[], headingOf: HeadingOf): Mend[] {
  const heading = headingOf('attack') ?? '';
  if (!/^(atk|att|attack)\W*$/i.test(heading) || headingOf('attackBonus') || headingOf('thac0')) return [];
  const figureIn = (stats: Stats): string | undefined => /^[+-]?\d+$/.exec(plainFigure(stats.attack ?? ''))?.[0];
  const figured = rows.map(({ cells }) => cells).filter(figureIn);
  const isCount = (stats: Stats): boolean => Number(figureIn(stats)) === (stats.damage ?? '').split('/').length;
  if (figured.every(isCount) || figured.some((stats) => isCount(stats) && figureIn(stats) !== '1')) return [];
  return [
    (stats, remarks) => {
      const figure = figureIn(stats);
      if (figure === undefined) return;
      stats.attackBonus = remarks.assume(figure, `The figures under ${quote(heading)} are taken as attack bonuses.`);
      delete stats.attack;
    },
  ];
}

/** "No." heads the number of each row as often as it does a head count. */
function rowNumbers(counts: readonly string[], headingOf: HeadingOf): Mend[] {
  const heading = headingOf('count') ?? '';
  if (!/^(no|num|number)\W*$/i.test(heading)) return [];
  const isInOrder = counts.length > 1 && counts.every((cell, at) => Number(cell) === Number(counts[0]) + at);
  const isNoCount = isInOrder || counts.some((cell) => !/^\d+$/.test(cell));
  return [
    (stats, remarks) => {
      remarks.assume(null, `The figures under ${quote(heading)} are ${isNoCount ? 'not ' : ''}taken as head counts.`);
      if (isNoCount) delete stats.count;
    },
  ];
}
