import './foes.css';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { limits } from '../../base/limits.ts';
import { listed } from '../../base/words.ts';
import type { Foe, PreparedEncounter } from '../../files/campaign/campaign.ts';
import type { CombatantInput } from '../../rules/state/sheet.ts';
import { appDice } from '../store/dice.ts';
import { useTable } from '../store/table.ts';
import { IconButton } from '../ui/Button.tsx';
import { Checkbox, NumberField, TextField, wholeIn } from '../ui/fields.tsx';
import { WholeField } from '../ui/WholeField.tsx';
import { likelySide } from './bring-on.ts';
import { numbered, rollCopy } from './copies.ts';
import { useFoeSearch } from './useFoeSearch.ts';

interface Props {
  readonly picked: readonly CombatantInput[];
  readonly onChange: (picked: readonly CombatantInput[]) => void;
  readonly namesInUse?: readonly string[];
  /** Offered whole, above the library. */
  readonly encounters?: readonly PreparedEncounter[];
}

const COPIES = { min: 1, max: limits.combatants };

/** Picks copies from the library. Hit points are rolled as each is picked, and never again. */
export function FoePicker({ picked, onChange, namesInUse = [], encounters = [] }: Props): ReactNode {
  const table = useTable();
  const { query, setQuery, shown, remark } = useFoeSearch();
  const [count, setCount] = useState('1');
  const howMany = wholeIn(count || '1', COPIES);
  const [shared, setShared] = useState({
    side: picked[0]?.side ?? likelySide(table),
    hidden: picked[0]?.hidden ?? false,
  });

  const pick = (foe: Foe): void => {
    if (howMany === null) return;
    const length = Math.min(howMany, limits.combatants - picked.length);
    onChange([...picked, ...Array.from({ length }, () => ({ ...rollCopy(foe, appDice), ...shared }))]);
    setCount('1');
  };
  const pickAll = ({ combatants }: PreparedEncounter): void => {
    const sheets = combatants.map((sheet) => ({
      ...sheet,
      side: sheet.side ?? shared.side,
      hidden: shared.hidden || sheet.hidden,
    }));
    setShared({ ...shared, side: sheets[0]?.side ?? shared.side });
    onChange([...picked, ...sheets]);
  };
  const sides = [...new Set(picked.map(({ side = shared.side }) => side))];
  const share = (changes: Partial<typeof shared>): void => {
    setShared({ ...shared, ...changes });
    onChange(picked.map((sheet) => ({ ...sheet, ...changes })));
  };
  const setHp = (index: number, hp: number): void => onChange(picked.with(index, { ...picked[index]!, hp, maxHp: hp }));

  return (
    <div className="foe-picker">
      <div className="stack">
        <div className="foe-picker-fields">
          <TextField
            label="Find a foe"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
            onKeyDown={(event) => {
              // Enter picks the first match. With nothing typed, it submits what has been picked.
              if (event.key !== 'Enter' || query === '') return;
              event.preventDefault();
              if (!shown[0]) return;
              pick(shown[0]);
              setQuery('');
            }}
          />
          <NumberField label="How many" {...COPIES} value={count} onChange={(event) => setCount(event.target.value)} />
        </div>
        <ul className="foe-picker-list">
          {query === '' &&
            encounters.map((each) => (
              <PickButton
                key={each.id}
                name={each.name}
                about={`encounter of ${each.combatants.length}`}
                onPick={() => pickAll(each)}
              />
            ))}
          {shown.map((foe) => (
            <PickButton
              key={foe.id}
              name={foe.sheet.name}
              about={`level ${foe.sheet.level ?? 1}, ${foe.hitDice ?? foe.sheet.hp} HP`}
              onPick={() => pick(foe)}
            />
          ))}
          {remark && <li className="soft">{remark}</li>}
        </ul>
      </div>
      <div className="stack">
        <div className="foe-picker-fields">
          <TextField
            label="Side"
            required={sides.length < 2}
            placeholder={listed(sides)}
            value={sides.length > 1 ? '' : (sides[0] ?? shared.side)}
            onChange={(event) => share({ side: event.target.value })}
          />
          <Checkbox
            label="Hidden"
            checked={picked.length > 0 ? picked.every(({ hidden }) => hidden) : shared.hidden}
            onChange={(event) => share({ hidden: event.target.checked })}
          />
        </div>
        <ul className="foe-picker-list" aria-label="Picked">
          {numbered(picked, namesInUse).map(({ name, hp }, index) => (
            <li key={name}>
              <b>{name}</b>
              <WholeField
                bare
                label={`Hit points of ${name}`}
                min={1}
                max={limits.hp}
                value={hp}
                onChange={(typed) => setHp(index, typed)}
              />
              <small>HP</small>
              <IconButton icon={X} label={`Leave out ${name}`} onClick={() => onChange(picked.toSpliced(index, 1))} />
            </li>
          ))}
          {picked.length === 0 && (
            <li className="soft">
              Pick from the library. Each copy gets a number and its own hit points, which you can type over.
            </li>
          )}
        </ul>
      </div>
    </div>
  );
}

function PickButton({ name, about, onPick }: { name: string; about: string; onPick: () => void }): ReactNode {
  return (
    <li>
      <button type="button" className="foe-offer" data-repeatable aria-label={`Pick ${name}`} onClick={onPick}>
        <Plus size={16} aria-hidden />
        <b>{name}</b>
        <small>{about}</small>
      </button>
    </li>
  );
}
