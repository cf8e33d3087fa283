import type { ReactNode } from 'react';
import type { Standing } from '../../rules/steps/standing.ts';
import { conditionsOf } from '../../text/modes.ts';

export function Conditions({ of }: { of: Standing }): ReactNode {
  return [...conditionsOf(of), ...(of.hidden ? ['hidden'] : [])].map((condition) => (
    <span key={condition}>
      {' '}
      <span className={condition === 'hidden' || condition === 'absent' ? 'tag' : 'tag danger'}>{condition}</span>
    </span>
  ));
}
