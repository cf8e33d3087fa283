import { InputError } from '../../base/input-error.ts';
import { findNamed } from '../../base/names.ts';
import { changesSchema } from '../../files/scenario/combatant-schema.ts';
import { validate } from '../../files/validate.ts';
import { byStandardCondition } from '../../rules/data/conditions.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import type { Clearable } from '../../rules/state/sheet.ts';
import { type CombatantChanges, cleared, edited } from '../../rules/state/sheet.ts';
import type { Combatant } from '../../rules/state/state.ts';

export interface Revision {
  readonly set: CombatantChanges;
  readonly clear: readonly Clearable[];
}

const texts = ['name', 'side', 'class', 'race', 'notes'] as const;
// biome-ignore format: one list
const numbers = ['level', 'hp', 'maxHp', 'psionicDamage', 'ac', 'mind', 'cha', 'mindBonus', 'chaBonus', 'willModifier', 'fearModifier', 'maxAbilities', 'experienceBase', 'xp', 'stunned', 'afraid'] as const;
const switches = ['mindless', 'checked', 'coma', 'absent', 'hidden'] as const;

/** What `SheetFields` hold that differs from `before`. Whatever follows from a change is left to the rules. */
export function readRevision(data: FormData, before: Combatant): Revision {
  const text = (field: string): string =>
    String(data.get(field) ?? '')
      .replaceAll('\r\n', '\n')
      .trim();
  const typed: Record<string, unknown> = {};
  for (const field of texts) if (data.has(field)) typed[field] = text(field);
  for (const field of numbers) if (text(field) !== '') typed[field] = Number(text(field));
  for (const field of switches) if (data.has(field)) typed[field] = data.getAll(field).includes('on');

  const ticked = data.getAll('abilities').map(String);
  typed.abilities = [...new Set([...before.abilities.filter((name) => ticked.includes(name)), ...ticked])];
  if (text('weaponDamage') !== '') {
    const speed = text('weaponSpeed') === '' ? undefined : Number(text('weaponSpeed'));
    typed.weapon = {
      ...before.weapon,
      name: text('weaponName') || 'Weapon',
      bonus: Number(text('weaponBonus')),
      damage: text('weaponDamage'),
      speed,
    };
  } else if (text('weaponName') !== '') throw new InputError(`${text('weaponName')} needs its damage, such as 1d6.`);

  // The rules drop a typed bonus when its score changes, unless it is given again.
  const givenAgain = (field: string): boolean =>
    (field === 'mindBonus' && typed.mind !== before.mind) || (field === 'chaBonus' && typed.cha !== before.cha);
  const shown: Record<string, unknown> = {
    ...before,
    ...byStandardCondition('field', (name) => turnsUnder(before, name)),
  };
  const changed = Object.entries(typed).filter(
    ([field, value]) => givenAgain(field) || JSON.stringify(value) !== JSON.stringify(shown[field]),
  );
  return {
    set: validate(changesSchema, Object.fromEntries(changed)),
    clear: (['weapon', 'mindBonus', 'chaBonus'] as const).filter(
      (field) => before[field] !== null && !(field in typed),
    ),
  };
}

/** A sheet that is not on the table, as `SheetFields` now have it, at full hit points. */
export function readFreshSheet(rules: Ruleset, data: FormData, before: Combatant): Combatant {
  const { set, clear } = readRevision(data, before);
  const after = edited(rules, cleared(before, clear), { ...set, hp: set.maxHp ?? before.maxHp });
  if (after.name === '') throw new InputError('It needs a name.');
  return after;
}

export function turnsUnder({ conditions }: Combatant, name: string): number {
  return findNamed(conditions, name)?.rounds ?? 0;
}
