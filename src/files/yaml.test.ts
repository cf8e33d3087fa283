import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHouseRules } from './scenario/house-rules.ts';
import { parseYaml, writeYaml, writeYamlLine } from './yaml.ts';

test.each([
  ['no-break spaces', 'a:\n\u00a0\u00a0b:\u00a01'],
  ['a code fence', '```yaml\na:\n  b: 1\n```\n'],
  ['a comment above JSON', '// from the wiki\n{ "a": { "b": 1 } }'],
])('text copied from a page reads with %s', (_, text) => expect(parseYaml(text)).toEqual({ a: { b: 1 } }));

test('a tab in the indent is named', () => {
  expect(() => parseYaml('a:\n  b: 1\n\tc: 2')).toThrow(/line 3.*not tabs/);
});

test.each(['a: !<%1b[31m> b', 'a: !%c2%9b31m b'])('a control character in the tag of %s is spelt out', (text) => {
  expect(() => parseYaml(text)).toThrow(/^[^\p{Cc}]*\\u00[19]b[^\p{Cc}]*$/u);
});

test('an empty file is not taken for the default rules, but one of comments is', () => {
  expect(() => readHouseRules('\n')).toThrow('It is empty.');
  expect(readHouseRules('# roundSeconds: 6\n')).toEqual({});
});

test('a value on one line is just what the library would write', () => {
  const text = fc.oneof(
    fc.constantFrom('No', 'null', 'Orc 2', 'e5', '1d6', '0d1-2', 'a, b', 'a: b', 'x\ny', ''),
    fc.string({ unit: 'binary' }),
    fc.array(fc.string({ maxLength: 4 }), { maxLength: 3 }).map((parts) => parts.join(': ')),
  );
  const { value } = fc.letrec((again) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, fc.integer(), fc.constantFrom(0.5, true, null)),
      fc.array(again('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('name', 'on', 'maxHp'), again('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, (each) => void expect(`- ${writeYamlLine([each])}\n`).toBe(writeYaml([[each]], 1))),
    { seed: 1, numRuns: 1000 },
  );
});
