import { type ReactNode, useEffect } from 'react';
import { Button } from '../ui/Button.tsx';
import { allowLinkedFile, followSaves, overwriteLinkedFile, unlinkFile, useLink } from './linked-file.ts';

/** Keeps the open campaign's linked file up to date, and says so above every screen when it cannot. */
export function LinkTrouble({ id }: { id: string }): ReactNode {
  const state = useLink();
  useEffect(() => followSaves(id), [id]);
  if (state.status === 'none' || state.status === 'current') return null;
  const { link } = state;
  const changed = state.status === 'changed elsewhere';
  const cause =
    state.status === 'failed'
      ? state.cause
      : changed
        ? 'Something else has changed it. To see what it holds, open it as a campaign file.'
        : 'The browser needs your permission again.';
  return (
    <div className="trouble problem row screen-only" role="alert">
      <p>
        <b>{link.handle.name} is not being kept up to date.</b> {cause}
      </p>
      {changed ? (
        <Button onClick={() => overwriteLinkedFile(link)}>Overwrite it</Button>
      ) : (
        <Button onClick={() => allowLinkedFile(link)}>{state.status === 'failed' ? 'Try again' : 'Allow'}</Button>
      )}
      <Button onClick={unlinkFile}>Unlink</Button>
    </div>
  );
}
