import { type ReactNode, useEffect, useState } from 'react';
import { folderNameOf } from '../../files/campaign/disk.ts';
import { dated, openEarlierCopy } from '../campaigns/catalog.ts';
import { listCopies, useDisk } from '../disk/client.ts';
import { go } from '../shell/route.ts';
import { diskIdOf } from '../store/records.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { reporting } from '../ui/toast.ts';
import { useDiskCopy } from './SaveStatus.tsx';

export function OnDisk(): ReactNode {
  const { head } = useTable();
  const { status, folder, cause } = useDisk();
  const copy = useDiskCopy(head);
  if (status === 'unknown') return null;
  if (status === 'none')
    return (
      <section className="stack">
        <h2 className="ruled">On disk</h2>
        <p>
          At this address, campaigns are kept only in the browser. When Ironwill is started on your own computer, with{' '}
          <code>npm start</code> or <code>ironwill serve</code>, it keeps them on disk too.
        </p>
      </section>
    );
  return (
    <section className="stack">
      <h2 className="ruled">
        On disk {copy === 'current' && <span className="tag psi">up to date</span>}
        {copy === 'behind' && <span className="tag danger">behind</span>}
      </h2>
      <p>
        Every campaign is also kept in <code>{folder}</code>, where any browser on this computer finds it. This one is{' '}
        <code>{folderNameOf(diskIdOf(head))}</code>.
      </p>
      {status === 'down' ? (
        <p>{cause} Play on: the copy catches up by itself once Ironwill is running again at this address.</p>
      ) : (
        <EarlierCopies diskId={diskIdOf(head)} />
      )}
    </section>
  );
}

function EarlierCopies({ diskId }: { diskId: string }): ReactNode {
  const [times, setTimes] = useState<readonly number[]>([]);
  const listing = useDisk((disk) => disk.campaigns);
  // Each listing of the disk is a cue to look again. If that fails, the heading will say so.
  useEffect(() => void (listing[diskId] && listCopies(diskId).then(setTimes, () => undefined)), [diskId, listing]);
  const open = (time: number): unknown => reporting(() => openEarlierCopy(diskId, time).then(() => go('fight')));
  return (
    times.length > 0 && (
      <>
        <p>An earlier copy opens as a campaign of its own, and leaves this one as it is.</p>
        <ul className="row" aria-label="Earlier copies">
          {times.map((time) => (
            <li key={time}>
              <Button onClick={() => open(time)}>{dated(time)}</Button>
            </li>
          ))}
        </ul>
      </>
    )
  );
}
