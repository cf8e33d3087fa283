import type { ReactNode } from 'react';
import type { Standing } from '../../rules/steps/standing.ts';
import { SumOf } from '../ui/Explained.tsx';

export function Armor({ of: { acSum, psionicAC, psionicACSum } }: { of: Standing }): ReactNode {
  const ac = `AC ${acSum.total}`;
  return (
    <small className="armor">
      {acSum.terms.length > 1 ? <SumOf sum={acSum}>{ac}</SumOf> : ac} ·{' '}
      <SumOf sum={psionicACSum}>
        <span className="psi">Psi AC {psionicAC}</span>
      </SumOf>
    </small>
  );
}
