import type { Arms } from '../../rules/data/action.ts';
import './sheet-fields.css';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { saveKinds, saveTable } from '../../rules/data/action.ts';
import { allModes } from '../../rules/data/ruleset.ts';
import type { Combatant } from '../../rules/state/state.ts';
import { experienceBaseWith, statName, stats } from '../../rules/state/stats.ts';
import { marked } from '../../text/modes.ts';
import { ActionList } from '../actions/ActionList.tsx';
import { useTable } from '../store/table.ts';
import { Checkbox, NumberField, type NumberProps, TextArea, TextField, wholeIn } from '../ui/fields.tsx';

interface Props {
  readonly of: Combatant;
  /** A `foe` is in the library and a `newcomer` not yet in the party, so neither has wounds or conditions. */
  readonly kind: 'foe' | 'newcomer' | 'on the table';
  /** More fields, beside the hit points. */
  readonly children?: ReactNode;
  onMaxHp?(): void;
}

type Field<Value> = { [Key in keyof Combatant]: Combatant[Key] extends Value ? Key : never }[keyof Combatant];

/** Everything on a sheet, for `readRevision` to read back. */
export function SheetFields({ of, kind, children, onMaxHp }: Props): ReactNode {
  const { rules } = useTable();
  const [arms, setArms] = useState<Arms>({ weapon: of.weapon, actions: of.actions });
  const blank = of.name === '';
  const playing = kind === 'on the table';
  const number = (
    field: Field<number | null>,
    label: string,
    min: number,
    max: number,
    more?: Partial<NumberProps>,
  ): ReactNode => (
    <NumberField key={field} name={field} label={label} min={min} max={max} defaultValue={of[field] ?? ''} {...more} />
  );
  const bonus = (field: Field<number | null>, label: string, placeholder?: string): ReactNode =>
    number(field, label, -limits.bonus, limits.bonus, { placeholder });
  const tick = (field: Field<boolean>, label: string): ReactNode => (
    <>
      <input type="hidden" name={field} value="off" />
      <Checkbox name={field} label={label} defaultChecked={of[field]} />
    </>
  );
  const ticks = (field: 'abilities' | 'modes', legend: string, offered: readonly { name: string }[]): ReactNode => (
    <fieldset>
      <legend className="eyebrow">{legend}</legend>
      <div className="ability-ticks">
        {[...new Set([...offered.map(({ name }) => name), ...of[field]])].map((name) => (
          <Checkbox
            key={name}
            name={field}
            value={name}
            label={field === 'modes' ? marked(rules, name) : name}
            defaultChecked={of[field].includes(name)}
          />
        ))}
      </div>
    </fieldset>
  );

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
          onChange: onMaxHp,
          ...(blank && { defaultValue: '' }),
        })}
        {children}
        {playing && number('psionicDamage', 'Psionic damage', 0, limits.xp)}
        {bonus('ac', 'Armor Class')}
        {number('move', 'Move, ft', 0, limits.feet)}
      </div>
      <div className="fields sheet-stats">{stats.map((stat) => number(stat, statName(stat), 0, limits.score))}</div>
      <fieldset>
        <legend className="eyebrow">Actions</legend>
        <ActionList of={arms} onChange={setArms} />
        <input type="hidden" name="arms" value={JSON.stringify(arms)} />
      </fieldset>
      {ticks('abilities', 'Abilities', rules.abilities)}
      {kind !== 'foe' && (
        <div className="fields">
          <Potential of={of} />
          {number('xp', 'XP', 0, limits.xp)}
        </div>
      )}
      <TextArea name="notes" label="Notes" maxLength={limits.textLength} defaultValue={of.notes} />
      <details>
        <summary>Bonuses, saves, modes and more</summary>
        <div className="stack">
          <div className="fields sheet-stats">
            {stats.map((stat) => bonus(`${stat}Bonus`, `${statName(stat)} bonus`, 'from score'))}
          </div>
          <div className="fields sheet-stats">
            {saveKinds.map((save) => bonus(saveTable[save].modifier, `${saveTable[save].label} save ±`))}
          </div>
          {playing && (
            <div className="fields sheet-stats">{number('unhealable', 'HP spent on spells', 0, limits.hp)}</div>
          )}
          {ticks('modes', 'Modes held outright, whatever the abilities', allModes(rules))}
          <div className="ability-ticks">
            {tick('mindless', 'Mindless')}
            {kind !== 'foe' && tick('checked', 'Psionic check made')}
            {playing && tick('coma', 'In a coma')}
            {playing && tick('absent', 'Sits out fights')}
            {playing && tick('hidden', 'Hidden from players')}
          </div>
        </div>
      </details>
    </div>
  );
}

const MOST_ABILITIES = { min: 0, max: limits.abilities };

/** The Experience Base follows the most abilities in plain sight, until it is typed over. */
function Potential({ of }: { of: Combatant }): ReactNode {
  const blank = of.name === '';
  const [most, setMost] = useState(blank ? '' : String(of.maxAbilities));
  const [base, setBase] = useState<string | null>(null);
  const typedMost = wholeIn(most, MOST_ABILITIES);
  const following = blank && typedMost === null ? '' : experienceBaseWith(of, typedMost ?? of.maxAbilities);
  return (
    <>
      <NumberField
        name="maxAbilities"
        label="Most abilities"
        placeholder="those ticked"
        required={!blank}
        {...MOST_ABILITIES}
        value={most}
        onChange={({ target }) => setMost(target.value)}
      />
      <NumberField
        name="experienceBase"
        label="Experience Base"
        placeholder={`${of.experienceBase} + most abilities`}
        required={!blank}
        min={1}
        max={limits.xp}
        value={base ?? following}
        onChange={({ target }) => setBase(target.value)}
      />
    </>
  );
}
