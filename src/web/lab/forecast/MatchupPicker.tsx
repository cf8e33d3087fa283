import type { ReactNode } from 'react';
import { SelectField } from '../../ui/fields.tsx';
import type { Matchup } from './matchups.ts';

interface Props {
  readonly matchups: readonly Matchup[];
  readonly value: string;
  readonly onChange: (id: string) => void;
  /** More controls for the same line. */
  readonly children?: ReactNode;
}

export function MatchupPicker({ matchups, value, onChange, children }: Props): ReactNode {
  return (
    <div className="lab-controls">
      <SelectField
        label="Fight"
        className="wide-choice"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {matchups.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </SelectField>
      {children}
    </div>
  );
}
