// Schema pieces whose complaints are already sentences.

import * as z from 'zod/mini';
import { attempt, InputError } from '../base/input-error.ts';
import { limits } from '../base/limits.ts';
import { hint, quote } from '../base/names.ts';
import { grouped } from '../base/words.ts';
import { parseDice } from '../dice/notation.ts';

type Complaint = { error: (issue: { input?: unknown }) => string };

/** "It must be …, not …", with what was found. */
export function mustBe(expected: string): Complaint {
  return {
    error: ({ input }) =>
      input === undefined ? `It is missing, and must be ${expected}.` : `It must be ${expected}, not ${found(input)}.`,
  };
}

function found(input: unknown): string {
  if (typeof input === 'string') return quote(input);
  if (Array.isArray(input)) return `a list of ${input.length}`;
  return typeof input === 'object' && input !== null ? 'a set of fields' : String(input);
}

export function whole(min: number, max: number): z.ZodMiniNumber<number> {
  return z.int(mustBe(`a whole number from ${grouped(min)} to ${grouped(max)}`)).check(z.minimum(min), z.maximum(max));
}

export function decimal(min: number, max: number): z.ZodMiniNumber<number> {
  return z.number(mustBe(`a number from ${grouped(min)} to ${grouped(max)}`)).check(z.minimum(min), z.maximum(max));
}

export const yesOrNo: z.ZodMiniBoolean<boolean> = z.boolean(mustBe('true or false'));

/** Control characters are kept out so that a name cannot drive a terminal or break a table. */
export const name: z.ZodMiniString<string> = z
  .string(mustBe(`a name of 1 to ${limits.nameLength} characters on one line`))
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it refuses
  .check(z.minLength(1), z.maxLength(limits.nameLength), z.regex(/^[^\u0000-\u001f\u007f-\u009f]*$/));

export const prose: z.ZodMiniString<string> = z
  .string(mustBe(`plain text of at most ${grouped(limits.textLength)} characters`))
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it refuses
  .check(z.maxLength(limits.textLength), z.regex(/^[^\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]*$/));

export const dice: z.ZodMiniString<string> = z.string(mustBe('dice, such as 2d6+1')).check((payload) => {
  const read = attempt(() => parseDice(payload.value));
  if (read instanceof InputError) payload.issues.push({ code: 'custom', message: read.message, input: payload.value });
});

export function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodMiniEnum<{ [C in Choice]: C }> {
  return z.enum(choices, {
    error: ({ input }) =>
      typeof input === 'string'
        ? `It cannot be ${quote(input)}. ${hint(input, choices)}`
        : mustBe(`one of ${choices.join(', ')}`).error({ input }),
  });
}

/** Each list's limit, so that a vast one can be refused before it is read. */
export const listLimits = z.registry<{ max: number }>();

export function list<Item extends z.ZodMiniType>(item: Item, max: number): z.ZodMiniArray<Item> {
  const schema = z.array(item, mustBe(`a list of at most ${grouped(max)}`)).check(z.maxLength(max));
  listLimits.add(schema, { max });
  return schema;
}

/**
 * For what a program wrote, where play may have gone past any limit on typing. It stops at the first fault, since
 * zod's own list gathers them all, and overflows the stack on a hundred thousand.
 */
export function anyNumberOf<Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> {
  return z.custom<Item[]>(Array.isArray, mustBe('a list')).check(({ value, issues }) => {
    for (let index = 0; index < value.length; index++) {
      const fault = item.safeParse(value[index]).error?.issues[0];
      if (fault) return void issues.push({ ...fault, path: [index, ...fault.path] } as z.core.$ZodRawIssue);
    }
  });
}

export function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  const names = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? noSuchField(issue.keys[0]!, names)
        : mustBe(`a set of fields, such as "${names[0]}: …"`).error(issue),
  });
}

export function noSuchField(typed: string, names: readonly string[]): string {
  return `There is no ${quote(typed)} here. ${hint(typed, names)}`;
}

/** Gives a field the words that editors show for it. */
export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

/** A check across fields that are each sound. `fault` gives what is wrong, or false. */
export function soundUnless<Value>(
  fault: (value: Value) => string | false,
): (payload: z.core.ParsePayload<Value>) => void {
  return ({ value, issues }) => {
    const message = issues.length === 0 && fault(value);
    if (message) issues.push({ code: 'custom', message, input: value });
  };
}
