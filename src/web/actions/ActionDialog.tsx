import { Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { limits } from '../../base/limits.ts';
import { actionSchema } from '../../files/scenario/action-schema.ts';
import { validate } from '../../files/validate.ts';
import { type Action, spellCost } from '../../rules/data/action.ts';
import { describeAction } from '../../text/actions.ts';
import { fieldInWords } from '../../text/fields.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { type Binding, bind, type Typed } from '../ui/binding.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox, NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { BONUS, EffectFields } from './EffectFields.tsx';
import { ReadBack } from './ReadBack.tsx';
import { actionTemplates, templates } from './templates.ts';

interface Props {
  /** Missing for a new one. */
  readonly action?: Action;
  /** An InputError that it throws is shown in the form. */
  onSave(action: Action): unknown;
  onClose(): void;
}

const FEET = { min: 0, max: limits.feet };
const spellLevels = [1, 2, 3, 4, 5].map((level) => `${spellCost(level)} at ${level}`).join(', ');

/** Edits a weapon, a spell, a potion or a breath. */
export function ActionDialog({ action, onSave, onClose }: Props): ReactNode {
  const { rules } = useTable();
  const [typed, setTyped] = useState<object>(action ?? {});
  const form = bind(typed, setTyped);
  const read = (): Action => validate(actionSchema, typed, fieldInWords);
  const inWords = (): string => {
    if (!('name' in typed)) return 'Start from something like it, or give it a name.';
    const sound = read();
    return `${sound.name}: ${describeAction(rules, sound) || 'it takes a turn, and the GM says what comes of it'}.`;
  };
  const save = async (): Promise<void> => {
    await onSave(read());
    onClose();
  };
  // It may be opened from a sheet's form, and one form cannot lie within another.
  return createPortal(
    <Dialog wide title={action ? `Edit ${action.name}` : 'New action'} onClose={onClose}>
      <Form submit="Save" onSubmit={save} summary={<ReadBack words={inWords} />}>
        {!action && <Templates onPick={setTyped} />}
        <BlowFields of={form} first />
        <h3 className="eyebrow">Reach and limits</h3>
        <div className="fields">
          <NumberField label="Range, ft" placeholder="usual" {...FEET} {...form.text('range')} />
          <NumberField label="Burst radius, ft" placeholder="one target" {...FEET} {...form.text('burst')} />
          <Checkbox label="A cone, out to its range" {...form.tick('cone')} />
        </div>
        <div className="fields">
          <NumberField
            label="Strike Speed"
            placeholder={String(rules.weaponSpeed)}
            min={0}
            max={100}
            {...form.text('speed')}
          />
          <NumberField label="Cost in HP" placeholder="free" min={0} max={limits.hp} {...form.text('cost')} />
          <NumberField label="Uses a day" placeholder="any" min={1} max={limits.usesPerDay} {...form.text('perDay')} />
          <NumberField label="Charges left" placeholder="any" min={0} max={limits.hp} {...form.text('charges')} />
        </div>
        <small>
          A spell costs HP by its level ({spellLevels}), and only sleep brings them back. The usual range is{' '}
          {rules.reach} ft for a weapon, {rules.missileRange} ft for one named as a missile, and any distance otherwise.
        </small>
        <Routine of={form} />
      </Form>
    </Dialog>,
    document.body,
  );
}

function Templates({ onPick }: { onPick(action: Action): void }): ReactNode {
  return (
    <SelectField label="Start from" defaultValue="" onChange={({ target }) => onPick(templates(target.value)[0]!)}>
      <option value="" hidden>
        A weapon, a potion, a spell…
      </option>
      {Object.entries(actionTemplates).map(([label, actions]) => (
        <optgroup key={label} label={label}>
          {actions.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </optgroup>
      ))}
    </SelectField>
  );
}

function BlowFields({ of, first }: { of: Binding; first?: boolean }): ReactNode {
  return (
    <>
      <div className="fields blow-head">
        <TextField label="Name" required={first} maxLength={limits.nameLength} {...of.text('name')} />
        <NumberField label="To hit" placeholder={first ? 'no roll' : 'as the first'} {...BONUS} {...of.text('bonus')} />
        <NumberField label="Times" placeholder="1" min={1} max={limits.blows} {...of.text('times')} />
      </div>
      <EffectFields of={of} />
    </>
  );
}

/** The blows that follow the first, such as a bite after the claws. */
function Routine({ of }: { of: Binding }): ReactNode {
  const blows = (of.value.and ?? []) as readonly Typed[];
  return (
    <>
      {[...blows.entries()].map(([place, blow]) => (
        <fieldset key={place} className="card stack" aria-label={`Blow ${place + 2}`}>
          <div className="section-head">
            <h3>And then</h3>
            <IconButton
              icon={Trash2}
              label={`Remove blow ${place + 2}`}
              onClick={() => of.set({ and: blows.toSpliced(place, 1) })}
            />
          </div>
          <BlowFields of={bind(blow, (next) => of.set({ and: blows.with(place, next) }))} />
        </fieldset>
      ))}
      <div className="row">
        <Button icon={Plus} onClick={() => of.set({ and: [...blows, {}] })}>
          Add a blow, to make a routine
        </Button>
      </div>
    </>
  );
}
