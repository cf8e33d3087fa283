import { attempt, InputError } from '../../base/input-error.ts';
import { isRecord } from '../validate.ts';
import { writeYaml } from '../yaml.ts';
import type { Naming } from './actions.ts';

const namings: readonly Naming[] = [
  (name) => name,
  (name) => (/^\p{L}+$/u.test(name) ? name : JSON.stringify(name)),
  JSON.stringify,
];

/** `value` in words if those read back as exactly that, and otherwise as a scenario would give it. */
export function inWordsIfExact<Value>(
  value: Value,
  write: (naming: Naming) => string,
  read: (text: string) => unknown,
): string {
  const readsBack = (text: string): boolean => {
    const back = attempt(() => read(text));
    return !(back instanceof InputError) && canonical(back) === canonical(value);
  };
  const naming = namings.find((each) => readsBack(write(each)));
  return naming ? write(naming) : writeYaml(value, 0).trim();
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each) => (isRecord(each) ? Object.fromEntries(Object.entries(each).sort()) : each));
}
