import type { ReactNode } from 'react';
import { attempt } from '../../base/input-error.ts';

/** What a form now says, in words, or else what it still lacks. `words` may throw an InputError. */
export function ReadBack({ words }: { words(): string }): ReactNode {
  const said = attempt(words);
  const sound = typeof said === 'string';
  return (
    <output className="read-back" data-sound={sound || undefined} aria-label="In words">
      {sound ? said : said.message}
    </output>
  );
}
