import { BookmarkPlus, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isCharacter } from '../../files/campaign/campaign.ts';
import { MakeCombatantPsionic } from '../import/MakePsionic.tsx';
import { ConditionNames } from '../sheet/Conditions.tsx';
import { EditDialog } from '../sheet/EditDialog.tsx';
import { shelved } from '../sheet/sheets.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { AddFoesDialog } from './AddFoesDialog.tsx';
import { EncounterDialog } from './EncounterDialog.tsx';

export function OnTheTable(): ReactNode {
  const { rules, campaign, standings } = useTable();
  const foes = standings.combatants.filter((each) => !isCharacter(each));
  const [adding, setAdding] = useState(false);
  const [keeping, setKeeping] = useState(false);
  const [editing, setEditing] = useState<string | null>(null);
  return (
    <section className="stack">
      <div className="section-head">
        <h2>On the table</h2>
        <div className="row">
          {foes.length > 0 && (
            <IconButton icon={BookmarkPlus} label="Keep these as an encounter" onClick={() => setKeeping(true)} />
          )}
          {foes.length > 0 && (
            <Button kind="quiet" onClick={() => take({ do: 'remove', target: foes.map(({ id }) => id) })}>
              Clear
            </Button>
          )}
          <Button icon={Plus} onClick={() => setAdding(true)}>
            Add foes
          </Button>
        </div>
      </div>
      {foes.length === 0 && (
        <p className="soft">No foes are in play. Add some from the library, or bring on an encounter.</p>
      )}
      <ul className="roll-call" aria-label="Foes on the table">
        {foes.map((foe) => (
          <li key={foe.id}>
            <p>
              <b>{foe.name}</b> <small>{foe.side}</small>
              <ConditionNames of={foe} />
            </p>
            <MarginBar of={foe} />
            <MakeCombatantPsionic of={foe} />
            <IconButton icon={Pencil} label={`Edit ${foe.name}`} onClick={() => setEditing(foe.id)} />
          </li>
        ))}
      </ul>
      {adding && <AddFoesDialog onClose={() => setAdding(false)} />}
      {keeping && (
        <EncounterDialog
          from={campaign.state.combatants.filter((each) => !isCharacter(each)).map((each) => shelved(rules, each))}
          onClose={() => setKeeping(false)}
        />
      )}
      {editing && <EditDialog id={editing} onClose={() => setEditing(null)} />}
    </section>
  );
}
