import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import type { PreparedEncounter } from '../../files/campaign/campaign.ts';
import { encounterSchema } from '../../files/campaign/schema.ts';
import { validate } from '../../files/validate.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { fieldInWords } from '../../text/fields.ts';
import { change } from '../store/actions.ts';
import { newId } from '../store/database.ts';
import { revised } from '../store/revised.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { TextArea, TextField } from '../ui/fields.tsx';
import { numbered } from './copies.ts';
import { FoePicker } from './FoePicker.tsx';
import { refuseNamesake, withItem } from './lists.ts';
import { Positions } from './Positions.tsx';

export function EncounterDialog({
  encounter,
  from = [],
  onClose,
}: {
  encounter?: PreparedEncounter;
  /** Whom a new one starts with. */
  from?: readonly CombatantInput[];
  onClose: () => void;
}): ReactNode {
  const [picked, setPicked] = useState(encounter?.combatants ?? from);
  const save = async (data: FormData): Promise<void> => {
    const typed = validate(
      encounterSchema,
      {
        id: encounter?.id ?? newId(),
        name: data.get('name'),
        notes: data.get('notes'),
        combatants: numbered(picked, []),
      },
      fieldInWords,
    );
    await change(`The encounter ${typed.name} is ${encounter ? 'edited' : 'prepared'}.`, ({ encounters }) => {
      refuseNamesake(
        'an encounter',
        typed.name,
        encounter?.name,
        encounters.map(({ name }) => name),
      );
      const current = encounters.find(({ id }) => id === typed.id);
      const saved = encounter ? revised(encounter.name, { opened: encounter, typed, current }) : typed;
      return { encounters: withItem(encounters, saved) };
    });
    onClose();
  };
  return (
    <Dialog wide title={encounter ? `Edit ${encounter.name}` : 'Prepare an encounter'} onClose={onClose}>
      <Form submit="Save" disabled={picked.length === 0} onSubmit={save}>
        <div className="fields">
          <TextField name="name" label="Name" required maxLength={limits.nameLength} defaultValue={encounter?.name} />
          <TextArea rows={1} name="notes" label="Notes" defaultValue={encounter?.notes} />
        </div>
        <FoePicker picked={picked} onChange={setPicked} />
        {picked.length > 0 && <Positions foes={picked} onChange={setPicked} />}
      </Form>
    </Dialog>
  );
}
