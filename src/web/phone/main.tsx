import '../styles/fonts.css';
import '../../base/tokens.css';
import '../styles/base.css';
import '../styles/layout.css';
import { createRoot } from 'react-dom/client';
import { takePressesOnce } from '../ui/presses.ts';
import { call } from './line.ts';
import { Phone } from './Phone.tsx';

call();
takePressesOnce();
// A new link differs from the old only after the #, so the browser would load nothing for it.
window.addEventListener('hashchange', () => location.reload());
createRoot(document.getElementById('app')!).render(<Phone />);
