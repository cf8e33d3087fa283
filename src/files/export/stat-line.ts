import { signed } from '../../base/words.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { partySide } from '../../rules/state/state.ts';
import { summariseAction } from '../../text/actions.ts';
import { foeSide } from '../campaign/campaign.ts';
import { Remarks } from '../import/remarks.ts';
import { findLabels } from '../import/stat-lines/labels.ts';
import { readName } from '../import/stat-lines/name.ts';
import { Page } from '../import/stat-lines/page.ts';
import { headings, type Stat } from '../import/stats.ts';
import { HIGHEST_DESCENDING } from '../import/values/armor-class.ts';
import { readAttack } from '../import/values/attack.ts';
import { cellsOf } from './cells.ts';

/** Stats that stat lines give with no colon. */
const BARE: readonly string[] = ['mind', 'cha', 'abilities', 'weaponSpeed'] satisfies Stat[];

/**
 * "Pale Abbot: HD 8; hp 36; AC 15; Atk staff +8 (1d6); MIND 17; Abilities 7". It reads back the same.
 * With `hitDice`, they are written in place of the hit points.
 */
export function writeStatLine(combatant: CombatantInput, hitDice?: string): string {
  const { name, level = 1, hp, ac = 10, side = partySide } = combatant;
  const { notes, ...cells } = cellsOf({ ...combatant, side });
  const written: readonly Stat[] = ['name', 'level', 'hp', 'ascendingAc', 'weapon', 'attackBonus', 'damage'];
  const others = Object.entries(cells).filter(
    ([stat, value]) =>
      value !== undefined && value !== '' && !written.includes(stat as Stat) && !(stat === 'side' && value === foeSide),
  );
  const clauses = [
    size(level, hp, hitDice),
    `AC ${ac}${ac > HIGHEST_DESCENDING ? '' : ' (ascending)'}`,
    combatant.weapon && attack(combatant.weapon),
    ...others.map(([stat, value]) => clause(stat as Stat, value)),
    notes && `Notes: ${/^"|\n|\r|[\u2028\u2029]/.test(String(notes)) ? quoted(String(notes)) : notes}`,
  ];
  const readsBack = isPlain(name) && readName(name, new Remarks()).name === name;
  return `${readsBack ? name : quoted(name)}: ${clauses.filter(Boolean).join('; ')}`;
}

function size(level: number, hp: number, hitDice: string = ''): string {
  const [, count] = /^(\d+)d\d{1,3}([+-]\d+)?$/.exec(hitDice) ?? [];
  if (count === undefined) return `HD ${level}; hp ${hp}`;
  return Number(count) === level ? `HD ${hitDice}` : `Level ${level}; HD ${hitDice}`;
}

function attack({ name = '', bonus = 0, damage }: NonNullable<CombatantInput['weapon']>): string {
  const usual = summariseAction({ name, bonus, damage }).trim();
  const read = readAttack(usual, new Remarks());
  if ((name === '' || isPlain(name)) && (read.name ?? '') === name && read.damage?.text === damage)
    return `Atk ${usual}`;
  return [name && clause('weapon', name), `Attack bonus ${signed(bonus)}`, `Damage ${damage}`]
    .filter(Boolean)
    .join('; ');
}

function clause(stat: Stat, value: string | number): string {
  const [label] = headings[stat];
  if (typeof value === 'number') return `${label}${BARE.includes(stat) ? '' : ':'} ${value}`;
  return `${label}: ${isPlain(value) ? value : quoted(value)}`;
}

/** Whether text can stand without quotation marks: simple words, none of which would be taken for a label. */
function isPlain(text: string): boolean {
  return (
    /^\p{L}[\p{L}\d'’-]*(,? [\p{L}\d'’-]+)*$/u.test(text) &&
    findLabels(new Page(`${text}; ${text}: ${text} +1`)).length === 0
  );
}

function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`);
}
