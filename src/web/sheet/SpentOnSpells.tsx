import type { ReactNode } from 'react';
import type { Standing } from '../../rules/steps/standing.ts';

/** Says why healing stops short. */
export function SpentOnSpells({ of: { unhealable } }: { of: Standing }): ReactNode {
  return unhealable > 0 && <small>{unhealable} HP went on spells, and only sleep brings them back.</small>;
}
