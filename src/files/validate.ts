import type * as z from 'zod/mini';
import { InputError } from '../base/input-error.ts';
import { cite, fold, hint, quote } from '../base/names.ts';
import { listLimits, noSuchField } from './fields.ts';

type Path = readonly PropertyKey[];
type Spelling = (field: string) => string;
type Schema = z.core.$ZodType;

/** The kinds of schema that have anything to forgive, and `never`, which closes a set of fields. */
type Definition = (
  | z.ZodMiniOptional
  | z.ZodMiniObject
  | z.ZodMiniArray
  | z.ZodMiniTuple
  | z.ZodMiniUnion
  | z.ZodMiniNumber
  | z.ZodMiniBoolean
  | z.ZodMiniString
  | z.ZodMiniEnum
  | z.ZodMiniNever
)['def'];

/**
 * Checks what a person wrote against a schema, and throws an InputError for the first fault. It forgives what
 * cannot be meant otherwise: letter case in fields and choices, stray spaces, quoted numbers, and empty values.
 * `spell` puts each field of the fault's place in other words, for someone who never saw the fields.
 */
export function validate<Output>(schema: z.ZodMiniType<Output>, value: unknown, spell?: Spelling): Output {
  return checked(schema, value, () => tidy(schema, value, []), spell);
}

/** Checks what a program wrote, in which there is nothing to forgive and null is a value. */
export function validateExactly<Output>(schema: z.ZodMiniType<Output>, value: unknown): Output {
  return checked(schema, value, () => value);
}

function checked<Output>(
  schema: z.ZodMiniType<Output>,
  value: unknown,
  prepare: () => unknown,
  spell: Spelling = String,
): Output {
  try {
    const result = schema.safeParse(prepare());
    if (result.success) return result.data;
    throw faultOf(result.error.issues[0]!, []);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const place = placeOf(error.path, value, spell);
    throw new InputError(place ? `${place}: ${error.message}` : error.message);
  }
}

class Fault extends Error {
  readonly path: Path;

  constructor(path: Path, cause: string) {
    super(cause);
    this.path = path;
  }
}

/** Where several forms are allowed, the complaint that helps is from the form that the value came closest to. */
function faultOf(issue: z.core.$ZodIssue, above: Path): Fault {
  const path = [...above, ...issue.path];
  const forms = issue.code === 'invalid_union' ? issue.errors.map((issues) => issues[0]!) : [];
  const closest = forms.find(({ code, path }) => path.length > 0 || !['invalid_type', 'invalid_value'].includes(code));
  return closest ? faultOf(closest, path) : new Fault(path, issue.message);
}

function definitionOf(schema: Schema): Definition {
  return (schema as z.ZodMiniType).def as Definition;
}

function tidy(schema: Schema, value: unknown, path: Path): unknown {
  const def = definitionOf(schema);
  const text = typeof value === 'string' ? value.trim() : undefined;
  switch (def.type) {
    case 'optional':
      return tidy(def.innerType, value, path);
    case 'object':
      return isRecord(value) ? tidyFields(def, value, path) : value;
    case 'array':
      return Array.isArray(value) ? tidyList(def.element, listLimits.get(schema)?.max, value, path) : value;
    case 'tuple':
      return Array.isArray(value) && value.length === def.items.length
        ? def.items.map((item, index) => tidy(item, value[index], [...path, index]))
        : value;
    case 'union':
      return tidyUnion(def, value, path);
    case 'number':
      return text !== undefined && /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : value;
    case 'boolean':
      return text === undefined ? value : (truths.get(text.toLowerCase()) ?? value);
    case 'string':
      return typeof value === 'number' ? String(value) : (text ?? value);
    case 'enum':
      return text === undefined ? value : (Object.keys(def.entries).find((each) => fold(each) === fold(text)) ?? value);
    default:
      return value;
  }
}

const truths = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

