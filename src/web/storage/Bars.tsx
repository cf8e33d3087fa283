// All that the GM may need to be told about the keeping of a campaign, whatever screen they are on.

import type { ReactNode } from 'react';
import { counted } from '../../base/words.ts';
import { exportCampaign } from '../campaigns/transfer.ts';
import { tryAgain, useRefusals } from '../disk/keep-in-step.ts';
import { headline } from '../log/words.ts';
import { useRoute } from '../shell/route.ts';
import { dropStranded, keepAsCopy, keepStranded, takeTheirs } from '../store/campaigns.ts';
import { noteCopy, useLastCopy } from '../store/last-copy.ts';
import { useStranded } from '../store/left-unsaved.ts';
import { usePreferences } from '../store/preferences.ts';
import { flush, useSaving } from '../store/saving.ts';
import { table, tableStore, useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { reporting, toast } from '../ui/toast.ts';
import { Bar } from './Bar.tsx';
import { allowLinkedFile, keepingLink, linkFile, overwriteLinkedFile, unlinkFile, useLink } from './linked-file.ts';
import { useDiskCopy, useLinkedCopy } from './SaveStatus.tsx';

const REMIND_AFTER_ACTIONS = 100;

export function Bars(): ReactNode {
  const isOpen = tableStore((open) => open !== null);
  return (
    <>
      <Notices />
      {isOpen && (
        <>
          <SaveTrouble />
          <Stranded />
          <DiskTrouble />
          <LinkTrouble />
          <ExportReminder />
        </>
      )}
    </>
  );
}

const button = (words: string, work: () => unknown): ReactNode => (
  <Button key={words} onClick={() => reporting(work)}>
    {words}
  </Button>
);

const exportButton = button('Export to a file', () => exportCampaign(table()));

function Notices(): ReactNode {
  const notices = usePreferences((preferences) => preferences.notices);
  return notices.map((notice) => (
    <Bar
      key={notice}
      calm
      title="There are now two versions."
      actions={button('OK', () => usePreferences.setState({ notices: notices.filter((each) => each !== notice) }))}
    >
      {notice}
    </Bar>
  ));
}

function SaveTrouble(): ReactNode {
  const saving = useSaving();
  if (saving.status === 'failed')
    return (
      <Bar title="Your latest actions are not saved." actions={[button('Try now', flush), exportButton]}>
        {saving.cause} Play on, but keep this tab open: Ironwill keeps trying.
      </Bar>
    );
  if (saving.status === 'overtaken')
    return (
      <Bar
        title="Another tab or browser changed this campaign first."
        actions={[button('Keep mine as a copy', keepAsCopy), button('Drop mine', takeTheirs)]}
      >
        This tab's latest actions are not saved, since they would overwrite that.
      </Bar>
    );
  if (saving.status === 'gone')
    return (
      <Bar
        title="This campaign is no longer in the browser's storage."
        actions={[button('Store it again', () => keepingLink(keepAsCopy)), button('Let it go', takeTheirs)]}
      >
        This tab still has all of it but the older part of a long log.
      </Bar>
    );
  return null;
}

function Stranded(): ReactNode {
  const stranded = useStranded();
  if (!stranded) return null;
  const drop = (): unknown => dropStranded(stranded);
  if (stranded.moves.length === 0)
    return <Bar title="Another tab left unsaved actions that cannot be read." actions={button('OK', drop)} />;
  const keep = async (): Promise<void> => {
    await keepStranded(stranded);
    toast('The copy is among your campaigns.');
  };
  const last = stranded.moves.at(-1)!.action;
  return (
    <Bar
      title={`Another tab left ${counted(stranded.moves.length, 'action')} unsaved, and the campaign has moved on since.`}
      actions={[button('Keep that version as a copy', keep), button('Drop that version', drop)]}
    >
      It ended with {last ? `this: ${headline(last.entry)}` : 'an undo or a redo.'}
    </Bar>
  );
}

/** A server that is merely down gets no bar: the masthead says so, and there is nothing to decide. */
function DiskTrouble(): ReactNode {
  const id = tableStore((open) => open!.head.id);
  const refusal = useRefusals((refusals) => refusals[id]);
  return (
    refusal && (
      <Bar
        title="The copy on disk is not being kept up to date."
        actions={[button('Try now', () => tryAgain(id)), exportButton]}
      >
        {refusal.cause}
      </Bar>
    )
  );
}

function LinkTrouble(): ReactNode {
  const state = useLink();
  if (!('link' in state) || state.status === 'current') return null;
  const { link } = state;
  const again = (): unknown => allowLinkedFile(link);
  const [cause, remedy] = {
    'needs permission': ['The browser needs your permission again.', button('Allow', again)],
    'changed elsewhere': [
      'Something else has changed it. To see what it holds, open it as a campaign file.',
      button('Overwrite it', () => overwriteLinkedFile(link)),
    ],
    missing: ['It has been moved, renamed or deleted.', button('Choose a file', linkFile)],
    failed: ['cause' in state && state.cause, button('Try again', again)],
  }[state.status];
  return (
    <Bar title={`${link.handle.name} is not being kept up to date.`} actions={[remedy, button('Unlink', unlinkFile)]}>
      {cause}
    </Bar>
  );
}

/** It never comes up over a fight. */
function ExportReminder(): ReactNode {
  const { head, campaign } = useTable();
  const since = head.position - useLastCopy((copies) => copies[head.id] ?? 0);
  const isKept = [useDiskCopy(head), useLinkedCopy(head)].some((copy) => copy === 'current' || copy === 'on its way');
  const isFighting = useRoute(({ path }) => path === 'fight') && campaign.state.fight !== null;
  if (since < REMIND_AFTER_ACTIONS || isKept || isFighting) return null;
  return (
    <Bar
      calm
      title={`The last ${counted(since, 'action')} are only in this browser.`}
      actions={[exportButton, button('Later', () => noteCopy(head.id, head.position))]}
    >
      A browser can lose its storage, so keep a copy.
    </Bar>
  );
}
