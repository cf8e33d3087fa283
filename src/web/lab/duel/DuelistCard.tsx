import type { ReactNode } from 'react';
import { limits } from '../../../base/limits.ts';
import { listed, signed } from '../../../base/words.ts';
import type { Ruleset } from '../../../rules/data/ruleset.ts';
import type { Standing } from '../../../rules/steps/standing.ts';
import { marked } from '../../../text/modes.ts';
import { ActionList } from '../../actions/ActionList.tsx';
import { useTable } from '../../store/table.ts';
import { Checkbox, TextField } from '../../ui/fields.tsx';
import { WholeField } from '../../ui/WholeField.tsx';
import { TacticPicker } from '../parts/TacticPicker.tsx';
import { DuelistPicker } from './DuelistPicker.tsx';
import type { Duelist } from './duelists.ts';

interface Props {
  readonly title: string;
  readonly duelist: Duelist;
  readonly standing: Standing;
  readonly onChange: (duelist: Duelist) => void;
}

type Numbered = 'hp' | 'ac' | 'abilities' | 'level' | 'mind' | 'cha' | 'mindBonus' | 'chaBonus';

export function DuelistCard({ title, duelist, standing, onChange }: Props): ReactNode {
  const { rules } = useTable();
  const field = (key: Numbered, label: string, min: number, max: number): ReactNode => (
    <WholeField
      label={label}
      min={min}
      max={max}
      value={key === 'abilities' ? duelist.abilities : (duelist[key] ?? standing[key])}
      onChange={(value) => onChange({ ...duelist, [key]: value })}
    />
  );
  const stat = (key: 'mind' | 'cha'): ReactNode =>
    (duelist[`${key}Bonus`] ?? null) === null
      ? field(key, key.toUpperCase(), 0, limits.score)
      : field(`${key}Bonus`, `${key.toUpperCase()} bonus`, -limits.bonus, limits.bonus);
  return (
    <fieldset className="card stack duelist" aria-label={title}>
      <div className="fields">
        <TextField
          label="Name"
          maxLength={limits.nameLength}
          value={duelist.name}
          onChange={({ target }) => onChange({ ...duelist, name: target.value })}
        />
        <DuelistPicker onPick={onChange} />
      </div>
      <div className="fields duelist-numbers">
        {field('hp', 'HP', 1, limits.hp)}
        {field('ac', 'AC', -limits.bonus, limits.bonus)}
        {field('abilities', 'Abilities', 0, limits.abilities)}
        {stat('mind')}
        {stat('cha')}
        {field('level', 'Level', 1, limits.level)}
      </div>
      <ActionList of={standing} onChange={(arms) => onChange({ ...duelist, ...arms })} />
      <TacticPicker
        who={standing}
        tactic={standing.tactic}
        duel
        onChange={(tactic) => onChange({ ...duelist, tactic })}
      />
      <Checkbox
        label="Mindless"
        checked={standing.mindless}
        onChange={({ target }) => onChange({ ...duelist, mindless: target.checked })}
      />
      <small>{summary(rules, standing)}</small>
    </fieldset>
  );
}

function summary(rules: Ruleset, standing: Standing): string {
  const { mindless, attackBonus, psionicAC, willModifier, fearModifier } = standing;
  const attackModes = standing.attackModes.map((name) => marked(rules, name));
  return [
    attackModes.length > 0 ? `Attacks at ${signed(attackBonus)} with ${listed(attackModes)}.` : 'No attack mode.',
    mindless ? 'No psionic attack can touch it.' : `Psionic AC ${psionicAC}.`,
    willModifier === 0 ? '' : `${signed(willModifier)} to WILL saves.`,
    fearModifier === 0 ? '' : `${signed(fearModifier)} to Presence saves.`,
  ].join(' ');
}
