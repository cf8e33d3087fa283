import { type ReactNode, useEffect } from 'react';
import { viewFor, watcher } from '../../seats/view-for.ts';
import { view } from '../store/campaigns.ts';
import { usePreferences } from '../store/preferences.ts';
import { gameOf, tableStore } from '../store/table.ts';
import { Empty } from '../ui/Empty.tsx';
import { PlayerBoard } from './PlayerBoard.tsx';

/** The only part of the player window that touches the campaign. It reads, and passes on a watcher's view. */
export function PlayerWindow(): ReactNode {
  const table = tableStore();
  useEffect(
    () =>
      usePreferences.subscribe(({ campaign }, before) => campaign && campaign !== before.campaign && view(campaign)),
    [],
  );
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
