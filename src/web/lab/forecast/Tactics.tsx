import type { ReactNode } from 'react';
import { percent, winning } from '../../../base/words.ts';
import type { CombatantResult, SimulationResult } from '../../../lab/simulation/simulator.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import type { Tactic } from '../../../rules/state/state.ts';
import type { Standing } from '../../../rules/steps/standing.ts';
import { describeUses } from '../../../text/uses.ts';
import { useTable } from '../../store/table.ts';
import { TacticPicker } from '../parts/TacticPicker.tsx';

interface Props {
  readonly combatants: readonly Standing[];
  readonly result: SimulationResult | null;
  readonly onChange: (id: string, tactic: Tactic | null) => void;
}

/** How each combatant is played, and what comes of it. */
export function Tactics({ combatants, result, onChange }: Props): ReactNode {
  const { rules } = useTable();
  const resultOf = new Map(result?.combatants.map((each) => [each.id, each]));
  const chances = Object.entries(result?.win ?? {}).map(([side, chance]) => `${winning(side)} ${percent(chance)}`);
  // The lab says where it could solve best play. The choice stays on offer while two unarmed minds are alone.
  const duel =
    combatants.length === 2 &&
    combatants.every(({ weapon }) => !weapon) &&
    combatants.every(({ id, tactic }) => tactic !== null || resultOf.get(id)?.tactic !== 'sensible');
  return (
    <div className="stack">
      <small>
        {duel && 'Best play is the exact best move in every position. '}A sensible combatant picks the attack that
        removes the most threat for its cost, spares allies, and raises a defense when it pays. Nobody moves, heals,
        flees or uses an ability.
      </small>
      <p className="tactics-score">{chances.join(' · ')}</p>
      <ul className="tactics">
        {combatants.map((who) => {
          const own = resultOf.get(who.id);
          return (
            <li key={who.id}>
              <div>
                <b>{who.name}</b> <span className="tag">{who.side}</span>
                {own && <small>{fate(rules, own)}</small>}
              </div>
              <TacticPicker who={who} tactic={who.tactic} duel={duel} onChange={(tactic) => onChange(who.id, tactic)} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function fate(rules: Ruleset, { coma, down, hpSpent, uses }: CombatantResult): string {
  const spent = hpSpent > 0 ? ` Spends ${hpSpent.toFixed(1)} HP.` : '';
  const used = describeUses(rules, uses);
  return `Coma ${percent(coma)}, 0 HP ${percent(down)}.${spent}${used && ` In a fight: ${used}.`}`;
}
