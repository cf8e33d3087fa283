import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isCharacter } from '../../files/campaign/campaign.ts';
import { MakeCombatantPsionic } from '../import/MakePsionic.tsx';
import { Conditions } from '../sheet/Conditions.tsx';
import { EditDialog } from '../sheet/EditDialog.tsx';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { AddFoesDialog } from './AddFoesDialog.tsx';

export function OnTheTable(): ReactNode {
  const foes = useTable().standings.combatants.filter((each) => !isCharacter(each));
  const [adding, setAdding] = useState(false);
  const [editing, setEditing] = useState<string | null>(null);
  return (
    <section className="stack">
      <div className="section-head">
        <h2>On the table</h2>
        <div className="row">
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
              <Conditions of={foe} />
            </p>
            <MarginBar of={foe} />
            <MakeCombatantPsionic of={foe} />
            <IconButton icon={Pencil} label={`Edit ${foe.name}`} onClick={() => setEditing(foe.id)} />
          </li>
        ))}
      </ul>
      {adding && <AddFoesDialog onClose={() => setAdding(false)} />}
      {editing && <EditDialog id={editing} onClose={() => setEditing(null)} />}
    </section>
  );
}
