import './storage.css';
import { Download, Link2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../base/words.ts';
import { name } from '../../files/fields.ts';
import { validate } from '../../files/validate.ts';
import { exportCampaign } from '../campaigns/transfer.ts';
import { ExportButton } from '../import/buttons.tsx';
import { go } from '../shell/route.ts';
import { change } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { LiveField } from '../ui/LiveField.tsx';
import { reporting, toast } from '../ui/toast.ts';
import { canLink, linkFile, unlinkFile, useLink } from './linked-file.ts';
import { useOffline } from './offline.ts';

export function StorageScreen(): ReactNode {
  const table = useTable();
  const { position, earliest } = table.head;
  const { ready, update } = useOffline();
  const rename = async (typed: string): Promise<void> => {
    const checked = validate(name, typed);
    await change(`The campaign is named ${checked}.`, () => ({ name: checked }));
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
        <LinkedFile />
        <Persistence />
        <section className="stack">
          <h2 className="ruled">Offline {ready && <span className="tag psi">ready</span>}</h2>
          <p>
            {ready
              ? "Ironwill works here with no connection. To give it a window of its own, choose Install or Add to Home Screen in the browser's menu."
              : 'No offline copy is ready. One is made within moments if the address is https, or on this computer.'}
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
  if (state.status !== 'none') {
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
          : 'This browser cannot keep a file up to date, as Chrome and Edge on a computer can. Export after each evening.'}
      </p>
      {canLink && (
        <div className="row">
          <Button kind="primary" icon={Link2} onClick={linkFile}>
            Link a file
          </Button>
        </div>
      )}
    </section>
  );
}

function Persistence(): ReactNode {
  const [persisted, setPersisted] = useState(false);
  const [usage, setUsage] = useState<number>();
  useEffect(() => {
    void navigator.storage?.persisted().then(setPersisted);
    void navigator.storage?.estimate?.().then((estimate) => setUsage(estimate.usage));
  }, []);
  const ask = async (): Promise<void> => {
    if (await navigator.storage?.persist()) setPersisted(true);
    else toast('The browser said no. It is likelier to agree once Ironwill is installed or bookmarked.');
  };
  return (
    <section className="stack">
      <h2 className="ruled">
        This browser{' '}
        <span className={persisted ? 'tag psi' : 'tag danger'}>{persisted ? 'protected' : 'not protected'}</span>
      </h2>
      <p>
        {persisted
          ? 'The browser has promised to keep your campaigns until you clear its data yourself.'
          : 'The browser has not promised to keep your campaigns, and may clear them if it runs short of space or, in Safari, after a week without a visit. Keep a copy in a file.'}{' '}
        {usage !== undefined && `Ironwill takes up ${(usage / 1e6).toFixed(1)} MB.`}
      </p>
      {!persisted && (
        <div className="row">
          <Button onClick={ask}>Ask for protection</Button>
        </div>
      )}
    </section>
  );
}
