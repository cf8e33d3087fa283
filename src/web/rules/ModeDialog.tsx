import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { InputError } from '../../base/input-error.ts';
import { limits } from '../../base/limits.ts';
import { findNamed } from '../../base/names.ts';
import { counted } from '../../base/words.ts';
import { houseRulesSchema } from '../../files/scenario/house-rules-schema.ts';
import { validate } from '../../files/validate.ts';
import { type Branch, withMode, withValue } from '../../rules/data/house-paths.ts';
import { allModes, type HouseRules, rulesetOf } from '../../rules/data/ruleset.ts';
import { fieldInWords } from '../../text/fields.ts';
import { describeAttackMode, describeDefenseMode } from '../../text/modes.ts';
import { ConditionFields, SaveFields } from '../actions/EffectFields.tsx';
import { ReadBack } from '../actions/ReadBack.tsx';
import { changeRules } from '../store/actions.ts';
import { revised } from '../store/revised.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { type Binding, bind, type Typed } from '../ui/binding.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { Checkbox, NumberField, TextField } from '../ui/fields.tsx';
import { reporting } from '../ui/toast.ts';

interface Props {
  readonly branch: Branch;
  /** Missing for a new one. */
  readonly name?: string;
  onClose(): void;
}

/** Adds a mode by house rule, or edits one that was. For an attack mode of the posts, it gives a save and a condition. */
export function ModeDialog({ branch, name: before, onClose }: Props): ReactNode {
  const { rules } = useTable();
  const [opened] = useState<Typed>({ ...(before && rules.house[branch]?.[before]) });
  const [name, setName] = useState(before ?? '');
  const [typed, setTyped] = useState(opened);
  const form = bind(typed, setTyped);
  const attack = branch === 'attackModes';
  const posted = allModes(rules).some((mode) => mode.name === before && mode.origin !== 'added');
  const after = name.trim();

  const checked = (house: HouseRules, fields: Typed): HouseRules => {
    const namesake = findNamed(allModes(rulesetOf(house)), after);
    if (namesake && namesake.name !== before) throw new InputError(`There is already a mode called ${namesake.name}.`);
    return validate(houseRulesSchema, withMode(house, branch, before ?? after, after, fields), fieldInWords);
  };
  const inWords = (): string => {
    const needed = ['unlock', 'cost', attack ? 'damage' : 'bonus'];
    if (!posted && (after === '' || needed.some((field) => !(field in typed))))
      return `It needs a name, a count of abilities, a cost and ${attack ? 'damage' : 'a bonus'}.`;
    const tried = rulesetOf(checked(rules.house, typed));
    const mode = findNamed(allModes(tried), after)!;
    const effect = 'bonus' in mode ? describeDefenseMode(mode) : describeAttackMode(tried, mode);
    return `${after}, at ${counted(mode.unlock, 'ability')}, for ${mode.cost} HP: ${effect}.`;
  };
  const save = async (): Promise<void> => {
    const edit = (house: HouseRules): HouseRules => {
      if (before === undefined) return checked(house, typed);
      const current = house[branch]?.[before] ?? (posted ? {} : undefined);
      return checked(house, revised<Typed>(before, { opened, typed, current: current && { ...current } }));
    };
    const renaming = before && before !== after ? { from: before, to: after } : undefined;
    await changeRules(`The mode ${after} is ${before ? 'edited' : 'added'}.`, edit, renaming);
    onClose();
  };
  const remove = (): unknown =>
    reporting(() =>
      changeRules(`The mode ${before} is removed.`, (house) => withValue(house, [branch, before!], undefined)).then(
        onClose,
      ),
    );

  return (
    <Dialog wide title={before ? `Edit ${before}` : `New ${attack ? 'attack' : 'defense'} mode`} onClose={onClose}>
      <Form
        submit="Save"
        onSubmit={save}
        summary={<ReadBack words={inWords} />}
        actions={
          before &&
          !posted && (
            <Button kind="danger" icon={Trash2} onClick={remove}>
              Remove
            </Button>
          )
        }
      >
        {!posted && (
          <div className="fields blow-head">
            <TextField
              label="Name"
              required
              maxLength={limits.nameLength}
              value={name}
              onChange={({ target }) => setName(target.value)}
            />
            <NumberField label="Abilities needed" required min={0} max={limits.abilities} {...form.text('unlock')} />
            <NumberField label="Cost in HP" required min={0} max={limits.hp} {...form.text('cost')} />
          </div>
        )}
        <div className="fields">
          {!posted && (attack ? <AttackFields of={form} /> : <DefenseFields of={form} />)}
          {attack && <SaveFields of={form} harms={false} />}
        </div>
        {attack && <ConditionFields of={form.within('inflicts')} />}
      </Form>
    </Dialog>
  );
}

function AttackFields({ of }: { of: Binding }): ReactNode {
  return (
    <>
      <TextField label="Psionic damage" required placeholder="such as 2d6" {...of.text('damage')} />
      <TextField label="HP damage" placeholder="none" {...of.text('hpDamage')} />
      <TextField label="Range, ft" placeholder="unlimited" {...of.text('range')} />
      <Checkbox label="A cone, like the Blast" {...of.tick('cone')} />
    </>
  );
}

function DefenseFields({ of }: { of: Binding }): ReactNode {
  return (
    <>
      <NumberField label="Added to Psionic AC" required min={0} max={limits.bonus} {...of.text('bonus')} />
      <NumberField label="Radius, ft" placeholder="its user alone" min={0} max={limits.feet} {...of.text('radius')} />
    </>
  );
}
