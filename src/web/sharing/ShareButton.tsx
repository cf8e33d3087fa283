// All of sharing that the first screen loads.

import { QrCode } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Button } from '../ui/Button.tsx';
import { useShareButton } from './button-state.ts';

export function ShareButton(): ReactNode {
  const inTouch = useShareButton((state) => state.inTouch);
  return (
    <Button
      kind="quiet"
      icon={QrCode}
      className={inTouch === null ? '' : 'is-sharing'}
      title="Let players join from their phones"
      onClick={() => useShareButton.setState({ wanted: true, open: true })}
    >
      <span className="masthead-words">{inTouch === null ? 'Share with players' : 'Sharing with'}</span> {inTouch}
    </Button>
  );
}

const Sharing = lazy(async () => ({ default: (await import('./Sharing.tsx')).Sharing }));

export function SharingWhenWanted(): ReactNode {
  return <Suspense>{useShareButton((state) => state.wanted) && <Sharing />}</Suspense>;
}
