import { InputError } from '../../base/input-error.ts';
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
    try {
      return canonical(read(text)) === canonical(value);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const naming = namings.find((each) => readsBack(write(each)));
  return naming ? write(naming) : writeYaml(value, 0).trim();
}

function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each) => (isRecord(each) ? Object.fromEntries(Object.entries(each).sort()) : each));
}
