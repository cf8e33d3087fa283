import type { ReactNode } from 'react';
import type { Left } from '../../../lab/simulation/aftermath.ts';
import { describeLeft } from '../../../text/forecast.ts';
import { DataTable } from './DataTable.tsx';

export const leftNote = 'Each is a mean. Nights are those of sleep that heal all damage, with no other help.';

/** What a fight leaves each of them with. */
export function LeftTable({ title, of }: { title: string; of: readonly (Left & { name: string })[] }): ReactNode {
  const columns = [
    { heading: 'Name' },
    { heading: 'Out', unit: 'chance' },
    ...['HP left', 'Psionic damage', 'Nights'].map((heading) => ({ heading, unit: 'number' }) as const),
  ] as const;
  const rows = of.map((each) => [each.name, each.out, ...describeLeft(each)]);
  return <DataTable title={title} table={{ columns, rows }} />;
}
