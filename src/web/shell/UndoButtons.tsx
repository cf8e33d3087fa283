import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { headline } from '../log/words.ts';
import { redo, redoable, undo, undoable } from '../store/history.ts';
import { useTable } from '../store/table.ts';
import { IconButton } from '../ui/Button.tsx';
import { undoesTyping } from '../ui/keys.ts';
import { useListening } from '../ui/listening.ts';
import { reporting, toast } from '../ui/toast.ts';

export function UndoButtons(): ReactNode {
  const table = useTable();
  const [back, forward] = [undoable(table), redoable(table)];
  useListening('keydown', onKey);
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        data-repeatable
        title={back && `Undo (Ctrl+Z): ${headline(back)}`}
        aria-disabled={!back}
        onClick={() => travel('Undone')}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        data-repeatable
        title={forward && `Redo (Ctrl+Shift+Z): ${headline(forward)}`}
        aria-disabled={!forward}
        onClick={() => travel('Redone')}
      />
    </>
  );
}

async function travel(way: 'Undone' | 'Redone'): Promise<void> {
  const entry = await reporting(way === 'Undone' ? undo : redo);
  if (entry) toast(`${way}: ${headline(entry)}`);
}

function onKey(event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y') || undoesTyping(event)) return;
  event.preventDefault();
  void travel(key === 'y' || event.shiftKey ? 'Redone' : 'Undone');
}
