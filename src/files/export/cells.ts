import { defaultRules, type Ruleset } from '../../rules/data/ruleset.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { readCreature } from '../import/read-stats.ts';
import { Remarks } from '../import/remarks.ts';
import { StatSheet } from '../import/stat-sheet.ts';
import { plainFields, plainStats, type Stat } from '../import/stats.ts';
import { readHitDice } from '../import/values/hit-points.ts';
import { isBlank } from '../import/values/text.ts';
import { portableInput } from '../scenario/writer.ts';
import { writeYaml } from '../yaml.ts';
import { type Naming, writeAction, writeCondition } from './actions.ts';
import { inWordsIfExact } from './read-back.ts';

export type Cells = Partial<Record<Stat, string | number>>;

/** All that another campaign would need, and the stats that a reader would look for in any case. */
export function exportedSheet(rules: Ruleset, combatant: Combatant): CombatantInput {
  return { ...portableInput(rules, combatant), ac: combatant.ac, mind: combatant.mind };
}

/** Each of a combatant's stats as the importers read it, in the order of a roster's columns. */
export function cellsOf(combatant: CombatantInput, hitDice?: string): Cells {
  const { name, side, level, hp, maxHp, ac, abilities, weapon, actions, conditions, modes } = combatant;
  const inWords = <Value>(
    stat: Stat,
    field: keyof CombatantInput,
    value: Value,
    write: (naming: Naming) => string,
  ): string =>
    inWordsIfExact(
      value,
      write,
      (text) => readCreature(new StatSheet({ [stat]: text }), { rules: defaultRules }, new Remarks()).fields[field],
    );
  const attack = weapon && { bonus: 0, ...weapon };
  const cells: Cells = {
    name,
    side,
    level,
    hd: hitDice && (hitDice.includes('d') ? hitDice : `${hitDice} hp`),
    hp,
    maxHp,
    ascendingAc: ac,
    attack: attack && inWords('attack', 'weapon', attack, (naming) => writeAction(attack, naming)),
    actions: ifAny(actions, (all) =>
      inWords('actions', 'actions', all, (naming) => all.map((each) => writeAction(each, naming)).join(' or ')),
    ),
  };
  for (const field of plainFields) {
    cells[field] = plainCell(combatant[field], plainStats[field][0] === 'names');
    if (field !== 'abilities') continue;
    // Under this heading, names are kept even where the ability table lacks them.
    cells.manifested = typeof abilities === 'object' ? cells.abilities : undefined;
    if (typeof abilities === 'object') cells.abilities = undefined;
    cells.modes = ifAny(modes, (all) =>
      inWords('modes', 'modes', all, (naming) => (naming === JSON.stringify ? JSON.stringify(all) : all.join(', '))),
    );
  }
  const { notes, ...others } = cells;
  const borne = ifAny(conditions, (all) =>
    inWords('conditions', 'conditions', all, (naming) => all.map((each) => writeCondition(each, naming)).join(', ')),
  );
  return { ...others, conditions: borne, notes };
}

/** The level that a reader would take from these Hit Dice. */
export function levelOf(hitDice: string): number {
  return readHitDice(hitDice).value.level;
}

function ifAny<Item>(
  items: readonly Item[] | undefined,
  write: (items: readonly Item[]) => string,
): string | undefined {
  return items?.length ? write(items) : undefined;
}

function plainCell(value: unknown, isNames: boolean): string | number | undefined {
  if (value === undefined || value === '') return undefined;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'object') return value as string | number;
  return isNames ? ifAny(value as string[], names) : writeYaml(value, 0).trim();
}

function names(list: readonly string[]): string {
  const isPlain = (name: string): boolean => /^\p{L}[^\s,;|]*( [^\s,;|]+)*$/u.test(name) && !isBlank(name);
  return list.every(isPlain) ? list.join(', ') : JSON.stringify(list);
}
