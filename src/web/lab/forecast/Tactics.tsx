import type { ReactNode } from 'react';
import { capitalised, percent, winning } from '../../../base/words.ts';
import type { CombatantResult, SimulationResult } from '../../../lab/simulation/simulator.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import type { Tactic } from '../../../rules/state/state.ts';
import type { Standing } from '../../../rules/steps/standing.ts';
import { describeUses } from '../../../text/uses.ts';
import { useTable } from '../../store/table.ts';
import { TacticPicker } from '../parts/TacticPicker.tsx';

interface Props {
  readonly combatants: readonly Standing[];
  /** Whether it is one on one. */
  readonly paired: boolean;
  readonly result: SimulationResult | null;
  readonly onChange: (id: string, tactic: Tactic | null) => void;
}

/** How each combatant is played, and what comes of it. */
export function Tactics({ combatants, paired, result, onChange }: Props): ReactNode {
  const { rules } = useTable();
  const resultOf = new Map(result?.combatants.map((each) => [each.id, each]));
  const chances = Object.entries(result?.win ?? {}).map(([side, chance]) => `${winning(side)} ${percent(chance)}`);
  // The lab says where it could solve best play. Until it has, the choice stays on offer for any two.
  const duel =
    paired &&
    combatants.every(
      ({ id, tactic, out }) => out || tactic !== null || !resultOf.get(id)?.tactic.startsWith('sensible'),
    );
  return (
    <div className="stack">
      <small>
        {duel && 'Best play is the exact best move in every position. '}A sensible combatant closes, attacks, casts or
        heals, whichever does most for its cost. It keeps friends out of its areas, and raises a defense when that pays.
        A side may take up a style that did better in short trial runs. One who favours an attack uses it while they
        can, and then their weapon. Nobody flees.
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

function fate(rules: Ruleset, { tactic, coma, down, hpSpent, uses }: CombatantResult): string {
  const spent = hpSpent > 0 ? ` Spends ${hpSpent.toFixed(1)} HP.` : '';
  const used = describeUses(rules, uses);
  const style = tactic.startsWith('sensible,') ? `${capitalised(tactic)}. ` : '';
  return `${style}Coma ${percent(coma)}, 0 HP ${percent(down)}.${spent}${used && ` In a fight: ${used}.`}`;
}
