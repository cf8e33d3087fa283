import './sharing.css';
import { type ReactNode, useEffect } from 'react';
import { Button } from '../ui/Button.tsx';
import { useShareButton } from './button-state.ts';
import { GuestLine, needsTheGm } from './GuestLine.tsx';
import { SharingDialog } from './SharingDialog.tsx';
import { resumeSharing, startSharing, stopSharing, useSharing } from './session.ts';

/** The dialog, or else a note in the corner for one thing at a time that needs the GM. It moves nothing on the screen. */
export function Sharing(): ReactNode {
  const open = useShareButton((state) => state.open);
  const { guests, trouble } = useSharing();
  useEffect(resumeSharing, []);
  if (open) return <SharingDialog onClose={() => useShareButton.setState({ open: false })} />;
  const [first, ...others] = guests.filter(needsTheGm);
  return (
    <aside className="from-players screen-only" aria-label="From the players" aria-live="polite">
      {trouble ? (
        <div className="guest">
          <p>{trouble}</p>
          <Button onClick={stopSharing}>Dismiss</Button>
          <Button kind="primary" onClick={startSharing}>
            Share again
          </Button>
        </div>
      ) : (
        first && <GuestLine key={first.phone} guest={first} more={others.length} />
      )}
    </aside>
  );
}
