import { type ReactNode, useState } from 'react';
import { combatantInput } from '../../files/scenario/writer.ts';
import { Events } from '../log/Events.tsx';
import { go } from '../shell/route.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { goToNewest } from './address.ts';
import { Beginnings, type Draft } from './Beginnings.tsx';
import { PsionicCheck } from './PsionicCheck.tsx';

/** Guided creation. Nothing reaches the campaign until the end, when all of it is one action. */
export function Creation(): ReactNode {
  const { rules } = useTable();
  const [begun, setBegun] = useState<Draft | null>(null);
  const [checked, setChecked] = useState<Draft | null>(null);
  const [joining, setJoining] = useState(false);

  const join = async ({ sheet, events }: Draft): Promise<void> => {
    setJoining(true);
    const options = { note: `${sheet.name} is rolled up.`, after: [...begun!.events, ...events] };
    if (await take({ do: 'add', combatants: [combatantInput(rules, sheet)] }, options)) goToNewest();
    else setJoining(false);
  };

  return (
    <div className="page creation">
      <div className="page-head">
        <h1>A new character</h1>
        <Button kind="quiet" onClick={() => go('characters')}>
          Cancel
        </Button>
      </div>
      <ol>
        <li aria-current={begun ? undefined : 'step'}>
          <h2>Name and stats</h2>
          {begun ? (
            <p>
              <b>{begun.sheet.name}</b>: MIND {begun.sheet.mind}, CHA {begun.sheet.cha}, {begun.sheet.hp} HP.
            </p>
          ) : (
            <Beginnings onDone={setBegun} />
          )}
        </li>
        <li aria-current={begun && !checked ? 'step' : undefined}>
          <h2>The psionic check</h2>
          {begun && !checked && <PsionicCheck of={begun.sheet} onDone={setChecked} />}
          {checked && <Events events={checked.events} />}
        </li>
        <li aria-current={checked ? 'step' : undefined}>
          <h2>Into the party</h2>
          {checked && (
            <>
              <p className="soft">Armor and a weapon can be added on the sheet.</p>
              <div className="row">
                <Button kind="primary" autoFocus disabled={joining} onClick={() => join(checked)}>
                  Add to the party
                </Button>
              </div>
            </>
          )}
        </li>
      </ol>
    </div>
  );
}
