import * as z from 'zod/mini';
import { houseRulesFileSchema } from '../scenario/house-rules-schema.ts';
import { scenarioSchema } from '../scenario/scenario.ts';

const described = {
  scenario: { schema: scenarioSchema, title: 'An Ironwill scenario' },
  'house-rules': { schema: houseRulesFileSchema, title: 'Ironwill house rules' },
};

export type SchemaName = keyof typeof described;
export const schemaNames = Object.keys(described) as readonly SchemaName[];

/** A JSON Schema for editors, made from the validator. It is draft 7, which all of them know. */
export function jsonSchema(name: SchemaName): object {
  const { schema, title } = described[name];
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: 'draft-7' });
  return { $schema, title, ...rest };
}
