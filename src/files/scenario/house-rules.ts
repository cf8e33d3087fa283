import { InputError } from '../../base/input-error.ts';
import { type HouseRules, type Ruleset, rulesetOf } from '../../rules/data/ruleset.ts';
import { fieldOf, validate } from '../validate.ts';
import { parseYaml } from '../yaml.ts';
import { houseRulesFileSchema } from './house-rules-schema.ts';

/**
 * Reads house rules from YAML, JSON or an object. They may stand alone or under `rules`, so a scenario will do.
 * Throws an InputError that names the place and the cause.
 */
export function readHouseRules(source: string | object): HouseRules {
  if (typeof source === 'string' && source.trim() === '') throw new InputError('It is empty.');
  const document = typeof source === 'string' ? (parseYaml(source) ?? {}) : source;
  const nested = fieldOf(document, 'rules');
  if (nested === undefined && fieldOf(document, 'combatants') !== undefined)
    throw new InputError('This is a scenario with no "rules" in it.');
  const { $schema: _, ...house } = validate(houseRulesFileSchema, nested === undefined ? document : (nested ?? {}));
  return house;
}

/** The default rules with house rules laid over them. */
export function loadRules(source: string | HouseRules = {}): Ruleset {
  return rulesetOf(readHouseRules(source));
}
