import './styles/fonts.css';
import './styles/italic.css';
import '../base/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { openMending } from './campaigns/catalog.ts';
import { followDisk } from './disk/keep-in-step.ts';
import { App } from './shell/App.tsx';
import { followAddress } from './shell/router.ts';
import { screens } from './shell/screens.ts';
import { followLinkedFile } from './storage/linked-file.ts';
import { keepForOffline } from './storage/offline.ts';
import { protectWhenNeeded } from './storage/protection.ts';
import { DamagedCampaign, lastOpened, resume, watch } from './store/campaigns.ts';
import { takePressesOnce } from './ui/presses.ts';
import { reporting } from './ui/toast.ts';

async function startAsGm(): Promise<void> {
  followDisk();
  followLinkedFile();
  void protectWhenNeeded();
  await resume().catch((error: unknown) => {
    if (error instanceof DamagedCampaign) return openMending(lastOpened()!);
    throw error;
  });
}

// The player window only ever reads.
await Promise.all([followAddress(), reporting(location.hash.startsWith('#/player') ? watch : startAsGm)]);

takePressesOnce();
createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD) void keepForOffline();
// Plain http allows no offline copy, so the screens are fetched now, before the host can change or go away.
if (!navigator.serviceWorker)
  void Promise.allSettled([
    ...screens.map(({ load }) => load()),
    import('../files/decode.ts'),
    import('../lab/suggest.ts'),
    import('./sharing/Sharing.tsx'),
  ]);
