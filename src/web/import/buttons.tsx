// What other screens show of importing and exporting.

import { ClipboardPaste, Share } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/Button.tsx';
import { openExport, openImport } from './requests.ts';

/** `before` closes the dialog that the button is in. */
export function ImportButton({ characters, before }: { characters?: boolean; before?: () => void }): ReactNode {
  const open = (): void => {
    before?.();
    openImport({ characters });
  };
  return (
    <Button icon={ClipboardPaste} onClick={open}>
      Paste or import
    </Button>
  );
}

export function ExportButton({ subject, children = 'Export' }: { subject: string; children?: string }): ReactNode {
  return (
    <Button icon={Share} onClick={() => openExport(subject)}>
      {children}
    </Button>
  );
}

export function ExportIcon({ of }: { of: { id: string; name: string } }): ReactNode {
  return <IconButton icon={Share} label={`Export ${of.name}`} onClick={() => openExport(of.id)} />;
}
