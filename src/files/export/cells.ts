import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { plainFields, plainStats, type Stat } from '../import/stats.ts';
import { isBlank } from '../import/values/text.ts';
import { combatantInput } from '../scenario/writer.ts';
import { writeYaml } from '../yaml.ts';

export type Cells = Partial<Record<Stat, string | number>>;

/** What differs from the defaults, and the stats that a reader would look for in any case. */
export function exportedSheet(rules: Ruleset, combatant: Combatant): CombatantInput {
  return { ...combatantInput(rules, combatant), ac: combatant.ac, mind: combatant.mind };
}

/** Each of a combatant's stats as the importers read it, in the order of a roster's columns. */
export function cellsOf(combatant: CombatantInput): Cells {
  const { name, side, level, hp, maxHp, ac, weapon } = combatant;
  const cells: Cells = { name, side, level, hp, maxHp, ascendingAc: ac };
  for (const field of plainFields) {
    const value = combatant[field];
    if (value === undefined || value === '') cells[field] = undefined;
    else if (typeof value === 'boolean') cells[field] = value ? 'yes' : 'no';
    else if (typeof value !== 'object') cells[field] = value;
    else cells[field] = plainStats[field][0] === 'names' ? names(value as string[]) : writeYaml(value, 0).trim();
  }
  const { notes, ...others } = cells;
  const attackBonus = weapon && (weapon.bonus ?? 0);
  return { ...others, weapon: weapon?.name, attackBonus, damage: weapon?.damage, weaponSpeed: weapon?.speed, notes };
}

function names(list: readonly string[]): string {
  const isPlain = (name: string): boolean => /^\p{L}[^\s,;|]*( [^\s,;|]+)*$/u.test(name) && !isBlank(name);
  return list.every(isPlain) ? list.join(', ') : JSON.stringify(list);
}
