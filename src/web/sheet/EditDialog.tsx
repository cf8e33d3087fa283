import { LogOut, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { possessive } from '../../base/words.ts';
import { isCharacter } from '../../files/campaign/campaign.ts';
import { overwhelmed } from '../../rules/state/coma.ts';
import type { Combatant } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { take, takeOrThrow } from '../store/actions.ts';
import { table, useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { leaving } from './leaving.ts';
import { type Revision, readRevision } from './read-sheet.ts';
import { SheetFields } from './SheetFields.tsx';

/** Edits anything about someone on the table. */
export function EditDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { fight } = useTable().campaign.state;
  // Only what is changed in the form is written, so nothing that happens meanwhile in another tab is put back.
  const [before] = useState(() => table().campaign.state.combatants.find((each) => each.id === id)!);
  const [corrected, setCorrected] = useState(false);
  const save = async (data: FormData): Promise<void> => {
    const revision = readRevision(data, before);
    const { set, clear } = revision;
    if (Object.keys(set).length + clear.length > 0) await takeOrThrow({ do: 'edit', target: id, set, clear });
    if (takesAwayTheCause(before, revision)) setCorrected(true);
    else onClose();
  };
  const closeAnd = (steps: Step | Step[]): void => {
    onClose();
    void take(steps);
  };

  if (corrected)
    return (
      <Dialog key="coma" title={`Lift ${possessive(before.name)} coma?`} onClose={onClose}>
        <Form
          submit="Lift the coma"
          onSubmit={() => closeAnd({ do: 'edit', target: id, set: { coma: false } })}
          actions={<Button onClick={onClose}>Leave it</Button>}
        >
          <p>
            These figures would not have brought it on. If the old ones were a slip, lift it. Otherwise it lasts until a
            WILL save is made.
          </p>
        </Form>
      </Dialog>
    );
  const removal =
    isCharacter(before) && fight ? (
      !before.absent && (
        <Button icon={LogOut} onClick={() => closeAnd(leaving([before]))}>
          Leave the fight
        </Button>
      )
    ) : (
      <Button kind="danger" icon={Trash2} onClick={() => closeAnd({ do: 'remove', target: id })}>
        {isCharacter(before) ? 'Delete the sheet' : 'Remove'}
      </Button>
    );
  return (
    <Dialog wide title={`Edit ${before.name}`} onClose={onClose}>
      <Form submit="Save" onSubmit={save} actions={removal}>
        <SheetFields of={before} kind="on the table" />
      </Form>
    </Dialog>
  );
}

/** Whether an edit leaves someone in a coma that their new figures would not start. */
function takesAwayTheCause(before: Combatant, { set }: Revision): boolean {
  const { hp = before.hp, psionicDamage = before.psionicDamage, coma = before.coma } = set;
  return (
    coma && before.coma && hp - psionicDamage > before.hp - before.psionicDamage && !overwhelmed(hp, psionicDamage)
  );
}
