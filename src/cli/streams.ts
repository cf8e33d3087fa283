// Standard output, and the system's failures in words.

import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../base/input-error.ts';

/** Writes all of `text` to standard output, or fails. */
export function send(text: string): void {
  const { fd } = process.stdout;
  try {
    // To a file, the stream makes one write, and does not notice if a filling disk takes only part of it.
    if (fstatSync(fd).isFile()) writeFileSync(fd, text);
    else process.stdout.write(text);
  } catch (error) {
    throw unwritable('standard output', error);
  }
}

export function unreadable(name: string, error: unknown): unknown {
  return explained(error, `${name}: It cannot be read`);
}

export function unwritable(name: string, error: unknown): unknown {
  return explained(error, `${name}: It cannot be written`);
}

/** A failure of the system's as a message for the user. Anything else is returned as it is. */
function explained(error: unknown, what: string): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return cause ? new InputError(`${what}: ${cause}.`) : error;
}
