import type { Action } from '../../rules/data/action.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { readArms } from './attacks/arms.ts';
import type { Creature, Unchecked } from './creature.ts';
import { Lore } from './lore.ts';
import { readPlainFields } from './plain-fields.ts';
import type { Remarks } from './remarks.ts';
import type { StatSheet } from './stat-sheet.ts';
import { type ArmorClass, readArmorClass } from './values/armor-class.ts';
import { readConditions } from './values/conditions.ts';
import { type HitDice, type HitPoints, readHitDice, readHitPoints } from './values/hit-points.ts';
import { readModes } from './values/modes.ts';
import { readMovement } from './values/movement.ts';
import { type Part, readFigure } from './values/text.ts';

/** Turns the text of each stat into a creature, the same whether it came from a cell or from a stat line. */
export function readCreature(sheet: StatSheet, rules: Ruleset, remarks: Remarks): Creature {
  const fields: Unchecked = { name: sheet.stats.name, ...readPlainFields(sheet.stats, rules, remarks) };
  const count = sheet.read('count', (text) => readFigure('The head count', text));
  const hitDice = sheet.read('hd', readHitDice);
  const points = hitPointsOf(sheet, hitDice, count, remarks);
  const ac = armorClassOf(sheet, remarks);
  const fill = (field: keyof Unchecked, value: unknown): void => {
    if (value !== undefined && (value as unknown[]).length !== 0) fields[field] ??= value;
  };
  fill('level', hitDice?.level ?? points?.dice?.handfuls[0]?.count);
  fill('maxHp', points?.maxHp);
  fill('move', moveOf(sheet, ac, remarks));
  mindFromIntelligence(sheet, fields, remarks);

  const lore = new Lore(sheet);
  const arms = readArms(sheet, { level: Number(fields.level ?? 1), bonus: hitDice?.bonus }, { rules, remarks, lore });
  const listed =
    sheet.textOf('modes') && (sheet.data<string[]>('modes') ?? readModes(sheet.textOf('modes')!, rules, remarks));
  const regains = sheet.textOf('conditions') ? undefined : lore.regeneration(remarks);
  fill('weapon', arms.weapon);
  fill('actions', sheet.data<Action[]>('actions') ?? arms.actions);
  const modes = [fields.modes ?? [], listed || [], arms.modes, lore.modes(rules, remarks)].flat();
  if (modes.length > 0) fields.modes = [...new Set(modes)];
  fill('conditions', sheet.data('conditions') ?? readConditions(sheet.textOf('conditions') ?? ''));
  fill('conditions', regains && [{ name: 'Regenerating', eachRound: regains }]);
  lore.leaveTheRest(remarks);

  const isGroup = (count ?? 0) > 1 || (Array.isArray(points?.hp) && points.hp.length > 1);
  const dice = points?.dice ?? (isGroup || hitDice?.isSpeltOut ? hitDice?.dice : undefined);
  return { fields, count, hp: points?.hp ?? hitDice?.dice, hitDice: dice, ac };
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

function moveOf(sheet: StatSheet, ac: ArmorClass | undefined, remarks: Remarks): number | undefined {
  const isOldStyle = Boolean(ac?.bare || sheet.stats.ac?.includes('[') || sheet.stats.descendingAc);
  const read = (stat: 'movement' | 'speed'): number | undefined =>
    sheet.read(stat, (text) => readMovement(text, { isSpeed: stat === 'speed', isOldStyle }, remarks));
  const move = read('movement');
  if (move !== undefined) sheet.leave('speed');
  return move ?? read('speed');
}

function mindFromIntelligence(sheet: StatSheet, fields: Unchecked, remarks: Remarks): void {
  const [, score] = /^([+-]?\d{1,2})(?: ?\([+-]?\d+\))?$/.exec(sheet.textOf('int') ?? '') ?? [];
  if (score === undefined || fields.mind !== undefined || fields.mindBonus !== undefined) sheet.leave('int');
  else fields[/^[+-]/.test(score) ? 'mindBonus' : 'mind'] = remarks.assume(score, 'MIND is taken from Intelligence.');
}
