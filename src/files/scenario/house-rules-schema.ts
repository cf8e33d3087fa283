import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import { fold } from '../../base/names.ts';
import { type Ability, effectKinds } from '../../rules/data/ability-table.ts';
import { attackModeSettings, attackModes, defenseModeSettings, defenseModes } from '../../rules/data/modes.ts';
import type { HouseRules } from '../../rules/data/ruleset.ts';
import { type About, type Range, settings } from '../../rules/data/settings.ts';
import { decimal, described, dice, fields, list, mustBe, name, oneOf, prose, whole, yesOrNo } from '../fields.ts';

export const abilitySchema: z.ZodMiniType<Ability> = fields({
  name,
  dc: whole(0, 100),
  range: z.optional(prose),
  duration: z.optional(prose),
  upkeep: z.optional(fields({ hp: whole(1, limits.hp), minutes: whole(1, limits.hours * 60) })),
  effect: z.optional(fields({ kind: oneOf(effectKinds), dice, self: z.optional(yesOrNo) })),
  description: z.optional(prose),
});

export const abilityTableSchema: z.ZodMiniType<Ability[]> = list(abilitySchema, limits.abilities).check((payload) => {
  const names = payload.value.map((ability) => fold(ability.name));
  const twice = names.findIndex((each, row) => names.indexOf(each) < row);
  if (twice >= 0)
    payload.issues.push({
      code: 'custom',
      path: [twice],
      message: 'An earlier row has this name.',
      input: payload.value,
    });
});

export function settingSchema(range: Range): z.ZodMiniType {
  switch (range.kind) {
    case 'whole':
      return whole(range.min, range.max);
    case 'number':
      return decimal(range.min, range.max);
    case 'feet or unlimited':
      return z.union([whole(0, limits.feet), oneOf(['unlimited'])], mustBe('a number of feet, or "unlimited"'));
    case 'dice':
      return dice;
    case 'switch':
      return yesOrNo;
    case 'choice':
      return oneOf(range.choices);
  }
}

function shapeFor(table: Readonly<Record<string, About>>): Record<string, z.ZodMiniType> {
  const entries = Object.entries(table);
  return Object.fromEntries(
    entries.map(([key, about]) => [key, z.optional(described(settingSchema(about.range), about.description))]),
  );
}

function modesSchema(modes: object, table: Readonly<Record<string, About>>): z.ZodMiniType {
  const mode = z.optional(fields(shapeFor(table)));
  return z.optional(fields(Object.fromEntries(Object.keys(modes).map((modeName) => [modeName, mode]))));
}

/** Built from the settings tables, so a new setting needs no change here. */
const shape = {
  ...shapeFor(settings),
  attackModes: modesSchema(attackModes, attackModeSettings),
  defenseModes: modesSchema(defenseModes, defenseModeSettings),
  abilities: z.optional(described(abilityTableSchema, 'Replaces the whole ability table.')),
};

export const houseRulesSchema = fields(shape) as z.ZodMiniType<HouseRules>;

/** A file of its own may also tell an editor where its JSON Schema is. */
export const houseRulesFileSchema = fields({ ...shape, $schema: z.optional(prose) }) as z.ZodMiniType<
  HouseRules & { $schema?: string }
>;
