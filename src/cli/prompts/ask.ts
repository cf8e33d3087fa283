import { isCancel, type Option, select, text, updateSettings } from '@clack/prompts';
import { InputError } from '../../base/input-error.ts';

// Left to itself, Ctrl-D closes the input under the question, and the process ends with no answer.
updateSettings({ aliases: { '\x04': 'cancel' } });

/** Thrown when a question is left with Esc, Ctrl-C or Ctrl-D. */
export class Cancelled extends Error {}

function answered<T>(answer: T | symbol): T {
  if (isCancel(answer)) throw new Cancelled();
  return answer as T;
}

export async function askOneOf<T>(message: string, options: Option<T>[]): Promise<T> {
  if (options.every(({ disabled }) => disabled)) throw new InputError('There is nobody and nothing to choose.');
  return answered<T>(await select({ message, options, maxItems: 16 }));
}

/** Asks until `read` accepts the answer, showing its complaint each time that it does not. */
export async function askText<T>(message: string, read: (typed: string) => T): Promise<T> {
  const validate = (typed: string = ''): string | undefined => {
    try {
      read(typed);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  };
  return read(answered<string>(await text({ message, validate })) ?? '');
}

export function askNumber(message: string): Promise<number> {
  return askText(message, (typed) => {
    if (/^-?\d+$/.test(typed.trim())) return Number(typed);
    throw new InputError('Type a whole number.');
  });
}
