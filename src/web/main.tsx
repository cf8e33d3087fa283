import './styles/fonts.css';
import '../base/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App.tsx';
import { followAddress } from './shell/router.ts';
import { keepForOffline } from './storage/offline.ts';
import { resume } from './store/campaigns.ts';
import { reporting } from './ui/toast.ts';

await Promise.all([followAddress(), reporting(resume)]);

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (import.meta.env.PROD) void keepForOffline();
