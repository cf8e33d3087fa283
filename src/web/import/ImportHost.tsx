import { lazy, type ReactNode, Suspense } from 'react';
import { useRoute } from '../shell/route.ts';
import { isTyping } from '../ui/keys.ts';
import { useListening } from '../ui/listening.ts';
import { closeRequest, openImport, useRequest } from './requests.ts';

const ImportDialog = lazy(async () => ({ default: (await import('./ImportDialog.tsx')).ImportDialog }));
const ExportDialog = lazy(async () => ({ default: (await import('./ExportDialog.tsx')).ExportDialog }));

/** Shows the dialog that was asked for. A paste or a dropped file on any screen asks for the import. */
export function ImportHost(): ReactNode {
  const request = useRequest();
  useListening('paste', pasted);
  useListening('dragover', (event) => hasFiles(event) && event.preventDefault());
  useListening('drop', dropped);
  return (
    <Suspense>
      {request?.kind === 'import' && <ImportDialog request={request} onClose={closeRequest} />}
      {request?.kind === 'export' && <ExportDialog first={request.subject} onClose={closeRequest} />}
    </Suspense>
  );
}

const onCharacters = (): boolean => useRoute.getState().path === 'characters';
const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

function pasted(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain');
  if (!text || isTyping(event)) return;
  event.preventDefault();
  openImport({ text, characters: onCharacters() });
}

function dropped(event: DragEvent): void {
  if (!hasFiles(event)) return;
  // Left to itself, the browser would open the file in place of the app.
  event.preventDefault();
  const [file] = event.dataTransfer!.files;
  if (useRequest.getState()?.kind === 'import' || !isTyping(event)) openImport({ file, characters: onCharacters() });
}
