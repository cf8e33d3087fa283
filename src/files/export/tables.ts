import type { Ability } from '../../rules/data/ability-table.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { abilityHeadings } from '../import/ability-table.ts';
import { headings, type Stat } from '../import/stats.ts';
import { NEEDS_GUARD } from '../import/table.ts';
import { writeYaml } from '../yaml.ts';
import { cellsOf } from './cells.ts';
import { csvFile } from './csv.ts';

function writeCsv(rows: readonly (readonly unknown[])[]): string {
  return csvFile(rows, NEEDS_GUARD);
}

/** A roster as CSV, with a column for each stat that anyone has. It reads back the same. */
export function writeRoster(combatants: readonly CombatantInput[]): string {
  const rows = combatants.map(cellsOf);
  const stats = Object.keys(rows[0] ?? { name: '', hp: '' }) as Stat[];
  const columns = stats.filter((stat) => rows.length === 0 || rows.some((row) => row[stat] !== undefined));
  return writeCsv([columns.map((stat) => headings[stat][0]), ...rows.map((row) => columns.map((stat) => row[stat]))]);
}

/** An ability table as CSV. It reads back the same. */
export function writeAbilityTable(abilities: readonly Ability[]): string {
  return writeCsv([
    Object.values(abilityHeadings).map(([heading]) => heading),
    ...abilities.map(({ name, dc, range, duration, upkeep, effect, description, ...rules }) => [
      name,
      dc,
      range,
      duration,
      upkeep && `${upkeep.hp} HP per ${upkeep.minutes} min`,
      effect && `${effect.kind} ${effect.dice}${effect.self ? ' (self)' : ''}`,
      description,
      Object.keys(rules).length > 0 ? writeYaml(rules, 0).trim() : undefined,
    ]),
  ]);
}
