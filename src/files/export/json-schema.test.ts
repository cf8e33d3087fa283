import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { readHouseRules } from '../scenario/house-rules.ts';
import { parseYaml } from '../yaml.ts';
import { jsonSchema, schemaNames } from './json-schema.ts';

const accepts = Object.fromEntries(
  schemaNames.map((name) => [name, new Ajv({ strict: false }).compile(jsonSchema(name))]),
);

test.each(schemaNames)('schemas/%s.schema.json is current; if not, run `npm run schemas`', (name) => {
  expect(JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8'))).toEqual(jsonSchema(name));
});

test.each(readdirSync('examples').filter((file) => file.endsWith('.yaml')))('examples/%s fits its schema', (file) => {
  const document = parseYaml(readFileSync(`examples/${file}`, 'utf8'));
  const check = accepts['combatants' in document ? 'scenario' : 'house-rules'];
  check(document);
  expect(check.errors).toBeNull();
});

test.each([
  ['scenario', { combatants: [{ name: 'Imp', hp: 1, mnid: 3 }] }],
  ['scenario', { combatants: [], script: [{ do: 'dance' }] }],
  ['house-rules', { attackModes: { 'Mind Thrust': { cost: -1 } } }],
])('a slip in a %s file is caught', (name, document) => expect(accepts[name](document)).toBe(false));

test('house rules may name their schema', () => {
  const document = { $schema: 'house-rules.schema.json', roundSeconds: 6 };
  expect(accepts['house-rules'](document)).toBe(true);
  expect(readHouseRules(document)).toEqual({ roundSeconds: 6 });
});
