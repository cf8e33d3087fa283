import { Download, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { counted } from '../../base/words.ts';
import { folderNameOf } from '../../files/campaign/disk.ts';
import { useDisk } from '../disk/client.ts';
import { useRefusals } from '../disk/keep-in-step.ts';
import { renameCampaign, setDeleted, useClosed } from '../store/campaigns.ts';
import { readStored } from '../store/database.ts';
import { table, tableStore } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { TextField } from '../ui/fields.tsx';
import { reporting, toast } from '../ui/toast.ts';
import { bringIn, dated, deleteForGood, type Listed, openEarlierCopy, openMending, useCatalog } from './catalog.ts';
import { exportCampaign } from './transfer.ts';

interface Props {
  readonly onOpen: (work: () => Promise<void>) => void;
  /** Shown when there are none. */
  readonly children: ReactNode;
}

/** `instead` is why it could not be deleted in the way that can be taken back. */
type Asking = { to: 'rename' | 'delete for good'; campaign: Listed; instead?: string };

export function CampaignList({ onOpen, children }: Props): ReactNode {
  const catalog = useCatalog();
  const closed = useClosed();
  const [asking, setAsking] = useState<Asking | null>(null);
  if (!catalog) return null;
  const [kept, deleted] = [catalog.filter((each) => !each.deleted), catalog.filter((each) => each.deleted)];

  // With storage full, even deleting cannot be saved, and only deleting for good makes room.
  const remove = (campaign: Listed): unknown =>
    reporting(
      async () => {
        await setDeleted(await bringIn(campaign), true);
        toast(`${campaign.name} is deleted. It can be recovered under Deleted campaigns.`);
      },
      (instead) => setAsking({ to: 'delete for good', campaign, instead }),
    );
  const recover = (campaign: Listed): unknown =>
    reporting(async () => {
      await setDeleted(await bringIn(campaign), false);
      useClosed.setState(null, true);
    });

  return (
    <>
      <Unreadable onOpen={onOpen} />
      {kept.length === 0 ? (
        children
      ) : (
        <section className="campaign-list">
          <h2 className="ruled">Your campaigns</h2>
          <ul>
            {kept.map((campaign) => (
              <li key={campaign.diskId}>
                <button
                  type="button"
                  className="campaign-name"
                  onClick={() => onOpen(() => bringIn(campaign).then(openMending))}
                >
                  <Title of={campaign} />
                </button>
                <IconButton
                  icon={Pencil}
                  label={`Rename ${campaign.name}`}
                  onClick={() => setAsking({ to: 'rename', campaign })}
                />
                <IconButton icon={Download} label={`Export ${campaign.name}`} onClick={() => exportListed(campaign)} />
                <IconButton icon={Trash2} label={`Delete ${campaign.name}`} onClick={() => remove(campaign)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {deleted.length > 0 && (
        <details className="campaign-list" open={closed !== null || undefined}>
          <summary>Deleted campaigns ({deleted.length})</summary>
          <ul>
            {deleted.map((campaign) => (
              <li key={campaign.diskId}>
                <p className="campaign-name">
                  <Title of={campaign} />
                </p>
                <Button aria-label={`Recover ${campaign.name}`} onClick={() => recover(campaign)}>
                  Recover
                </Button>
                <IconButton
                  icon={Trash2}
                  label={`Delete ${campaign.name} for good`}
                  onClick={() => setAsking({ to: 'delete for good', campaign })}
                />
              </li>
            ))}
          </ul>
        </details>
      )}
      {asking?.to === 'rename' && <RenameDialog {...asking} onClose={() => setAsking(null)} />}
      {asking?.to === 'delete for good' && <DeleteDialog {...asking} onClose={() => setAsking(null)} />}
    </>
  );
}

function Title({ of: { id, name, position, savedAt } }: { of: Listed }): ReactNode {
  const isOpen = tableStore((open) => open !== null && open.head.id === id);
  const refusal = useRefusals((refusals) => refusals[id ?? '']);
  return (
    <>
      <b>
        {name} {isOpen && <span className="tag psi">open</span>}{' '}
        {refusal && <span className="tag danger">disk copy behind</span>}
      </b>
      <small>
        {counted(position, 'action')} · {dated(savedAt)}
      </small>
    </>
  );
}

/** The folders on disk that hold a campaign which cannot be read, and which no browser has sent afresh. */
function Unreadable({ onOpen }: Pick<Props, 'onOpen'>): ReactNode {
  const { folder, unreadable } = useDisk();
  return unreadable.map(({ id, cause, copy }) => (
    <div key={id} className="trouble problem row" role="alert">
      <p>
        <b>A campaign on disk cannot be read.</b> {cause} It is <code>{folderNameOf(id)}</code>, in{' '}
        <code>{folder}</code>.
      </p>
      {copy && <Button onClick={() => onOpen(() => openEarlierCopy(id, copy))}>Open its last good copy</Button>}
    </div>
  ));
}

type DialogProps = Asking & { onClose(): void };

function RenameDialog({ campaign, onClose }: DialogProps): ReactNode {
  const rename = async (data: FormData): Promise<void> => {
    await renameCampaign(await bringIn(campaign), String(data.get('name')));
    onClose();
  };
  return (
    <Dialog title={`Rename ${campaign.name}`} onClose={onClose}>
      <Form submit="Rename" onSubmit={rename}>
        <TextField name="name" label="Name" required maxLength={limits.nameLength} defaultValue={campaign.name} />
      </Form>
    </Dialog>
  );
}

function DeleteDialog({ campaign, instead, onClose }: DialogProps): ReactNode {
  return (
    <Dialog title={`Delete ${campaign.name} for good?`} onClose={onClose}>
      <Form
        submit="Delete for good"
        onSubmit={() => deleteForGood(campaign).then(onClose)}
        actions={
          <Button data-autofocus onClick={() => exportListed(campaign)}>
            Export it first
          </Button>
        }
      >
        {instead && <p className="problem">It could not be kept for recovery. {instead}</p>}
        <p>Its characters, foes, log and earlier copies go with it. This is the one thing that cannot be undone.</p>
      </Form>
    </Dialog>
  );
}

function exportListed(campaign: Listed): Promise<void> {
  return reporting(async () => {
    const id = await bringIn(campaign);
    const stored = table()?.head.id === id ? table() : await readStored(id);
    if (stored) await exportCampaign(stored);
  });
}
