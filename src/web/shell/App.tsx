import './shell.css';
import { type ReactNode, useLayoutEffect } from 'react';
import { CampaignsScreen } from '../campaigns/CampaignsScreen.tsx';
import { ImportHost } from '../import/ImportHost.tsx';
import { SharingWhenWanted } from '../sharing/ShareButton.tsx';
import { Bars } from '../storage/Bars.tsx';
import { usePreferences } from '../store/preferences.ts';
import { tableStore } from '../store/table.ts';
import { DiceDialog } from './DiceDialog.tsx';
import { Masthead } from './Masthead.tsx';
import { useRoute } from './route.ts';
import { Safeguard } from './Safeguard.tsx';
import { Toaster } from './Toaster.tsx';

export function App(): ReactNode {
  const { path, title, View } = useRoute();
  const id = tableStore((table) => table?.head.id);
  const theme = usePreferences((preferences) => preferences.theme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? 'system';
    document.title = id ? `${title} · Ironwill` : 'Ironwill';
  }, [theme, title, id]);

  // The player window has none of the GM's controls, and so no way to write.
  if (path === 'player')
    return (
      <Safeguard>
        <View />
      </Safeguard>
    );
  return (
    <div className="shell">
      {id && <Masthead />}
      <Safeguard>
        <Bars />
      </Safeguard>
      <main key={`${id} ${path}`}>
        <Safeguard>{id ? <View /> : <CampaignsScreen />}</Safeguard>
      </main>
      <Safeguard>{id && <ImportHost />}</Safeguard>
      <Safeguard>
        <SharingWhenWanted />
      </Safeguard>
      <DiceDialog />
      <Toaster />
    </div>
  );
}
