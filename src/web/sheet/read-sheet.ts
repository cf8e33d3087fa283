import { InputError } from '../../base/input-error.ts';
import { changesSchema } from '../../files/scenario/combatant-schema.ts';
import { validate } from '../../files/validate.ts';
import { saveKinds, saveTable } from '../../rules/data/action.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Clearable } from '../../rules/state/sheet.ts';
import { type CombatantChanges, cleared, edited } from '../../rules/state/sheet.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { stats } from '../../rules/state/stats.ts';
import { fieldInWords } from '../../text/fields.ts';

export interface Revision {
  readonly set: CombatantChanges;
  readonly clear: readonly Clearable[];
}

const texts = ['name', 'side', 'class', 'race', 'notes'] as const;
const bonuses = stats.map((stat) => `${stat}Bonus` as const);
const numbers = [
  ...([
    'level',
    'hp',
    'maxHp',
    'psionicDamage',
    'unhealable',
    'ac',
    'move',
    'maxAbilities',
    'experienceBase',
    'xp',
  ] as const),
  ...stats,
  ...bonuses,
  ...saveKinds.map((kind) => saveTable[kind].modifier),
];
const switches = ['mindless', 'checked', 'coma', 'absent', 'hidden'] as const;

/** The rules work the first of each pair out afresh when the second changes, unless it is given again. */
const followers: readonly (readonly [keyof Combatant, keyof Combatant])[] = [
  ...stats.map((stat) => [`${stat}Bonus`, stat] as const),
  ['experienceBase', 'maxAbilities'],
  ['experienceBase', 'abilities'],
  ['maxAbilities', 'abilities'],
];

/** What `SheetFields` hold that differs from `before`, so that the sheet comes out as the form shows it. */
export function readRevision(data: FormData, before: Combatant): Revision {
  const text = (field: string): string =>
    String(data.get(field) ?? '')
      .replaceAll('\r\n', '\n')
      .trim();
  const ticked = (field: 'abilities' | 'modes'): string[] => {
    const names = data.getAll(field).map(String);
    return [...new Set([...before[field].filter((name) => names.includes(name)), ...names])];
  };
  const abilities = ticked('abilities');
  const typed: Partial<Record<keyof Combatant, unknown>> = {
    ...JSON.parse(text('arms')),
    abilities,
    modes: ticked('modes'),
  };
  for (const field of texts) if (data.has(field)) typed[field] = text(field);
  for (const field of numbers) if (text(field) !== '') typed[field] = Number(text(field));
  for (const field of switches) if (data.has(field)) typed[field] = data.getAll(field).includes('on');
  if (abilities.length > Number(typed.maxAbilities))
    throw new InputError(
      `Most abilities is ${typed.maxAbilities}, which is too few for the ${abilities.length} ticked. Raise it, or untick some.`,
    );

  const differs = (field: keyof Combatant): boolean =>
    field in typed && JSON.stringify(typed[field]) !== JSON.stringify(before[field]);
  const given = (Object.keys(typed) as (keyof Combatant)[]).filter(
    (field) => differs(field) || followers.some(([follower, leader]) => follower === field && differs(leader)),
  );
  return {
    set: validate(changesSchema, Object.fromEntries(given.map((field) => [field, typed[field]])), fieldInWords),
    clear: (['weapon', ...bonuses] as const).filter(
      (field) => before[field] !== null && (typed[field] ?? null) === null,
    ),
  };
}

/** A sheet that is not on the table, as `SheetFields` now have it, at full hit points. */
export function readFreshSheet(rules: Ruleset, data: FormData, before: Combatant): Combatant {
  const { set, clear } = readRevision(data, before);
  // A foe in the library has no field for its most abilities, which are simply those that it holds.
  const most = !data.has('maxAbilities') && set.abilities && { maxAbilities: data.getAll('abilities').length };
  const after = edited(rules, cleared(before, clear), { ...set, ...most, hp: set.maxHp ?? before.maxHp });
  if (after.name === '') throw new InputError('It needs a name.');
  return after;
}
