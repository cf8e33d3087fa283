import { expect, test } from 'vitest';
import { actionSchema, traitsSchema } from '../../files/scenario/action-schema.ts';
import { validateExactly } from '../../files/validate.ts';
import { readAmount } from './ruling.ts';
import { actionTemplates, conditionTemplate, conditionTemplates, templates } from './templates.ts';

test('every template can be saved as it is, and a spell costs 1 + twice its level', () => {
  for (const action of Object.values(actionTemplates).flat())
    expect(validateExactly(actionSchema, action)).toEqual(action);
  for (const traits of conditionTemplates) expect(validateExactly(traitsSchema, traits)).toEqual(traits);
  expect(templates('Sleep', 'Hold', 'Fireball').map(({ cost }) => cost)).toEqual([3, 5, 7]);
});

test('an amount is a number or dice, and never nothing', () => {
  expect(['7', '7D6', ' d4 + 1'].map(readAmount)).toEqual([7, '7d6', '1d4+1']);
  for (const typed of ['0', '-5', '7x']) expect(() => readAmount(typed)).toThrow(/^Amount: /);
});

test('a condition is known by its American spelling and by its noun', () => {
  expect(['paralyzed', 'Paralysis', 'sleep', 'Held', 'Slowed'].map((name) => conditionTemplate(name)?.name)).toEqual([
    'Paralysed',
    'Paralysed',
    'Asleep',
    'Held',
    undefined,
  ]);
});
