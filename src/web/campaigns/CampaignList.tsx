import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../base/words.ts';
import { deleteCampaign, openCampaign } from '../store/campaigns.ts';
import { readHeads, readStored } from '../store/database.ts';
import type { Head } from '../store/records.ts';
import { useSaving } from '../store/saving.ts';
import { table, tableStore } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { reporting } from '../ui/toast.ts';
import { exportCampaign } from './transfer.ts';

interface Props {
  readonly onOpen: (work: () => Promise<void>) => void;
  /** Shown when there are none. */
  readonly children: ReactNode;
}

export function CampaignList({ onOpen, children }: Props): ReactNode {
  const openId = tableStore((open) => open?.head.id);
  const { status } = useSaving();
  const [heads, setHeads] = useState<readonly Head[] | null>(null);
  const [doomed, setDoomed] = useState<Head | null>(null);
  useEffect(() => void reporting(readHeads).then((read) => setHeads(read ?? [])), [status, doomed]);

  if (!heads) return null;
  if (heads.length === 0) return children;
  return (
    <section className="campaign-list">
      <h2 className="ruled">Your campaigns</h2>
      <ul>
        {heads.map((head) => (
          <li key={head.id}>
            <button type="button" className="campaign-name" onClick={() => onOpen(() => openCampaign(head.id))}>
              <b>
                {head.name} {head.id === openId && <span className="tag psi">open</span>}
              </b>
              <small>
                {counted(head.position, 'action')} ·{' '}
                {new Date(head.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
              </small>
            </button>
            <IconButton icon={Download} label={`Export ${head.name}`} onClick={() => exportById(head.id)} />
            <IconButton icon={Trash2} label={`Delete ${head.name}`} onClick={() => setDoomed(head)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={`Delete ${doomed.name}?`} onClose={() => setDoomed(null)}>
          <Form
            submit="Delete for good"
            onSubmit={() => deleteCampaign(doomed.id).then(() => setDoomed(null))}
            actions={
              <Button data-autofocus onClick={() => exportById(doomed.id)}>
                Export it first
              </Button>
            }
          >
            <p>Its characters, foes and log go with it. This is the one thing that cannot be undone.</p>
          </Form>
        </Dialog>
      )}
    </section>
  );
}

function exportById(id: string): Promise<void> {
  return reporting(async () => {
    const stored = table()?.head.id === id ? table() : await readStored(id);
    if (stored) await exportCampaign(stored);
  });
}
