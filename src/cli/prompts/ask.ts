import { isCancel, multiselect, type Option, select, text, updateSettings } from '@clack/prompts';
import { attempt, InputError } from '../../base/input-error.ts';
import type { Point } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';

// Left to itself, Ctrl-D closes the input under the question, and the process ends with no answer.
updateSettings({ aliases: { '\x04': 'cancel' } });

const MOST_LINES = 16;
const NO_CHOICE = 'There is nobody and nothing to choose.';

/** Thrown when a question is left with Esc, Ctrl-C or Ctrl-D. */
export class Cancelled extends Error {}

function answered<T>(answer: T | symbol): T {
  if (isCancel(answer)) throw new Cancelled();
  return answer as T;
}

export async function askOneOf<T>(message: string, options: Option<T>[]): Promise<T> {
  if (options.every(({ disabled }) => disabled)) throw new InputError(NO_CHOICE);
  return answered<T>(await select({ message, options, maxItems: MOST_LINES }));
}

export async function askSomeOf<T>(message: string, options: Option<T>[]): Promise<T[]> {
  if (options.length === 0) throw new InputError(NO_CHOICE);
  return answered<T[]>(await multiselect({ message, options, maxItems: MOST_LINES }));
}

/** A line of a menu. Picking it asks whatever else its step needs. */
export type Entry = Option<() => Promise<Step>>;

export function entry(label: string, value: () => Promise<Step>, hint?: string): Entry {
  return { label, value, hint };
}

export async function askStep(message: string, entries: Entry[]): Promise<Step> {
  return (await askOneOf(message, entries))();
}

/** One line that opens a menu of these entries, or none if there are none. */
export function submenu(label: string, entries: Entry[]): Entry[] {
  return entries.length === 0 ? [] : [entry(`${label}…`, () => askStep(label, entries))];
}

/** Asks until `read` accepts the answer, showing its complaint each time that it does not. */
export async function askText<T>(message: string, read: (typed: string) => T): Promise<T> {
  const validate = (typed: string = ''): string | undefined => {
    const answer = attempt(() => read(typed));
    return answer instanceof InputError ? answer.message : undefined;
  };
  return read(answered<string>(await text({ message, validate })) ?? '');
}

export function askNumber(message: string): Promise<number> {
  return askText(message, wholeIn);
}

/** Undefined if nothing is added. */
export function askModifier(to: string): Promise<number | undefined> {
  return askText(`Add to ${to}, if anything`, (typed) => (typed.trim() === '' ? undefined : wholeIn(typed)));
}

function wholeIn(typed: string): number {
  if (/^[-+]?\d+$/.test(typed.trim())) return Number(typed);
  throw new InputError('Type a whole number.');
}

export async function askPoint(): Promise<Point> {
  return [await askNumber('x, in feet'), await askNumber('y, in feet')];
}
