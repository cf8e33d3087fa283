import './parts.css';
import type { ReactNode } from 'react';
import type { Tactic, Targeting } from '../../../rules/state/state.ts';
import type { Standing } from '../../../rules/steps/standing.ts';
import { marked } from '../../../text/modes.ts';
import { useTable } from '../../store/table.ts';

interface Props {
  readonly who: Standing;
  /** Null leaves it to the lab. */
  readonly tactic: Tactic | null;
  /** In a duel of minds the default is best play, and there is no target to choose. */
  readonly duel: boolean;
  readonly onChange: (tactic: Tactic | null) => void;
}

const targets: Record<Targeting, string> = {
  random: 'Any target',
  weakest: 'Weakest target',
  first: 'First target',
};

const NO_MODE = 'no mode';

export function TacticPicker({ who, tactic, duel, onChange }: Props): ReactNode {
  const { rules } = useTable();
  const { name, attackModes, defenseModes, weapon } = who;
  const script = typeof tactic === 'object' ? tactic : null;
  const plan = script
    ? (script.attack.find((mode) => attackModes.includes(mode)) ?? NO_MODE)
    : (tactic as string | null);
  const usual = duel ? 'best' : 'sensible';
  const setPlan = (value: string): void => {
    if (value === 'best' || value === 'sensible') onChange(value === usual ? null : value);
    else onChange({ defense: null, target: 'random', ...script, attack: value === NO_MODE ? [] : [value] });
  };
  return (
    <div className="tactic">
      <select aria-label={`Tactic of ${name}`} value={plan ?? usual} onChange={({ target }) => setPlan(target.value)}>
        {(duel || tactic === 'best') && <option value="best">Best play</option>}
        <option value="sensible">Sensible</option>
        {attackModes.map((mode) => (
          <option key={mode} value={mode}>
            Favours {marked(rules, mode)}
          </option>
        ))}
        <option value={NO_MODE}>{weapon ? `${weapon.name} only` : 'Never attacks'}</option>
      </select>
      {script && !duel && (
        <select
          aria-label={`Target of ${name}`}
          value={script.target}
          onChange={({ target }) => onChange({ ...script, target: target.value as Targeting })}
        >
          {Object.entries(targets).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      )}
      {script && defenseModes.length > 1 && (
        <select
          aria-label={`Defense of ${name}`}
          value={script.defense ?? ''}
          onChange={({ target }) => onChange({ ...script, defense: target.value || null })}
        >
          <option value="">Usual defense</option>
          {defenseModes.map((mode) => (
            <option key={mode} value={mode}>
              {marked(rules, mode)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
