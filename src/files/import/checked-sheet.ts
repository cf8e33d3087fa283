import * as z from 'zod/mini';
import { remembered } from '../../base/remembered.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { type CombatantInput, newCombatant } from '../../rules/state/sheet.ts';
import { combatantSchema } from '../scenario/combatant-schema.ts';
import { validate } from '../validate.ts';
import type { Remarks } from './remarks.ts';
import { withinRules } from './within-rules.ts';

/** Any of a combatant's fields, not yet checked. */
export type Unchecked = { -readonly [Field in keyof CombatantInput]?: unknown };

/** These cannot be at odds with each other or with the rules. */
const INDEPENDENT = new Set<string>([
  'name',
  'side',
  'level',
  'hp',
  'ac',
  'str',
  'dex',
  'mind',
  'cha',
  'move',
  'weapon',
  'notes',
] satisfies (keyof Unchecked)[]);

const wholeSchema = combatantSchema as unknown as z.ZodMiniObject;
/** A sheet's fields come in one order, whatever the order of the columns. */
const places = new Map(Object.keys(wholeSchema.shape).map((field, at) => [field, at]));

/** A creature has few of the many fields, and a long list has few values of each, so they are checked one by one. */
const checkerOf = remembered((field) => {
  const schema = z.pick(wholeSchema, { [field]: true });
  return remembered((json) => validate(schema, { [field]: JSON.parse(json) ?? undefined })[field]);
});

/** A sheet that can be played under `rules`. It throws an InputError for the first fault. */
export function checkedSheet(fields: Unchecked, rules: Ruleset, remarks: Remarks): CombatantInput {
  const written: Record<string, unknown> = {};
  let isPlain = true;
  for (const field of Object.keys(fields).sort((a, b) => places.get(a)! - places.get(b)!)) {
    const value = fields[field as keyof Unchecked];
    if (value === undefined && field !== 'name') continue;
    written[field] = checkerOf(field)(JSON.stringify(value ?? null));
    isPlain &&=
      INDEPENDENT.has(field) ||
      (field === 'abilities' && Number.isInteger(value) && Number(value) <= rules.abilities.length);
  }
  const sheet = written as unknown as CombatantInput;
  if (isPlain) return sheet;
  const fit = withinRules(rules, sheet, remarks);
  newCombatant(rules, '', fit);
  return fit;
}
