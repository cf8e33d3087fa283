import type { ReactNode } from 'react';
import { Checkbox } from '../../ui/fields.tsx';

export function MindsAloneBox({
  mindsAlone,
  onChange,
}: {
  mindsAlone: boolean;
  onChange(next: boolean): void;
}): ReactNode {
  return (
    <Checkbox
      label="Minds alone, with no weapons"
      checked={mindsAlone}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
