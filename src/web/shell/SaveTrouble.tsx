import type { ReactNode } from 'react';
import { exportCampaign } from '../campaigns/transfer.ts';
import { keepAsCopy, takeTheirs } from '../store/campaigns.ts';
import { flush, useSaving } from '../store/saving.ts';
import { table } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { reporting } from '../ui/toast.ts';

export function SaveTrouble(): ReactNode {
  const saving = useSaving();
  if (saving.status === 'failed')
    return (
      <div className="trouble problem row screen-only" role="alert">
        <p>
          <b>Your latest actions are not saved.</b> {saving.cause} Play on, but keep this tab open: Ironwill keeps
          trying.
        </p>
        <Button onClick={flush}>Try now</Button>
        <Button onClick={() => reporting(() => exportCampaign(table()))}>Export to a file</Button>
      </div>
    );
  if (saving.status === 'overtaken')
    return (
      <div className="trouble problem row screen-only" role="alert">
        <p>
          <b>Another tab changed this campaign first.</b> This tab's latest actions are not saved, since they would
          overwrite that.
        </p>
        <Button onClick={() => reporting(keepAsCopy)}>Keep mine as a copy</Button>
        <Button onClick={() => reporting(takeTheirs)}>Drop mine</Button>
      </div>
    );
  if (saving.status === 'gone')
    return (
      <div className="trouble problem row screen-only" role="alert">
        <p>
          <b>This campaign is no longer in the browser's storage.</b> This tab still has all of it but the older part of
          a long log.
        </p>
        <Button onClick={() => reporting(keepAsCopy)}>Store it again</Button>
        <Button onClick={() => reporting(takeTheirs)}>Let it go</Button>
      </div>
    );
  return null;
}
