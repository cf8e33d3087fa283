import './storage.css';
import { Download, Link2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../base/words.ts';
import { exportCampaign } from '../campaigns/transfer.ts';
import { useDisk } from '../disk/client.ts';
import { ExportButton } from '../import/buttons.tsx';
import { go } from '../shell/route.ts';
import { change } from '../store/actions.ts';
import { renaming } from '../store/campaigns.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { LiveField } from '../ui/LiveField.tsx';
import { reporting, toast } from '../ui/toast.ts';
import { canLink, linkFile, unlinkFile, useLink } from './linked-file.ts';
import { OnDisk } from './OnDisk.tsx';
import { useOffline } from './offline.ts';
import { askForProtection, useProtection } from './protection.ts';

const PLAIN_HTTP = 'this address is plain http, and browsers allow that only over https.';

export function StorageScreen(): ReactNode {
  const table = useTable();
  const { position, earliest } = table.head;
  const { ready, update } = useOffline();
  const rename = async (typed: string): Promise<void> => {
    const { note, parts } = renaming(typed);
    await change(note, () => parts);
  };
  return (
    <div className="page">
      <div className="page-head">
        <h1>Storage</h1>
        <Button onClick={() => go('campaigns')}>All campaigns</Button>
      </div>
      <div className="columns storage">
        <section className="stack">
          <h2 className="ruled">This campaign</h2>
          <LiveField label="Campaign name" value={table.campaign.name} onCommit={rename} />
          <p>
            Every action is saved as it happens. The log holds {counted(position, 'action')}, of which{' '}
            {position - earliest} can be undone.
          </p>
          <div className="row">
            <Button icon={Download} onClick={() => reporting(() => exportCampaign(table))}>
              Export to a file
            </Button>
            <ExportButton subject="log">The log as Markdown</ExportButton>
            <ExportButton subject="table">The table as a scenario</ExportButton>
          </div>
        </section>
        <OnDisk />
        <LinkedFile />
        <Persistence />
        <section className="stack">
          <h2 className="ruled">Offline {ready && <span className="tag psi">ready</span>}</h2>
          <p>
            {ready
              ? "Ironwill works here with no connection. To give it a window of its own, choose Install or Add to Home Screen in the browser's menu."
              : isSecureContext
                ? 'No offline copy is ready yet. One is made within moments, unless this browser forbids it.'
                : `There can be no offline copy: ${PLAIN_HTTP}`}
          </p>
          {update && (
            <p>
              <b>A newer Ironwill is waiting.</b> It starts once you have closed every tab of this one, so it will never
              interrupt a game.
            </p>
          )}
        </section>
      </div>
    </div>
  );
}

function LinkedFile(): ReactNode {
  const state = useLink();
  if ('link' in state) {
    const { handle, written } = state.link;
    return (
      <section className="stack">
        <h2 className="ruled">A linked file {state.status === 'current' && <span className="tag psi">on</span>}</h2>
        <p>
          A copy goes to <b>{handle.name}</b> moments after each action.{' '}
          {written && `It was last written at ${new Date(written.at).toLocaleString()}.`}
        </p>
        <div className="row">
          <Button onClick={unlinkFile}>Unlink the file</Button>
        </div>
      </section>
    );
  }
  return (
    <section className="stack">
      <h2 className="ruled">A linked file</h2>
      <p>
        {canLink
          ? 'Choose a file, and a copy goes to it after each action. It outlasts anything that happens to the browser.'
          : isSecureContext
            ? 'This browser cannot keep a file up to date, as Chrome and Edge on a computer can.'
            : `No file can be kept up to date: ${PLAIN_HTTP}`}
      </p>
      {canLink && (
        <div className="row">
          <Button icon={Link2} onClick={linkFile}>
            Link a file
          </Button>
        </div>
      )}
    </section>
  );
}

function Persistence(): ReactNode {
  const protection = useProtection();
  const onDisk = useDisk(({ status }) => status !== 'none');
  const [usage, setUsage] = useState<number>();
  useEffect(() => void navigator.storage?.estimate?.().then((estimate) => setUsage(estimate.usage)), []);
  const ask = async (): Promise<void> => {
    await askForProtection();
    if (useProtection.getState() === 'refused') toast('The browser said no.');
  };
  const granted = protection === 'granted';
  const words = {
    granted: 'The browser has promised to keep your campaigns until you clear its data yourself.',
    'not asked': 'The browser has not promised to keep your campaigns.',
    refused:
      'The browser was asked to keep your campaigns, and said no. It is likelier to agree once Ironwill is installed or bookmarked.',
    'cannot ask': isSecureContext
      ? 'This browser has no way to be asked to keep your campaigns.'
      : `The browser cannot be asked to keep your campaigns: ${PLAIN_HTTP}`,
  };
  return (
    <section className="stack">
      <h2 className="ruled">
        This browser{' '}
        <span className={granted ? 'tag psi' : onDisk ? 'tag' : 'tag danger'}>
          {granted ? 'protected' : 'not protected'}
        </span>
      </h2>
      <p>
        {words[protection]}{' '}
        {!granted &&
          `It may clear them if it runs short of space or, in Safari, after a week without a visit. ${onDisk ? 'They would come back from the disk.' : 'Export after each evening.'}`}{' '}
        {usage !== undefined && `Ironwill takes up ${(usage / 1e6).toFixed(1)} MB.`}
      </p>
      {(protection === 'not asked' || protection === 'refused') && (
        <div className="row">
          <Button onClick={ask}>Ask for protection</Button>
        </div>
      )}
    </section>
  );
}
