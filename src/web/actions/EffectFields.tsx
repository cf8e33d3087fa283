// The fields of an effect, for actions, abilities, modes and the GM's own rulings alike.

import './actions.css';
import { type ReactNode, useId } from 'react';
import { limits } from '../../base/limits.ts';
import { type ConditionEnd, type SaveShare, saveKinds, saveTable } from '../../rules/data/action.ts';
import { shareOnSave } from '../../rules/data/plan.ts';
import { statName } from '../../rules/state/stats.ts';
import type { Binding } from '../ui/binding.ts';
import { Checkbox, NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { conditionTemplate, conditionTemplates } from './templates.ts';

export const BONUS = { min: -limits.bonus, max: limits.bonus } as const;

const shares: Record<SaveShare, string> = { half: 'Half damage', none: 'No damage', full: 'Full damage' };
const ends: Record<ConditionEnd, string> = { wound: 'A wound', attack: 'Attacking', fight: 'The fight' };

function options(words: Readonly<Record<string, string>>): ReactNode {
  return Object.entries(words).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function EffectFields({ of }: { of: Binding }): ReactNode {
  const harms = 'damage' in of.value || 'psionicDamage' in of.value;
  return (
    <>
      <div className="fields">
        <TextField label="Damage" placeholder="such as 2d6" {...of.text('damage')} />
        <TextField label="Psionic damage" {...of.text('psionicDamage')} />
        <TextField label="Heals HP" {...of.text('heal')} />
        <TextField label="Heals psionic" {...of.text('psionicHeal')} />
        <SaveFields of={of} harms={harms} />
      </div>
      <ConditionFields of={of.within('inflicts')} />
    </>
  );
}

/** With `harms`, it also asks how much of the damage a made save leaves. */
export function SaveFields({ of, harms }: { of: Binding; harms: boolean }): ReactNode {
  return (
    <>
      <SelectField
        label="Save"
        value={of.text('save').value}
        onChange={({ target: { value: save } }) => of.set({ save, ...(save === '' && { onSave: undefined }) })}
      >
        <option value="">None</option>
        {saveKinds.map((kind) => (
          <option key={kind} value={kind}>
            {saveTable[kind].label} ({statName(saveTable[kind].stat)})
          </option>
        ))}
      </SelectField>
      {harms && 'save' in of.value && (
        <SelectField label="If it is made" {...of.text('onSave')} value={shareOnSave(of.value)}>
          {options(shares)}
        </SelectField>
      )}
    </>
  );
}

interface ConditionProps {
  readonly of: Binding;
  readonly label?: string;
  /** It lasts for as long as something else does, and so has no count. */
  readonly uncounted?: boolean;
}

/** It is one field until a condition is named. A name that we know fills in the rest. */
export function ConditionFields({ of, label = 'Condition', uncounted }: ConditionProps): ReactNode {
  const known = useId();
  const named = 'name' in of.value;
  const rename = (name: string): void => {
    const { rounds, minutes } = of.value;
    const template = conditionTemplate(name);
    if (name === '') of.replace({});
    else if (template) of.replace({ ...template, name, ...(rounds ? { rounds } : minutes ? { minutes } : {}) });
    else of.set({ name });
  };
  return (
    <fieldset className="condition-fields" aria-label={`${label}, in full`}>
      <div className="fields">
        <TextField
          label={label}
          list={known}
          placeholder="none"
          maxLength={limits.nameLength}
          value={of.text('name').value}
          onChange={({ target }) => rename(target.value)}
        />
        {named && !uncounted && (
          <TextField
            label="Rounds"
            placeholder={'minutes' in of.value ? `${of.value.minutes} minutes` : 'until cleared'}
            value={of.text('rounds').value}
            onChange={({ target }) => of.set({ rounds: target.value, minutes: undefined })}
          />
        )}
        {named && <Checkbox label="Loses turns" {...of.tick('losesTurns')} />}
      </div>
      <datalist id={known}>
        {conditionTemplates.map(({ name }) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {named && (
        <details>
          <summary>What else it does</summary>
          <div className="fields">
            <NumberField label="Attacks ±" {...BONUS} {...of.text('attack')} />
            <NumberField label="AC ±" {...BONUS} {...of.text('ac')} />
            <NumberField label="Psionic AC ±" {...BONUS} {...of.text('psionicAC')} />
            <NumberField label="Saves ±" {...BONUS} {...of.text('saves')} />
            <NumberField label="HP a round ±" min={-limits.hp} max={limits.hp} {...of.text('eachRound')} />
            <SelectField label="Ends with" {...of.text('endsWith')}>
              <option value="">Time alone</option>
              {options(ends)}
            </SelectField>
            {!uncounted && (
              <NumberField
                label="Or minutes"
                min={1}
                max={limits.hours * 60}
                value={of.text('minutes').value}
                onChange={({ target }) => of.set({ minutes: target.value, rounds: undefined })}
              />
            )}
            <Checkbox label="Stops healing" {...of.tick('stopsHealing')} />
          </div>
        </details>
      )}
    </fieldset>
  );
}
