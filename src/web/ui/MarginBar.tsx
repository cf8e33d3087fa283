import './margin-bar.css';
import type { ReactNode } from 'react';
import type { Standing } from '../../rules/steps/standing.ts';

type Margins = Pick<Standing, 'hp' | 'maxHp' | 'psionicDamage' | 'margin' | 'coma' | 'down'>;

/** Psionic damage grows from the left and wounds from the right. What lies between them is the margin. */
export function MarginBar({ of, large }: { of: Margins; large?: boolean }): ReactNode {
  const { hp, maxHp, psionicDamage, margin, coma, down } = of;
  const width = (amount: number): string => `${Math.min(100, (100 * amount) / maxHp)}%`;
  const words = `${hp} of ${maxHp} HP less ${psionicDamage} psionic damage: margin ${margin}`;
  return (
    <span
      className={`margin-bar${large ? ' large' : ''}${coma || down ? ' out' : ''}`}
      role="img"
      aria-label={words}
      title={words}
    >
      <span className="margin-track">
        <span className="margin-hp" style={{ width: width(hp) }} />
        <span className="margin-psionic" style={{ width: width(psionicDamage) }} />
        <span className="margin-edge" style={{ left: width(hp) }} />
      </span>
      <span className="margin-figures">
        <span className={psionicDamage > 0 ? 'psi' : undefined}>{psionicDamage} psionic</span>
        <span>
          {hp}/{maxHp} HP
        </span>
      </span>
      <span className="margin-gap">
        <b>{String(margin).replace('-', '−')}</b>
        <span>margin</span>
      </span>
    </span>
  );
}
