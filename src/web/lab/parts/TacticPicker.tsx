import './parts.css';
import type { ReactNode } from 'react';
import { actionPlan } from '../../../rules/data/plan.ts';
import type { Tactic, Targeting } from '../../../rules/state/state.ts';
import type { Standing } from '../../../rules/steps/standing.ts';
import { marked } from '../../../text/modes.ts';
import { useTable } from '../../store/table.ts';

interface Props {
  readonly who: Standing;
  /** Null leaves it to the lab. */
  readonly tactic: Tactic | null;
  /** In a duel the default is best play, and there is no target to choose. */
  readonly duel: boolean;
  readonly onChange: (tactic: Tactic | null) => void;
}

const targets: Record<Targeting, string> = {
  random: 'Any target',
  weakest: 'Weakest target',
  first: 'First target',
};

/** An action may be called anything, even "best". */
const FAVOURS = 'favours ';

export function TacticPicker({ who, tactic, duel, onChange }: Props): ReactNode {
  const { rules } = useTable();
  const { name, attackModes, defenseModes, weapon } = who;
  const harmful = who.actions.filter((action) => actionPlan(rules, action, 'act').hostile);
  const attacks = [...attackModes, ...harmful.map((action) => action.name)];
  const script = typeof tactic === 'object' ? tactic : null;
  const plan = script
    ? FAVOURS + (script.attack.find((each) => attacks.includes(each)) ?? '')
    : (tactic as string | null);
  const usual = duel ? 'best' : 'sensible';
  const setPlan = (value: string): void => {
    if (value === 'best' || value === 'sensible') onChange(value === usual ? null : value);
    else
      onChange({
        defense: null,
        target: 'random',
        ...script,
        attack: value === FAVOURS ? [] : [value.slice(FAVOURS.length)],
      });
  };
  return (
    <div className="tactic">
      <select aria-label={`Tactic of ${name}`} value={plan ?? usual} onChange={({ target }) => setPlan(target.value)}>
        {(duel || tactic === 'best') && <option value="best">Best play</option>}
        <option value="sensible">Sensible</option>
        {attacks.map((attack) => (
          <option key={attack} value={FAVOURS + attack}>
            Favours {marked(rules, attack)}
          </option>
        ))}
        <option value={FAVOURS}>{weapon ? `${weapon.name} only` : 'Never attacks'}</option>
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
