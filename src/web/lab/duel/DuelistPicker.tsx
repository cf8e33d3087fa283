import { type ReactNode, useMemo } from 'react';
import { isCharacter } from '../../../files/campaign/campaign.ts';
import { combatantOf } from '../../sheet/sheets.ts';
import { useTable } from '../../store/table.ts';
import { SelectField } from '../../ui/fields.tsx';
import { type Duelist, duelistOf } from './duelists.ts';

/** Fills a duelist in from anyone in the campaign, at full strength. */
export function DuelistPicker({ onPick }: { onPick(duelist: Duelist): void }): ReactNode {
  const { rules, campaign } = useTable();
  const { foes } = campaign;
  const { combatants } = campaign.state;
  // A library may hold thousands, and the fields beside this one change with every key.
  const options = useMemo(() => {
    const groups = {
      Characters: combatants.filter(isCharacter).map(({ id, name }) => [`table ${id}`, name]),
      'Foes on the table': combatants.filter((each) => !isCharacter(each)).map(({ id, name }) => [`table ${id}`, name]),
      'The foe library': foes.map(({ id, sheet }) => [`library ${id}`, sheet.name]),
    };
    return Object.entries(groups).map(
      ([label, members]) =>
        members.length > 0 && (
          <optgroup key={label} label={label}>
            {members.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </optgroup>
        ),
    );
  }, [combatants, foes]);
  const pick = (value: string): void => {
    const foe = foes.find(({ id }) => `library ${id}` === value);
    const picked = foe ? combatantOf(rules, foe.sheet) : combatants.find(({ id }) => `table ${id}` === value);
    if (picked) onPick(duelistOf(picked));
  };
  return (
    <SelectField label="Fill in from" defaultValue="" onChange={({ target }) => pick(target.value)}>
      <option value="">Choose…</option>
      {options}
    </SelectField>
  );
}