function tidyFields({ shape, catchall }: z.core.$ZodObjectDef, value: Record<string, unknown>, path: Path): object {
  const open = catchall && definitionOf(catchall).type !== 'never' ? catchall : undefined;
  const tidied: Record<string, unknown> = {};
  for (const [typed, item] of Object.entries(value)) {
    const field = Object.hasOwn(shape, typed) ? typed : Object.keys(shape).find((each) => fold(each) === fold(typed));
    if (field === undefined && (!open || typed.trim() in Object.prototype))
      throw new Fault(path, noSuchField(typed, Object.keys(shape)));
    // A score has no sign, so "mind: +3" gives the bonus, as it does in a stat line.
    const key =
      field === undefined
        ? typed.trim()
        : `${field}Bonus` in shape && /^\s*[+-]/.test(String(item))
          ? `${field}Bonus`
          : field;
    if (key in tidied) throw new Fault(path, `${quote(key)} is given twice.`);
    if (item !== null && item !== undefined) tidied[key] = tidy(shape[key] ?? open!, item, [...path, key]);
  }
  return tidied;
}

function tidyList(element: Schema, max: number | undefined, items: unknown[], path: Path): unknown[] {
  // Length comes first, so that a vast list is refused without being read.
  if (max !== undefined && items.length > max)
    throw new Fault(path, `It has ${items.length} entries, which is past the limit of ${max}.`);
  return items.map((item, index) => tidy(element, item, [...path, index]));
}

function tidyUnion(def: z.core.$ZodUnionDef, value: unknown, path: Path): unknown {
  if ('discriminator' in def && isRecord(value)) return tidyKind(def as z.core.$ZodDiscriminatedUnionDef, value, path);
  // A number that one form takes is not to be made into text for another.
  if (typeof value === 'number' && def.options.some((option) => definitionOf(option).type === 'number')) return value;
  for (const option of def.options) {
    const tidied = tidy(option, value, path);
    if (tidied !== value) return tidied;
  }
  return value;
}

/** A union whose members are told apart by one field with one choice each, as steps are by `do`. */
function tidyKind(def: z.core.$ZodDiscriminatedUnionDef, value: Record<string, unknown>, path: Path): unknown {
  const { discriminator } = def;
  const options = def.options as readonly z.ZodMiniObject<Record<string, z.ZodMiniEnum>>[];
  const kinds = options.map(({ shape }) => String(shape[discriminator]!.options[0]));
  const typed = fieldOf(value, discriminator);
  if (typeof typed !== 'string') throw new Fault(path, `It needs ${quote(discriminator)}, one of ${kinds.join(', ')}.`);
  const index = kinds.includes(typed) ? kinds.indexOf(typed) : kinds.map(fold).indexOf(fold(typed));
  if (index < 0) throw new Fault([...path, discriminator], `It cannot be ${quote(typed)}. ${hint(typed, kinds)}`);
  return tidy(options[index]!, value, path);
}

const entryNames: Record<PropertyKey, string> = {
  combatants: 'combatant',
  script: 'step',
  abilities: 'ability',
  actions: 'action',
  conditions: 'condition',
};

/** "combatant 2 (Grub), weapon, damage". */
function placeOf(path: Path, root: unknown, spell: Spelling): string {
  const parts: string[] = [];
  let value = root;
  for (const key of path) {
    if (typeof key === 'number') {
      value = Array.isArray(value) ? value[key] : undefined;
      const title = fieldOf(value, 'name') ?? fieldOf(value, 'do');
      const list = parts.pop() ?? '';
      const label = typeof title === 'string' ? ` (${cite(title)})` : '';
      parts.push(`${entryNames[list] ?? `${list} entry`.trim()} ${key + 1}${label}`);
    } else {
      value = fieldOf(value, String(key));
      parts.push(spell(String(key)));
    }
  }
  return parts.filter(Boolean).join(', ');
}

/** A field's value, however its name is capitalised. */
export function fieldOf(value: unknown, key: string): unknown {
  if (!isRecord(value)) return undefined;
  if (Object.hasOwn(value, key)) return value[key];
  const folded = fold(key);
  for (const typed in value) if (fold(typed) === folded) return value[typed];
  return undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
