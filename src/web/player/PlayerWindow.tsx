import type { ReactNode } from 'react';
import { tableStore } from '../store/table.ts';

export function PlayerWindow(): ReactNode {
  const table = tableStore();
  return (
    <main className="page">
      <h1>{table?.campaign.name ?? 'No campaign is open'}</h1>
    </main>
  );
}
