import { type ReactNode, useState } from 'react';
import { counted } from '../../base/words.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { ImportButton } from '../import/buttons.tsx';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { bringOn, namesInUse } from './bring-on.ts';
import { FoePicker } from './FoePicker.tsx';

/** Puts foes from the library or a prepared encounter on the table, before a fight or as reinforcements. */
export function AddFoesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const table = useTable();
  const { encounters } = table.campaign;
  const [picked, setPicked] = useState<readonly CombatantInput[]>([]);
  return (
    <Dialog wide title="Add foes" onClose={onClose}>
      <Form
        submit={picked.length > 0 ? `Add ${counted(picked.length, 'foe')}` : 'Add'}
        disabled={picked.length === 0}
        actions={<ImportButton before={onClose} />}
        onSubmit={() => bringOn(picked).then(onClose)}
      >
        <FoePicker picked={picked} onChange={setPicked} namesInUse={namesInUse(table)} encounters={encounters} />
      </Form>
    </Dialog>
  );
}
