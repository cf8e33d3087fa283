import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { limits } from '../../base/limits.ts';
import { findNamed } from '../../base/names.ts';
import { type Ability, abilityTable, effectKinds } from '../../rules/data/ability-table.ts';
import { describeAbility, effectWords } from '../../text/modes.ts';
import { changeRules } from '../store/actions.ts';
import { revised } from '../store/revised.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox, NumberField, SelectField, TextArea, TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';

/** Edits a row of the ability table, or adds one. */
export function AbilityDialog({ ability, onClose }: { ability?: Ability; onClose: () => void }): ReactNode {
  const standard = ability && findNamed(abilityTable, ability.name);
  const put = async (note: string, typed?: Ability): Promise<void> => {
    const renaming =
      ability && typed && typed.name !== ability.name ? { from: ability.name, to: typed.name } : undefined;
    await changeRules(
      note,
      (house) => {
        const table = house.abilities ?? abilityTable;
        const row = table.findIndex(({ name }) => name === ability?.name);
        const saved = ability && typed ? revised(ability.name, { opened: ability, typed, current: table[row] }) : typed;
        if (row < 0 && !saved) return house;
        return { ...house, abilities: table.toSpliced(row < 0 ? table.length : row, 1, ...(saved ? [saved] : [])) };
      },
      renaming,
    );
    onClose();
  };
  const save = (data: FormData): Promise<void> => {
    const typed = { ...ability, ...readAbility(data) };
    return put(`${typed.name} is ${ability ? 'edited in' : 'added to'} the ability table.`, typed);
  };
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
      <Form submit="Save" onSubmit={save} actions={remove}>
        <div className="fields">
          <TextField name="name" label="Name" required maxLength={limits.nameLength} defaultValue={ability?.name} />
          <NumberField name="dc" label="DC" required min={0} max={100} defaultValue={ability?.dc} />
          <TextField name="range" label="Range" defaultValue={ability?.range} />
          <TextField name="duration" label="Duration" defaultValue={ability?.duration} />
        </div>
        <TextArea name="description" label="Description" defaultValue={ability?.description} />
        <div className="fields">
          <NumberField
            name="hp"
            label="Upkeep in HP"
            min={1}
            max={limits.hp}
            placeholder="none"
            defaultValue={ability?.upkeep?.hp}
          />
          <NumberField
            name="minutes"
            label="Minutes it pays for"
            min={1}
            max={limits.hours * 60}
            defaultValue={ability?.upkeep?.minutes ?? 10}
          />
          <SelectField name="kind" label="Effect" defaultValue={ability?.effect?.kind}>
            <option value="">none to track</option>
            {effectKinds.map((kind) => (
              <option key={kind} value={kind}>
                {effectWords[kind]}
              </option>
            ))}
          </SelectField>
          <TextField name="dice" label="Dice for the effect" defaultValue={ability?.effect?.dice ?? '1d6'} />
        </div>
        <Checkbox name="self" label="The effect is on its user alone" defaultChecked={ability?.effect?.self} />
        {standard && <small>Default, by our ruling: {describeAbility(standard)}.</small>}
      </Form>
    </Dialog>
  );
}

/** It is checked with the rest of the table. */
function readAbility(data: FormData): Ability {
  const text = (field: string): string => String(data.get(field)).trim();
  const kind = effectKinds.find((each) => each === text('kind'));
  return {
    name: text('name'),
    dc: Number(text('dc')),
    range: text('range') || undefined,
    duration: text('duration') || undefined,
    description: text('description') || undefined,
    upkeep: text('hp') === '' ? undefined : { hp: Number(text('hp')), minutes: Number(text('minutes')) },
    effect: kind && { kind, dice: text('dice'), self: data.has('self') || undefined },
  };
}
