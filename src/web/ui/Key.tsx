import type { ReactNode } from 'react';

/** A reminder of a shortcut, for those who have a keyboard. */
export function Key({ name }: { name: string }): ReactNode {
  return <kbd className="key" aria-hidden data-key={name} />;
}
