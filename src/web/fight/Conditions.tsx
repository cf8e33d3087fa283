import type { ReactNode } from 'react';
import type { Place, Standing } from '../../rules/steps/standing.ts';
import { conditionsOf } from '../../text/modes.ts';
import { SumOf } from '../ui/Explained.tsx';

/** What ails or sets someone apart, and when it ends. */
export function Conditions({ of, place }: { of: Standing; place: Place | undefined }): ReactNode {
  const ailments = conditionsOf(of).join(', ');
  const ends = of.coma
    ? of.mayWake
      ? 'until a WILL save, tried hourly'
      : 'until HP are above psionic damage'
    : of.down
      ? 'until healed'
      : place?.dazedThrough && `through round ${place.dazedThrough}`;
  const marks = [of.hidden && 'hidden', of.mindless && 'mindless', place?.status === 'waiting' && 'waiting'].filter(
    (mark) => mark !== false,
  );
  return (
    <p className="conditions">
      {ailments && (
        <span className={of.absent ? 'tag' : 'tag danger'}>{[ailments, ends].filter(Boolean).join(' · ')}</span>
      )}
      {marks.map((mark) => (
        <span key={mark} className="tag">
          {mark}
        </span>
      ))}
      {of.maintaining.map((ability) => (
        <span key={ability} className="tag psi">
          {ability}
        </span>
      ))}
    </p>
  );
}

export function Armor({ of }: { of: Standing }): ReactNode {
  return (
    <small className="armor">
      AC {of.ac} ·{' '}
      <SumOf sum={of.psionicACSum}>
        <span className="psi">Psi AC {of.psionicAC}</span>
      </SumOf>
    </small>
  );
}
