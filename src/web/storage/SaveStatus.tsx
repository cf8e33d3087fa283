import type { ReactNode } from 'react';
import { useDisk } from '../disk/client.ts';
import { useRefusals } from '../disk/keep-in-step.ts';
import { diskIdOf, type Head } from '../store/records.ts';
import { useSaving } from '../store/saving.ts';
import { useTable } from '../store/table.ts';
import { useLink } from './linked-file.ts';

/** How a copy stands. It is current only if it holds the very revision that is on the screen. */
export type CopyStatus = 'none' | 'current' | 'on its way' | 'behind';

export function useDiskCopy(head: Head): CopyStatus {
  const refused = useRefusals((refusals) => refusals[head.id] !== undefined);
  return useDisk(({ status, campaigns }) => {
    if (status === 'none') return 'none';
    if (campaigns[diskIdOf(head)]?.revision === head.revision) return 'current';
    return status === 'down' || refused ? 'behind' : 'on its way';
  });
}

export function useLinkedCopy(head: Head): CopyStatus {
  return useLink((state) => {
    if (state.status === 'none') return 'none';
    if (state.status === 'unknown') return 'on its way';
    if (state.status !== 'current') return 'behind';
    return state.link.written?.revision === head.revision ? 'current' : 'on its way';
  });
}

/** It says Saved only when every copy that is being kept has what is on the screen. */
export function SaveStatus(): ReactNode {
  const { head } = useTable();
  const { status } = useSaving();
  const [disk, linked] = [useDiskCopy(head), useLinkedCopy(head)];
  if (status !== 'saved' && status !== 'saving') return <small data-saving="trouble">Not saved</small>;
  if (disk === 'behind') return <small data-saving="trouble">Disk copy behind</small>;
  if (linked === 'behind') return <small data-saving="trouble">Linked file behind</small>;
  if (status === 'saving' || [disk, linked].includes('on its way')) return <small data-saving="saving">Saving</small>;
  return <small data-saving="saved">Saved</small>;
}
