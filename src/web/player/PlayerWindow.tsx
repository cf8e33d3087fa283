import './player.css';
import { type ReactNode, useEffect } from 'react';
import { view } from '../store/campaigns.ts';
import { usePreferences } from '../store/preferences.ts';
import { latestEntries, tableStore } from '../store/table.ts';
import { Empty } from '../ui/Empty.tsx';
import { PlayerBoard } from './PlayerBoard.tsx';
import { playerView } from './player-view.ts';

/** Far more than are shown, since many may be secret. */
const ENTRIES_READ = 100;

/** The only part of the player window that touches the campaign. It reads, and passes on the filtered copy. */
export function PlayerWindow(): ReactNode {
  const table = tableStore();
  useEffect(
    () =>
      usePreferences.subscribe(({ campaign }, before) => campaign && campaign !== before.campaign && view(campaign)),
    [],
  );
  return (
    <main className="players">
      {table ? (
        <PlayerBoard {...playerView(table.rules, table.campaign.state, latestEntries(table, ENTRIES_READ))} />
      ) : (
        <>
          <h1>Ironwill</h1>
          <Empty title="No campaign is open">
            <p>Open one in the GM's window, in this same browser, and it will appear here.</p>
          </Empty>
        </>
      )}
    </main>
  );
}
