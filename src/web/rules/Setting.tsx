import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../base/input-error.ts';
import { settingSchema } from '../../files/scenario/house-rules-schema.ts';
import { validate } from '../../files/validate.ts';
import { valueAt, withValue } from '../../rules/data/house-paths.ts';
import type { About } from '../../rules/data/settings.ts';
import { changeRules } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { IconButton } from '../ui/Button.tsx';
import { LiveField } from '../ui/LiveField.tsx';
import { reporting } from '../ui/toast.ts';

interface Props {
  /** Where it lies in the house rules. */
  readonly path: readonly string[];
  /** In full, such as "Ego Whip: HP". */
  readonly name: string;
  readonly about: About;
  readonly standard: unknown;
}

export const written = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);

/** One value that a house rule may change, with its source and default. */
export function Setting({ path, name, about, standard }: Props): ReactNode {
  const value = valueAt(useTable().campaign.rules, path) ?? standard;
  const set = (chosen: unknown): Promise<void> =>
    changeRules(`${name} is now ${written(chosen)}.`, (house) =>
      withValue(house, path, chosen === standard ? undefined : chosen),
    );

  return (
    <li className="setting">
      <div>
        <p>
          <b>{about.label}</b> {value !== standard && <span className="tag psi">house rule</span>}
        </p>
        <p className="soft">{about.description}</p>
        <small>
          Default <b>{written(standard)}</b>{' '}
          <span className="source" data-source={about.source}>
            {about.source}
          </span>
        </small>
      </div>
      {value !== standard && (
        <IconButton icon={RotateCcw} label={`Reset ${name}`} onClick={() => reporting(() => set(standard))} />
      )}
      <SettingField name={name} about={about} standard={standard} value={value} onChange={set} />
    </li>
  );
}

interface FieldProps extends Omit<Props, 'path'> {
  readonly value: unknown;
  /** Given a value that has been checked. */
  readonly onChange: (value: unknown) => Promise<void> | void;
}

export function SettingField({ name, about: { range }, standard, value, onChange }: FieldProps): ReactNode {
  const choices = range.kind === 'choice' ? range.choices : range.kind === 'switch' ? ['yes', 'no'] : null;
  const set = async (typed: string): Promise<void> => {
    if (typed.trim() === '') throw new InputError(`It needs a value. The default is ${written(standard)}.`);
    await onChange(validate(settingSchema(range), typed));
  };
  return choices ? (
    <select aria-label={name} value={written(value)} onChange={({ target }) => reporting(() => set(target.value))}>
      {choices.map((choice) => (
        <option key={choice}>{choice}</option>
      ))}
    </select>
  ) : (
    <LiveField
      label={name}
      value={written(value)}
      inputMode={range.kind === 'whole' ? 'numeric' : undefined}
      onCommit={set}
    />
  );
}
