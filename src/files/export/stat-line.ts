import { parseDice } from '../../dice/notation.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { partySide } from '../../rules/state/state.ts';
import { Remarks } from '../import/remarks.ts';
import { groupLabels } from '../import/stat-lines/blocks.ts';
import { clausesOf } from '../import/stat-lines/clauses.ts';
import { findLabels } from '../import/stat-lines/labels.ts';
import { readName } from '../import/stat-lines/name.ts';
import { Page } from '../import/stat-lines/page.ts';
import { headings, type Stat } from '../import/stats.ts';
import { HIGHEST_DESCENDING } from '../import/values/armor-class.ts';
import { averageHitPoints } from '../import/values/hit-points.ts';
import { HUMAN_MOVE } from '../import/values/movement.ts';
import { cellsOf, levelOf } from './cells.ts';

/** Stats that stat lines give with no colon. */
const BARE: readonly string[] = ['str', 'dex', 'mind', 'cha', 'abilities'] satisfies Stat[];
/** Stats in a notation of ours, which need quotation marks only if a label could be seen in them. */
const NOTATED: readonly string[] = ['attack', 'actions', 'conditions'] satisfies Stat[];

/**
 * "Pale Abbot: HD 8; hp 36; AC 15; Atk staff +8 (1d6); MIND 17; Abilities 7; Side: Foes". It reads back the same.
 * `hitDice` are what others of its kind roll for their hit points.
 */
export function writeStatLine(combatant: CombatantInput, hitDice?: string): string {
  const { name, level = 1, hp, ac = 10, move, side = partySide } = combatant;
  const { hd, notes, ...cells } = cellsOf(combatant, hitDice);
  const apart: readonly string[] = ['name', 'side', 'level', 'hp', 'ascendingAc', 'move'] satisfies Stat[];
  const others = Object.entries(cells).filter(([stat, value]) => value !== undefined && !apart.includes(stat));
  const clauses = [
    hd !== undefined && levelOf(String(hd)) !== level && `Level ${level}`,
    `HD ${hd ?? level}`,
    (hitDice === undefined || hp !== averageHitPoints(parseDice(hitDice))) && `hp ${hp}`,
    `AC ${ac}${ac > HIGHEST_DESCENDING ? '' : ' (ascending)'}`,
    move !== undefined && `Move ${move} (human ${HUMAN_MOVE})`,
    ...others.map(([stat, value]) => clause(stat as Stat, value)),
    clause('side', side),
    notes && `Notes: ${/^"|\n|\r|[\u2028\u2029]/.test(String(notes)) ? quoted(String(notes)) : notes}`,
  ];
  const readsBack = isPlain(name) && readName(name, new Remarks()).name === name;
  return `${readsBack ? name : quoted(name)}: ${clauses.filter(Boolean).join('; ')}`;
}

function clause(stat: Stat, value: string | number): string {
  const [label] = headings[stat];
  if (typeof value === 'number') return `${label}${BARE.includes(stat) ? '' : ':'} ${value}`;
  const bare = `${stat === 'attack' ? 'Atk' : `${label}:`} ${value}`;
  return (NOTATED.includes(stat) ? staysWhole(bare, value) : isPlain(value)) ? bare : `${label}: ${quoted(value)}`;
}

/** Whether a clause in the middle of a stat line is cut out again as it was put in. */
function staysWhole(written: string, value: string): boolean {
  if (/["\n\r\u2028\u2029]/.test(value) || written.length > 5000) return false;
  const page = new Page(`Imp: HD 1; AC 11; ${written}; Side: Foes`);
  const [labels = [], ...others] = groupLabels(page, findLabels(page)).groups;
  const clauses = clausesOf(page, { labels, end: page.text.length });
  return others.length === 0 && clauses.length === 4 && clauses[2]!.value === value && clauses[3]!.value === 'Foes';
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
