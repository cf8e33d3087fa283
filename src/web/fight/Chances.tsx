import type { ReactNode } from 'react';
import { percent } from '../../base/words.ts';
import type { AttackOdds } from '../../lab/odds.ts';

/** "65%", "12.5%". */
export function chance(share: number): string {
  return percent(share).replace(/\.0%/, '%');
}

export function Chances({ odds: { hit, coma } }: { odds: AttackOdds }): ReactNode {
  return (
    <span className="chances">
      <span>
        <b>{chance(hit)}</b> hit
      </span>{' '}
      <span data-nil={coma === 0 || undefined}>
        <b>{chance(coma)}</b> coma
      </span>
    </span>
  );
}

/** What else may come of an attack: "31% stun", "40% to fell". */
export function otherChances({ stun, fear, coma, out }: AttackOdds): string[] {
  return [
    stun > 0 && `${chance(stun)} stun`,
    fear > 0 && `${chance(fear)} fear`,
    chance(out) !== chance(coma) && out > 0 && `${chance(out)} to fell`,
  ].filter((words) => words !== false);
}
