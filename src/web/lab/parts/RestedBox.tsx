import type { ReactNode } from 'react';
import { Checkbox } from '../../ui/fields.tsx';

export function RestedBox({ rested, onChange }: { rested: boolean; onChange(rested: boolean): void }): ReactNode {
  return (
    <Checkbox
      label="Suppose that the party is at full strength"
      checked={rested}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
