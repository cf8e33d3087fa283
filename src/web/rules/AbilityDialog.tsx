import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { findNamed } from '../../base/names.ts';
import { abilitySchema } from '../../files/scenario/house-rules-schema.ts';
import { isRecord, validate } from '../../files/validate.ts';
import { type Ability, abilityTable, speltOut } from '../../rules/data/ability-table.ts';
import { describeAbility } from '../../text/abilities.ts';
import { fieldInWords } from '../../text/fields.ts';
import { ConditionFields, EffectFields } from '../actions/EffectFields.tsx';
import { ReadBack } from '../actions/ReadBack.tsx';
import { changeRules } from '../store/actions.ts';
import { revised } from '../store/revised.ts';
import { Button } from '../ui/Button.tsx';
import { bind, type Typed } from '../ui/binding.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox, NumberField, SelectField, TextArea, TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';

/** Edits a row of the ability table, or adds one. */
export function AbilityDialog({ ability, onClose }: { ability?: Ability; onClose: () => void }): ReactNode {
  const standard = ability && findNamed(abilityTable, ability.name);
  const [draft, setDraft] = useState<object>(ability ? speltOut(ability) : {});
  const form = bind(draft, setDraft);
  const upkeep = form.within('upkeep');
  const put = async (note: string, typed?: Ability): Promise<void> => {
    const renaming =
      ability && typed && typed.name !== ability.name ? { from: ability.name, to: typed.name } : undefined;
    await changeRules(
      note,
      (house) => {
        const table = house.abilities ?? abilityTable;
        const row = table.findIndex(({ name }) => name === ability?.name);
        const saved =
          ability && typed
            ? revised(ability.name, { opened: speltOut(ability), typed, current: table[row] && speltOut(table[row]) })
            : typed;
        if (row < 0 && !saved) return house;
        return { ...house, abilities: table.toSpliced(row < 0 ? table.length : row, 1, ...(saved ? [saved] : [])) };
      },
      renaming,
    );
    onClose();
  };
  const save = (): Promise<void> => {
    const read = readAbility(form.value);
    return put(`${read.name} is ${ability ? 'edited in' : 'added to'} the ability table.`, read);
  };
  const inWords = (): string =>
    'name' in draft && 'dc' in draft ? `${describeAbility(readAbility(form.value))}.` : 'It needs a name and a DC.';
  const remove = ability && (
    <Button
      kind="danger"
      icon={Trash2}
      onClick={() => reporting(() => put(`${ability.name} is taken out of the ability table.`))}
    >
      Take out
    </Button>
  );

  return (
    <Dialog wide title={ability ? `Edit ${ability.name}` : 'New ability'} onClose={onClose}>
      <Form submit="Save" onSubmit={save} actions={remove} summary={<ReadBack words={inWords} />}>
        <div className="fields">
          <TextField label="Name" required maxLength={limits.nameLength} {...form.text('name')} />
          <NumberField label="DC" required min={0} max={100} {...form.text('dc')} />
          <TextField label="Range" placeholder="60 ft, Touch, Self" {...form.text('range')} />
          <TextField label="Duration" {...form.text('duration')} />
        </div>
        <TextArea label="Description" {...form.text('description')} />
        <h3 className="eyebrow">When it works</h3>
        <EffectFields of={form} />
        <h3 className="eyebrow">Upkeep and limits</h3>
        <div className="fields">
          <NumberField label="Upkeep in HP" placeholder="none" min={1} max={limits.hp} {...upkeep.text('hp')} />
          <NumberField
            label="Minutes it pays for"
            placeholder={String(USUAL_MINUTES)}
            min={1}
            max={limits.hours * 60}
            {...upkeep.text('minutes')}
          />
          <NumberField label="Tries a day" placeholder="any" min={1} max={limits.usesPerDay} {...form.text('perDay')} />
          <SelectField label="It lands on" {...form.text('on')}>
            <option value="">{'save' in form.value ? 'Others, as it has a save' : 'Anyone'}</option>
            <option value="self">Its user alone</option>
            <option value="other">Others alone</option>
          </SelectField>
        </div>
        <div className="fields">
          <Checkbox label="Once a day on each target" {...form.tick('oncePerTarget')} />
          <Checkbox label="Not on the mindless" {...form.tick('mindsOnly')} />
          <Checkbox label="Not above its user's level" {...form.tick('upToOwnLevel')} />
        </div>
        {'hp' in upkeep.value && (
          <ConditionFields label="Meanwhile its user is" uncounted of={form.within('meanwhile')} />
        )}
        {standard && <small>Default, by our ruling: {describeAbility(standard)}.</small>}
      </Form>
    </Dialog>
  );
}

const USUAL_MINUTES = 10;

function readAbility({ upkeep, meanwhile, ...typed }: Typed): Ability {
  const kept = isRecord(upkeep) && 'hp' in upkeep && { upkeep: { minutes: USUAL_MINUTES, ...upkeep }, meanwhile };
  return validate(abilitySchema, { ...typed, ...kept }, fieldInWords);
}
