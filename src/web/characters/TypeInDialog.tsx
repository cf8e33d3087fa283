import type { ReactNode } from 'react';
import { combatantInput } from '../../files/scenario/writer.ts';
import { blankCombatant } from '../../rules/state/sheet.ts';
import { arrivalOf } from '../map/placing.ts';
import { readFreshSheet } from '../sheet/read-sheet.ts';
import { SheetFields } from '../sheet/SheetFields.tsx';
import { takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { goToNewest } from './address.ts';

export function TypeInDialog({ onClose }: { onClose: () => void }): ReactNode {
  const table = useTable();
  const { rules } = table;
  const blank = blankCombatant(rules, '#0');
  const add = async (data: FormData): Promise<void> => {
    const { step, layout } = arrivalOf(table, [combatantInput(rules, readFreshSheet(rules, data, blank))]);
    await takeOrThrow(step, { layout });
    onClose();
    goToNewest();
  };
  return (
    <Dialog wide title="Type in a character" onClose={onClose}>
      <Form submit="Add to the party" onSubmit={add}>
        <SheetFields of={blank} kind="newcomer" />
      </Form>
    </Dialog>
  );
}
