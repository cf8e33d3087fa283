import * as z from 'zod/mini';
import { limits } from '../../base/limits.ts';
import { fold } from '../../base/names.ts';
import { type Ability, abilityTargets, effectKinds } from '../../rules/data/ability-table.ts';
import { attackModeSettings, attackModes, defenseModeSettings, defenseModes } from '../../rules/data/modes.ts';
import type { HouseRules } from '../../rules/data/ruleset.ts';
import { type About, type Range, settings } from '../../rules/data/settings.ts';
import {
  decimal,
  described,
  dice,
  fields,
  list,
  mustBe,
  name,
  oneOf,
  prose,
  soundUnless,
  whole,
  yesOrNo,
} from '../fields.ts';
import { conditionSchema, effectShape, saveSchema, soundEffect, traitsSchema } from './action-schema.ts';

export const abilitySchema: z.ZodMiniType<Ability> = fields({
  name,
  dc: whole(0, 100),
  range: z.optional(prose),
  duration: z.optional(prose),
  upkeep: z.optional(fields({ hp: whole(1, limits.hp), minutes: whole(1, limits.hours * 60) })),
  effect: z.optional(fields({ kind: oneOf(effectKinds), dice, self: z.optional(yesOrNo) })),
  ...effectShape,
  on: z.optional(described(oneOf(abilityTargets), 'Whom its effect can land on.')),
  meanwhile: z.optional(described(traitsSchema, 'A condition that its user bears while it is maintained.')),
  perDay: z.optional(described(whole(1, limits.usesPerDay), 'Tries between one sleep and the next.')),
  oncePerTarget: z.optional(described(yesOrNo, 'It works on each target once, until they have slept.')),
  mindsOnly: z.optional(described(yesOrNo, 'It cannot touch the mindless.')),
  upToOwnLevel: z.optional(described(yesOrNo, "It cannot touch anyone above its user's level.")),
  description: z.optional(prose),
}).check(
  soundEffect,
  soundUnless<Ability>(
    ({ meanwhile, upkeep }) =>
      Boolean(meanwhile && !upkeep) && 'With no upkeep it is never maintained, so it has no "meanwhile".',
  ),
);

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

/** The modes of the posts are listed, so that an editor can offer them. Any other name adds a mode. */
function modesSchema(posted: object, shape: Record<string, z.ZodMiniType>): z.ZodMiniType {
  const mode = fields(shape);
  const listed = fields(Object.fromEntries(Object.keys(posted).map((modeName) => [modeName, z.optional(mode)])));
  const faultIn = (modes: object): string | false => {
    const names = Object.keys(modes);
    if (names.length > limits.modes) return `${names.length} modes are past the limit of ${limits.modes}.`;
    return (
      names.flatMap((each) => name.safeParse(each).error?.issues[0]?.message.replace('It', "A mode's name") ?? [])[0] ??
      false
    );
  };
  return z.optional(z.catchall(listed, mode).check(soundUnless(faultIn)));
}

/** Built from the settings tables, so a new setting needs no change here. */
const shape = {
  ...shapeFor(settings),
  attackModes: modesSchema(attackModes, {
    ...shapeFor(attackModeSettings),
    save: z.optional(
      described(saveSchema, 'Rolled by a target who is hit and still standing. It stops the condition.'),
    ),
    inflicts: z.optional(described(conditionSchema, 'A condition, in place of the effect.')),
  }),
  defenseModes: modesSchema(defenseModes, shapeFor(defenseModeSettings)),
  abilities: z.optional(described(abilityTableSchema, 'Replaces the whole ability table.')),
};

export const houseRulesSchema = fields(shape) as z.ZodMiniType<HouseRules>;

/** A file of its own may also tell an editor where its JSON Schema is. */
export const houseRulesFileSchema = fields({ ...shape, $schema: z.optional(prose) }) as z.ZodMiniType<
  HouseRules & { $schema?: string }
>;
