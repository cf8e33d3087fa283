import type { ReactNode } from 'react';
import { InputError } from '../../base/input-error.ts';

/** What a form now says, in words, or else what it still lacks. `words` may throw an InputError. */
export function ReadBack({ words }: { words(): string }): ReactNode {
  const [text, sound] = attempt(words);
  return (
    <output className="read-back" data-sound={sound || undefined} aria-label="In words">
      {text}
    </output>
  );
}

function attempt(words: () => string): [text: string, sound: boolean] {
  try {
    return [words(), true];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [error.message, false];
  }
}
