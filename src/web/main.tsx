import './styles/fonts.css';
import '../base/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { followAddress } from './shell/router.ts';
import { screens } from './shell/screens.ts';
import { keepForOffline } from './storage/offline.ts';
import { resume, view } from './store/campaigns.ts';
import { reporting } from './ui/toast.ts';

const forPlayers = location.hash.startsWith('#/player');
await Promise.all([followAddress(), reporting(() => resume(forPlayers ? view : undefined))]);

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD) void keepForOffline();
// Plain http allows no offline copy, so the screens are fetched now, before the host can change or go away.
if (!navigator.serviceWorker) void Promise.allSettled(screens.map(({ load }) => load()));
