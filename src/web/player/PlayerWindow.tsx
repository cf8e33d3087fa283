import type { ReactNode } from 'react';
import { viewFor, watcher } from '../../seats/view-for.ts';
import { gameOf, tableStore } from '../store/table.ts';
import { Empty } from '../ui/Empty.tsx';
import { PlayerBoard } from './PlayerBoard.tsx';

/** The only part of the player window that touches the campaign. It reads, and passes on a watcher's view. */
export function PlayerWindow(): ReactNode {
  const table = tableStore();
  if (table) return <PlayerBoard view={viewFor(gameOf(table), watcher)} />;
  return (
    <main className="players">
      <h1>Ironwill</h1>
      <Empty title="No campaign is open">
        <p>Open one in the GM's window, in this same browser, and it will appear here.</p>
      </Empty>
    </main>
  );
}
