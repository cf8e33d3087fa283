import type { Ruleset } from '../../rules/data/ruleset.ts';
import { readArms } from './attacks/arms.ts';
import type { Unchecked } from './checked-sheet.ts';
import type { Creature } from './creature.ts';
import { Lore } from './lore.ts';
import { readPlainFields } from './plain-fields.ts';
import type { Remarks } from './remarks.ts';
import type { StatSheet } from './stat-sheet.ts';
import { type ArmorClass, readArmorClass } from './values/armor-class.ts';
import { readConditions } from './values/conditions.ts';
import { type HitDice, type HitPoints, readHitDice, readHitPoints } from './values/hit-points.ts';
import { readModes } from './values/modes.ts';
import { readMovement } from './values/movement.ts';
import { ratedIntelligence } from './values/scores.ts';
import { excerpt, type Part, readFigure } from './values/text.ts';

/** What a creature shares with the others in its text. */
export interface Company {
  readonly rules: Ruleset;
  readonly usualSide?: string;
  readonly movesByTheTurn?: boolean;
}

/** Turns the text of each stat into a creature, the same whether it came from a cell or from a stat line. */
export function readCreature(
  sheet: StatSheet,
  { rules, usualSide, movesByTheTurn }: Company,
  remarks: Remarks,
): Creature {
  const fields = readPlainFields(sheet.stats, rules, remarks);
  const count = sheet.read('count', (text) => readFigure('The head count', text));
  const hitDice = sheet.read('hd', (text) => readHitDice(text, remarks));
  const points = hitPointsOf(sheet, hitDice, count, remarks);
  const ac = armorClassOf(sheet, remarks);
  fill(fields, 'level', hitDice?.level ?? points?.dice?.handfuls[0]?.count);
  fill(fields, 'maxHp', points?.maxHp);
  fill(fields, 'move', moveOf(sheet, Boolean(movesByTheTurn || ac?.bare), remarks));
  mindFromIntelligence(sheet, fields, remarks);
  if (sheet.isWordy()) readWords(sheet, fields, hitDice?.bonus, rules, remarks);

  const isGroup = (count ?? 0) > 1 || (Array.isArray(points?.hp) && points.hp.length > 1);
  const dice = points?.dice ?? (isGroup || hitDice?.isSpeltOut ? hitDice?.dice : undefined);
  return { fields, count, hp: points?.hp ?? hitDice?.dice, hitDice: dice, ac, usualSide };
}

/** Attacks, modes and conditions, any of which may be told of among the special abilities. */
function readWords(
  sheet: StatSheet,
  fields: Unchecked,
  bonus: number | undefined,
  rules: Ruleset,
  remarks: Remarks,
): void {
  const lore = new Lore(sheet);
  const arms = readArms(sheet, { level: Number(fields.level ?? 1), bonus }, { rules, remarks, lore });
  fill(fields, 'weapon', arms.weapon);
  fill(fields, 'actions', sheet.data('actions') ?? arms.actions);

  const [listed, borne] = [sheet.textOf('modes'), sheet.textOf('conditions')];
  const given = listed ? (sheet.data<string[]>('modes') ?? readModes(listed, rules, remarks)) : [];
  const modes = ((fields.modes ?? []) as string[]).concat(given, arms.modes, lore.modes(rules, remarks));
  if (modes.length > 0) fields.modes = [...new Set(modes)];
  fill(fields, 'conditions', borne ? (sheet.data('conditions') ?? readConditions(borne)) : lore.conditions(remarks));
  lore.leaveTheRest(remarks);
}

function fill(fields: Unchecked, field: keyof Unchecked, value: unknown): void {
  if (value !== undefined && !(Array.isArray(value) && value.length === 0)) fields[field] ??= value;
}

function hitPointsOf(
  sheet: StatSheet,
  hitDice: HitDice | undefined,
  count: number | undefined,
  remarks: Remarks,
): HitPoints | undefined {
  const reader = (text: string): Part<HitPoints> => readHitPoints(text, count, remarks);
  return sheet.read('hp', reader) ?? (hitDice?.hp ? reader(hitDice.hp).value : sheet.read('maxHp', reader));
}

function armorClassOf(sheet: StatSheet, remarks: Remarks): ArmorClass | undefined {
  return (
    sheet.read('ascendingAc', (text) => readArmorClass(text, 'ascending', remarks)) ??
    sheet.read('ac', (text) => readArmorClass(text, undefined, remarks)) ??
    sheet.read('descendingAc', (text) => readArmorClass(text, 'descending', remarks))
  );
}

function moveOf(sheet: StatSheet, seemsOld: boolean, remarks: Remarks): number | undefined {
  const isOldStyle = Boolean(seemsOld || sheet.stats.ac?.includes('[') || sheet.stats.descendingAc);
  const isLater = /\bFort:? [+-]\d/.test(sheet.unlabelled.whole ?? '');
  const read = (stat: 'movement' | 'speed'): number | undefined =>
    sheet.read(stat, (text) => readMovement(text, { isSpeed: stat === 'speed' || isLater, isOldStyle }, remarks));
  const move = read('movement');
  if (move !== undefined) sheet.leave('speed');
  return move ?? read('speed');
}

function mindFromIntelligence(sheet: StatSheet, fields: Unchecked, remarks: Remarks): void {
  const text = sheet.textOf('int') ?? '';
  const [, score] = /^([+-]?\d{1,2})(?: ?\([+-]?\d+\))?$/.exec(text) ?? [];
  const rated = score === undefined ? ratedIntelligence(text) : undefined;
  const isGiven = fields.mind !== undefined || fields.mindBonus !== undefined;
  if (isGiven || score === undefined) sheet.leave('int');
  if (isGiven) return;
  if (score !== undefined)
    fields[/^[+-]/.test(score) ? 'mindBonus' : 'mind'] = remarks.assume(score, 'MIND is taken from Intelligence.');
  else if (rated === 0) fill(fields, 'mindless', remarks.assume(true, 'It has no Intelligence, so it is mindless.'));
  else if (rated) fields.mind = remarks.assume(rated, `Intelligence ${excerpt(text)} is taken as MIND ${rated}.`);
}
