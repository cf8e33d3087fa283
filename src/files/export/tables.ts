import type { Ability } from '../../rules/data/ability-table.ts';
import type { Condition } from '../../rules/data/action.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { abilityHeadings } from '../import/ability-table.ts';
import { headings, type Stat } from '../import/stats.ts';
import { NEEDS_GUARD } from '../import/table.ts';
import { readCondition } from '../import/values/conditions.ts';
import { writeCondition } from './actions.ts';
import { cellsOf } from './cells.ts';
import { csvFile } from './csv.ts';
import { inWordsIfExact } from './read-back.ts';

function writeCsv(rows: readonly (readonly unknown[])[]): string {
  return csvFile(rows, NEEDS_GUARD);
}

/**
 * A roster as CSV, with a column for each stat that anyone has. It reads back the same.
 * `hitDice` gives, for any of them, what others of their kind roll for hit points.
 */
export function writeRoster(
  combatants: readonly CombatantInput[],
  hitDice: readonly (string | undefined)[] = [],
): string {
  const rows = combatants.map((each, at) => cellsOf({ ...(hitDice[at] && { level: 1 }), ...each }, hitDice[at]));
  const stats = Object.keys(rows[0] ?? { name: '', hp: '' }) as Stat[];
  const columns = stats.filter((stat) => rows.length === 0 || rows.some((row) => row[stat] !== undefined));
  return writeCsv([columns.map((stat) => headings[stat][0]), ...rows.map((row) => columns.map((stat) => row[stat]))]);
}

/** An ability table as CSV, with a column for each rule that any row has. It reads back the same. */
export function writeAbilityTable(abilities: readonly Ability[]): string {
  const rows = abilities.map(abilityCells);
  const columns = (Object.keys(abilityHeadings) as (keyof Ability)[]).filter(
    (field) => ALWAYS_HEADED.includes(field) || rows.some((row) => row[field] !== undefined),
  );
  return writeCsv([
    columns.map((field) => abilityHeadings[field][0]),
    ...rows.map((row) => columns.map((field) => row[field])),
  ]);
}

const ALWAYS_HEADED: readonly (keyof Ability)[] = [
  'name',
  'dc',
  'range',
  'duration',
  'upkeep',
  'effect',
  'description',
];

function abilityCells(ability: Ability): Partial<Record<keyof Ability, unknown>> {
  const { upkeep, effect, inflicts, meanwhile } = ability;
  const condition = (each: Condition): string =>
    inWordsIfExact(each, (naming) => writeCondition(each, naming), readCondition);
  return {
    ...Object.fromEntries(
      Object.entries(ability).map(([field, value]) => [field, value === true ? 'yes' : value === false ? 'no' : value]),
    ),
    upkeep: upkeep && `${upkeep.hp} HP per ${upkeep.minutes} min`,
    effect: effect && `${effect.kind} ${effect.dice}${effect.self ? ' (self)' : ''}`,
    inflicts: inflicts && condition(inflicts),
    meanwhile: meanwhile && condition(meanwhile),
  };
}
