import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { take, takeOrThrow } from '../store/actions.ts';
import { table } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { readRevision } from './read-sheet.ts';
import { SheetFields } from './SheetFields.tsx';

/** Edits anything about someone on the table. */
export function EditDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  // Only what is changed in the form is written, so nothing that happens meanwhile in another tab is put back.
  const [before] = useState(() => table().campaign.state.combatants.find((each) => each.id === id)!);
  const save = async (data: FormData): Promise<void> => {
    const { set, clear } = readRevision(data, before);
    if (Object.keys(set).length + clear.length > 0) await takeOrThrow({ do: 'edit', target: id, set, clear });
    onClose();
  };
  const remove = (): void => {
    onClose();
    void take({ do: 'remove', target: id });
  };
  return (
    <Dialog wide title={`Edit ${before.name}`} onClose={onClose}>
      <Form
        submit="Save"
        onSubmit={save}
        actions={
          <Button kind="danger" icon={Trash2} onClick={remove}>
            Remove
          </Button>
        }
      >
        <SheetFields of={before} kind="on the table" />
      </Form>
    </Dialog>
  );
}
