import './sheet-fields.css';
import type { ReactNode } from 'react';
import { limits } from '../../base/limits.ts';
import { standardConditions } from '../../rules/data/conditions.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { useTable } from '../store/table.ts';
import { Checkbox, NumberField, type NumberProps, TextArea, TextField } from '../ui/fields.tsx';
import { turnsUnder } from './read-sheet.ts';

interface Props {
  readonly of: Combatant;
  /** A `foe` is in the library and a `newcomer` not yet in the party, so neither has wounds or conditions. */
  readonly kind: 'foe' | 'newcomer' | 'on the table';
  /** More fields, beside the hit points. */
  readonly children?: ReactNode;
}

type Field<Value> = { [Key in keyof Combatant]: Combatant[Key] extends Value ? Key : never }[keyof Combatant];

/** Everything on a sheet, for `readRevision` to read back. */
export function SheetFields({ of, kind, children }: Props): ReactNode {
  const { rules } = useTable();
  const blank = of.name === '';
  const playing = kind === 'on the table';
  const number = (
    field: Field<number | null>,
    label: string,
    min: number,
    max: number,
    more?: Partial<NumberProps>,
  ): ReactNode => (
    <NumberField name={field} label={label} min={min} max={max} defaultValue={of[field] ?? ''} {...more} />
  );
  const bonus = (field: Field<number | null>, label: string, placeholder?: string): ReactNode =>
    number(field, label, -limits.bonus, limits.bonus, { placeholder });
  const tick = (field: Field<boolean>, label: string): ReactNode => (
    <>
      <input type="hidden" name={field} value="off" />
      <Checkbox name={field} label={label} defaultChecked={of[field]} />
    </>
  );
  const abilities = new Set([...rules.abilities.map(({ name }) => name), ...of.abilities]);

  return (
    <div className="sheet-fields stack">
      <div className="fields">
        <TextField name="name" label="Name" required maxLength={limits.nameLength} defaultValue={of.name} />
        {kind !== 'foe' && <TextField name="race" label="Race" defaultValue={of.race} />}
        {kind !== 'foe' && <TextField name="class" label="Class" defaultValue={of.class} />}
        {playing && <TextField name="side" label="Side" required defaultValue={of.side} />}
      </div>
      <div className="fields">
        {number('level', 'Level', 1, limits.level)}
        {playing && number('hp', 'Hit points', 0, limits.hp)}
        {number('maxHp', playing ? 'Most HP' : 'Hit points', 1, limits.hp, {
          required: true,
          ...(blank && { defaultValue: '' }),
        })}
        {children}
        {playing && number('psionicDamage', 'Psionic damage', 0, limits.xp)}
        {bonus('ac', 'Armor Class')}
        {number('mind', 'MIND', 0, limits.score)}
        {number('cha', 'CHA', 0, limits.score)}
      </div>
      <div className="fields">
        <TextField name="weaponName" label="Weapon" defaultValue={of.weapon?.name} />
        <NumberField
          name="weaponBonus"
          label="To hit"
          min={-limits.bonus}
          max={limits.bonus}
          placeholder="0"
          defaultValue={of.weapon?.bonus}
        />
        <TextField name="weaponDamage" label="Damage" placeholder="such as 1d6" defaultValue={of.weapon?.damage} />
        <NumberField
          name="weaponSpeed"
          label="Strike Speed"
          min={0}
          max={100}
          placeholder={String(rules.weaponSpeed)}
          defaultValue={of.weapon?.speed ?? ''}
        />
      </div>
      <fieldset>
        <legend className="eyebrow">Abilities</legend>
        <div className="ability-ticks">
          {[...abilities].map((name) => (
            <Checkbox
              key={name}
              name="abilities"
              value={name}
              label={name}
              defaultChecked={of.abilities.includes(name)}
            />
          ))}
        </div>
      </fieldset>
      {kind !== 'foe' && (
        <div className="fields">
          {number(
            'maxAbilities',
            'Most abilities',
            0,
            limits.abilities,
            blank ? { defaultValue: '', placeholder: 'those ticked' } : {},
          )}
          {number(
            'experienceBase',
            'Experience Base',
            1,
            limits.xp,
            blank ? { defaultValue: '', placeholder: `${rules.experienceBase} + most abilities` } : {},
          )}
          {number('xp', 'XP', 0, limits.xp)}
        </div>
      )}
      <TextArea name="notes" label="Notes" maxLength={limits.textLength} defaultValue={of.notes} />
      <details>
        <summary>Bonuses, saves and conditions</summary>
        <div className="fields">
          {bonus('mindBonus', 'MIND bonus', 'from score')}
          {bonus('chaBonus', 'CHA bonus', 'from score')}
          {bonus('willModifier', 'Added to WILL')}
          {bonus('fearModifier', 'Added to fear save')}
          {playing &&
            standardConditions.map(({ field }) => (
              <NumberField
                key={field}
                name={field}
                label={`Turns ${field}`}
                min={0}
                max={limits.turns}
                defaultValue={turnsUnder(of, field)}
              />
            ))}
        </div>
        <div className="ability-ticks">
          {tick('mindless', 'Mindless')}
          {kind !== 'foe' && tick('checked', 'Psionic check made')}
          {playing && tick('coma', 'In a coma')}
          {playing && tick('absent', 'Sits out fights')}
          {playing && tick('hidden', 'Hidden from players')}
        </div>
      </details>
    </div>
  );
}
