import { Link2Off } from 'lucide-react';
import { type ReactNode, useEffect, useMemo } from 'react';
import { renderSVG } from 'uqr';
import { useDisk } from '../disk/client.ts';
import { tableStore } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Checkbox } from '../ui/fields.tsx';
import { GuestLine } from './GuestLine.tsx';
import { host, revokeLink, startSharing, stopSharing, useSharing } from './session.ts';

export function SharingDialog({ onClose }: { onClose(): void }): ReactNode {
  // The server that keeps the disk is the one that relays.
  const server = useDisk(({ status }) => status);
  const campaign = tableStore((table) => table?.head.id);
  const { share, link, trouble } = useSharing();
  useEffect(() => {
    if (server === 'up' && !useSharing.getState().share) startSharing();
  }, [server]);
  const stop = (
    <Button
      kind="danger"
      onClick={() => {
        onClose();
        stopSharing();
      }}
    >
      Stop sharing
    </Button>
  );
  const hitch = (words: string, again?: string): ReactNode => (
    <div className="stack">
      <p role="status">{words}</p>
      <div className="row spread">
        {share && stop}
        {again && (
          <Button kind="primary" onClick={startSharing}>
            {again}
          </Button>
        )}
      </div>
    </div>
  );
  const body = (): ReactNode => {
    if (server === 'none')
      return hitch(
        "Phones reach your game through Ironwill's own server, and this copy of the app comes from a host that has none. To share, export the campaign, run npm start on a computer on the players' network, and open it there.",
      );
    if (share && share.campaign.id !== campaign)
      return hitch(
        `The link is for ${share.campaign.name}, so the phones show nothing until you open it again. Sharing this campaign instead makes a new link.`,
        'Share this campaign',
      );
    if (trouble) return hitch(trouble, 'Share again');
    if (link) return <Shared link={link} stop={stop} />;
    if (server === 'down') return hitch("Ironwill's server is not answering. Start it again to share.", 'Try again');
    return hitch('Opening a link…');
  };
  return (
    <Dialog title="Share with players" wide={server !== 'none'} onClose={onClose}>
      {body()}
    </Dialog>
  );
}

function Shared({ link, stop }: { link: string; stop: ReactNode }): ReactNode {
  const { guests, approval, odds } = useSharing();
  const code = useMemo(() => `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 4 }))}`, [link]);
  return (
    <div className="shared">
      <figure className="stack">
        <img src={code} alt="A QR code of the link" />
        <a href={link} target="_blank" rel="noreferrer">
          {link}
        </a>
        <small>
          Players scan it on the same Wi-Fi. If nothing opens, allow Node through this computer's firewall, or open port{' '}
          {new URL(link).port}.
        </small>
      </figure>
      <div className="stack">
        <section aria-label="At the table" aria-live="polite">
          <h3 className="ruled">At the table</h3>
          {guests.length === 0 && (
            <p className="guest soft">Nobody yet. Whoever opens the link appears here, to be let in.</p>
          )}
          {guests.map((guest) => (
            <GuestLine key={guest.phone} guest={guest} />
          ))}
        </section>
        <div>
          <Checkbox
            label="Ask me to approve each action"
            checked={approval}
            onChange={({ target }) => host.set({ approval: target.checked })}
          />
          <Checkbox
            label="Show players their odds, which give away a foe's AC and HP"
            checked={odds}
            onChange={({ target }) => host.set({ odds: target.checked })}
          />
        </div>
        <div className="row spread">
          <Button icon={Link2Off} title="Cuts off every phone, and makes a new link" onClick={revokeLink}>
            Revoke the link
          </Button>
          {stop}
        </div>
      </div>
    </div>
  );
}
