import { Copy, Trash2 } from 'lucide-react';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { within } from '../../base/input-error.ts';
import { parseDice } from '../../dice/notation.ts';
import type { Foe } from '../../files/campaign/campaign.ts';
import { changesSchema } from '../../files/scenario/combatant-schema.ts';
import { validate } from '../../files/validate.ts';
import { blankCombatant, edited } from '../../rules/state/sheet.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { fieldInWords } from '../../text/fields.ts';
import { ConditionFields } from '../actions/EffectFields.tsx';
import { ExportButton } from '../import/buttons.tsx';
import { readFreshSheet } from '../sheet/read-sheet.ts';
import { SheetFields } from '../sheet/SheetFields.tsx';
import { combatantOf, shelved } from '../sheet/sheets.ts';
import { change } from '../store/actions.ts';
import { newId } from '../store/database.ts';
import { revised } from '../store/revised.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { bind } from '../ui/binding.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';
import { refuseNamesake, withItem } from './lists.ts';

/** Edits a foe in the library, or makes a new one. */
export function FoeDialog({ foe, onClose }: { foe?: Foe; onClose: () => void }): ReactNode {
  const { rules } = useTable();
  const [original, setOriginal] = useState(foe);
  const before = foe ? combatantOf(rules, foe.sheet) : blankCombatant(rules, '#0');
  const [conditions, setConditions] = useState<readonly object[]>(before.conditions);
  // Dice would override the hit points, so typing those clears the dice, unless they were typed too.
  const [typedDice, setTypedDice] = useState<string | null>(null);
  const [fixed, setFixed] = useState(false);
  const dice = typedDice ?? (fixed ? '' : (foe?.hitDice ?? ''));

  // The form spells a sheet out in its own way, so the versions that it is compared with must be spelt so too.
  const sheetOf = (combatant: Combatant): Foe['sheet'] => {
    const { side: _, ...sheet } = shelved(rules, combatant);
    return sheet;
  };
  const spelt = (kept: Foe): Foe => ({ ...kept, sheet: sheetOf(combatantOf(rules, kept.sheet)) });

  const save = async (data: FormData): Promise<void> => {
    const sheet = sheetOf(
      edited(rules, readFreshSheet(rules, data, before), validate(changesSchema, { conditions }, fieldInWords)),
    );
    const hitDice = dice.trim() === '' ? {} : { hitDice: within('Hit dice', () => parseDice(dice).text) };
    const typed = { id: original?.id ?? newId(), sheet, ...hitDice };
    await change(`${sheet.name} is ${original ? 'edited in' : 'added to'} the library.`, ({ foes }) => {
      refuseNamesake(
        'a foe',
        sheet.name,
        original?.sheet.name,
        foes.map((each) => each.sheet.name),
      );
      const current = foes.find(({ id }) => id === typed.id);
      const saved = original
        ? revised(before.name, { opened: spelt(original), typed, current: current && spelt(current) })
        : typed;
      return { foes: withItem(foes, saved) };
    });
    onClose();
  };
  const remove = async ({ id, sheet }: Foe): Promise<void> => {
    await change(`${sheet.name} is deleted from the library.`, ({ foes }) => ({
      foes: foes.filter((each) => each.id !== id),
    }));
    onClose();
  };
  const makeVariant = ({ currentTarget }: MouseEvent<HTMLButtonElement>): void => {
    setOriginal(undefined);
    const name = currentTarget.form!.elements.namedItem('name') as HTMLInputElement;
    name.focus();
    name.select();
  };
  const actions = original && (
    <>
      <Button kind="danger" icon={Trash2} onClick={() => reporting(() => remove(original))}>
        Delete
      </Button>
      <Button icon={Copy} onClick={makeVariant}>
        Make a variant
      </Button>
      <ExportButton subject={original.id}>Stat line</ExportButton>
    </>
  );
  return (
    <Dialog wide title={original ? `Edit ${before.name}` : 'New foe'} onClose={onClose}>
      <Form submit="Save" onSubmit={save} actions={actions}>
        <SheetFields of={before} kind="foe" onMaxHp={() => setFixed(true)}>
          <TextField
            label="Or roll each copy"
            placeholder="such as 2d8"
            value={dice}
            onChange={({ target }) => setTypedDice(target.value)}
          />
        </SheetFields>
        {[...[...conditions, {}].entries()].map(([place, condition]) => (
          <ConditionFields
            key={place}
            label={place === 0 ? 'Arrives with a condition' : 'And with'}
            uncounted
            of={bind(condition, (next) =>
              setConditions(conditions.toSpliced(place, 1, next).filter((each) => 'name' in each)),
            )}
          />
        ))}
      </Form>
    </Dialog>
  );
}
